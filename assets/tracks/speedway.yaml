length: 24
sectors: { 2: shortcut, 6: crash, 10: boost, 14: pit, 17: crash, 21: boost }
branches:
  - { from: 0, to: 6 }
  - { from: 6, to: 12 }
  - { from: 12, to: 17 }
  - { from: 17, to: 23 }
corners:
  - { at: 4, arrows: 5 }
  - { at: 19, arrows: 4 }
shape:
  4: [9, 6]
  8: [8.5, 2]
  10: [7, 0.5]
  12: [4.8, 0]
  14: [2.6, 0.5]
  16: [0.8, 2.5]
  19: [0, 6]
