# A one-lap sprint between four computer drivers, with overtaking lanes and energy.
# The seed draws the grid. It also gives the dice, so a game master may leave those lines out.
game: race
players: [Ann, Bob, Cid, Dee]
commitment: d7d2cddcbd80cb3713a21b9d837ea7dae53a33b6a2539204db1467b37f7d1e73
seed: b87a142103023a248e3c8d89615e01e7129170c22e7a98897499b005d633d89e
options:
  mode: lanes
  energy: true
  laps: 1
  track: # or a built-in track's name
    length: 30
    sectors: { 4: boost, 9: crash, 21: boost, 25: crash }
    branches: [{ from: 1, to: 7 }, { from: 9, to: 14 }, { from: 18, to: 23 }, { from: 24, to: 29 }]
turns:
  - orders: { Ann: burst, Bob: standard, Cid: burst, Dee: burst } # round 1
    dice: [3, 1, 3, 3]
  - orders: { Ann: burst, Bob: burst, Cid: burst, Dee: burst } # round 2
    dice: [6, 4, 3, 3, 4]
  - orders: { Ann: burst, Bob: burst, Cid: rest, Dee: burst } # round 3
    dice: [4, 6, 3, 2]
  - orders: { Ann: rest, Bob: rest, Cid: rest, Dee: rest } # round 4
    dice: [6, 2, 5, 3, 5]
  - orders: { Ann: rest, Bob: burst alt, Cid: burst, Dee: burst } # round 5
    dice: [1, 4, 2, 5, 1]
  - orders: { Ann: burst, Bob: rest alt, Cid: burst alt, Dee: rest } # round 6
    dice: [6, 2, 6, 5]
  - orders: { Ann: rest alt, Bob: standard, Cid: rest alt, Dee: rest } # round 7
    dice: [3, 3, 6, 6]
  - orders: { Ann: burst, Cid: burst, Dee: rest } # round 8
    dice: [2, 5, 4]
