length: 36
sectors: { 2: boost, 6: crash, 10: shortcut, 14: pit, 19: boost, 23: crash, 27: boost, 33: pit }
branches:
  - { from: 1, to: 6 }
  - { from: 6, to: 11 }
  - { from: 15, to: 23 }
  - { from: 25, to: 29 }
  - { from: 29, to: 34 }
corners:
  - { at: 3, arrows: 4 }
  - { at: 8, arrows: 3 }
  - { at: 17, arrows: 4 }
  - { at: 31, arrows: 4 }
shape:
  3: [0, 0]
  8: [5, 0]
  12: [5, 4]
  17: [10, 4]
  21: [10, 8]
  31: [0, 8]
