length: 30
sectors: { 4: boost, 9: crash, 13: shortcut, 16: pit, 21: boost, 25: crash }
branches:
  - { from: 1, to: 7 }
  - { from: 9, to: 14 }
  - { from: 18, to: 23 }
  - { from: 24, to: 29 }
corners:
  - { at: 5, arrows: 4 }
  - { at: 11, arrows: 3 }
  - { at: 21, arrows: 4 }
  - { at: 26, arrows: 4 }
shape:
  5: [9, 0]
  11: [9, 6]
  14: [6, 6]
  17: [3.5, 4]
  21: [0, 5]
  26: [0, 0]
