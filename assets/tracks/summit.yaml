length: 60
sectors:
  {
    4: boost,
    9: crash,
    15: shortcut,
    18: pit,
    24: crash,
    28: boost,
    35: crash,
    39: boost,
    43: shortcut,
    47: pit,
    51: boost,
    56: crash,
  }
branches:
  - { from: 3, to: 12 }
  - { from: 14, to: 20 }
  - { from: 21, to: 28 }
  - { from: 31, to: 40 }
  - { from: 42, to: 48 }
  - { from: 49, to: 57 }
corners:
  - { at: 6, arrows: 4 }
  - { at: 23, arrows: 3 }
  - { at: 33, arrows: 4 }
  - { at: 53, arrows: 3 }
shape:
  6: [13, 12]
  10: [13, 8.5]
  16: [7, 9]
  19: [7, 6]
  23: [11, 5.5]
  26: [10.5, 2.5]
  30: [6.7, 3]
  33: [6, 0]
  38: [1, 0.5]
  42: [1, 4.5]
  45: [3.5, 6.5]
  49: [0, 8]
  53: [0, 12]
