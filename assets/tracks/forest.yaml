length: 40
sectors: { 4: boost, 9: crash, 12: shortcut, 16: pit, 21: boost, 26: shortcut, 30: crash, 35: boost, 38: pit }
branches:
  - { from: 3, to: 9 }
  - { from: 9, to: 16 }
  - { from: 16, to: 23 }
  - { from: 23, to: 30 }
  - { from: 30, to: 38 }
corners:
  - { at: 6, arrows: 4 }
  - { at: 19, arrows: 4 }
  - { at: 32, arrows: 3 }
shape:
  1: [6.5, 9]
  6: [11, 11]
  10: [12.7, 7.4]
  14: [9, 5.3]
  19: [8.7, 0.3]
  23: [4.7, 0.3]
  28: [4.2, 5.2]
  32: [0.5, 7]
  36: [2, 10.7]
