length: 52
sectors:
  {
    4: shortcut,
    8: crash,
    12: boost,
    18: pit,
    23: shortcut,
    26: crash,
    32: boost,
    38: crash,
    41: boost,
    47: pit,
  }
branches:
  - { from: 2, to: 9 }
  - { from: 11, to: 20 }
  - { from: 22, to: 28 }
  - { from: 30, to: 39 }
  - { from: 42, to: 49 }
corners:
  - { at: 6, arrows: 4 }
  - { at: 15, arrows: 3 }
  - { at: 31, arrows: 4 }
  - { at: 45, arrows: 5 }
shape:
  6: [0, 9]
  15: [0, 0]
  19: [4, 0]
  24: [4.5, 5]
  27: [7.5, 5.3]
  31: [8, 1.3]
  35: [12, 0.3]
  38: [13.5, 3]
  41: [12.6, 5.7]
  45: [13, 9.7]
