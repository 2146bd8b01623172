length: 30
sectors: { 4: boost, 9: crash, 13: shortcut, 16: pit, 21: boost, 25: crash }
branches:
  - { from: 0, to: 5 }
  - { from: 5, to: 9 }
  - { from: 9, to: 14 }
  - { from: 14, to: 19 }
  - { from: 19, to: 25 }
  - { from: 25, to: 29 }
corners:
  - { at: 5, arrows: 4 }
  - { at: 11, arrows: 3 }
  - { at: 21, arrows: 4 }
  - { at: 26, arrows: 4 }
shape:
  5: [9, 0]
  11: [9, 6]
  14: [6, 6.2]
  16: [4.7, 4.4]
  18: [2.8, 4.2]
  21: [0, 5.2]
  26: [0, 0]
