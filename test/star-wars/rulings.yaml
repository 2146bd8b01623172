# Corners of the rules that test/cases/star-wars.yaml leaves out, in the same form.

- name: W7 ships with no cell are numbered as written, and placed after the rest, nearest the centre
  record: { turns: [{ orders: { Ann: "3 fighters\nfighter H3", Bob: '2 cruisers' } }] }
  expect:
    position:
      fleets:
        Ann: { ships: { FT1: { at: I3 }, FT2: { at: G3 }, FT3: { at: J3 }, FT4: { at: H3 } } }
        Bob: { ships: { CR1: { at: H14 }, CR2: { at: I14 } } }

- name: W7 a full zone is filled a second time
  record: { options: { zones: ['A1:B1', 'P16:P16'] }, turns: [{ orders: { Ann: 3 fighters, Bob: fighter } }] }
  expect: { position: { fleets: { Ann: { ships: { FT1: { at: B1 }, FT2: { at: A1 }, FT3: { at: B1 } } } } } }

- name: W7 a player who sends no fleet is an error
  record: { turns: [{ orders: { Ann: fighter } }] }
  expect: { error: { turn: 0, player: Bob } }

- name: W7 a pass is no fleet
  record: { turns: [{ orders: { Ann: fighter, Bob: pass } }] }
  expect: { error: { player: Bob } }

- name: W6 on an odd board the top block leans left
  record:
    options: { size: 13 }
    players: [Ann, Bob, Cid]
    turns: [{ orders: { Ann: fighter A1, Bob: fighter J4, Cid: fighter E10 H13 } }]
  expect: { position: { turn: 1 } }

- name: W9 a ship fires on the way, at no extra cost
  record:
    position:
      fleets:
        Ann: { budget: 100, ships: { FT1: { at: A5 } } }
        Bob: { budget: 100, ships: { CR1: { at: C8 } } }
    turns: [{ orders: { Ann: FT1 E5 fire C8 } }]
  expect: { position: { fleets: { Ann: { budget: 94 }, Bob: { ships: { CR1: { shields: 7 } } } } } }

- name: W15 a missile hits every ship on its cell, the firer too
  record:
    position:
      fleets:
        Ann: { budget: 100, ships: { CR1: { at: E5 } } }
        Bob: { budget: 100, ships: { ST1: { at: E5 }, FT1: { at: E5 } } }
    turns: [{ orders: { Ann: CR1 fire E5x2 } }]
  expect:
    position:
      fleets:
        Ann: { score: 100, ships: { CR1: { shields: 6 } } }
        Bob: { ships: { ST1: { shields: 2 } } }

- name: W18 a new ship avoids survivors and the edge, but not a wreck's cell or an enemy's new ship
  record:
    position:
      fleets:
        Ann: { budget: 500, ships: { ST1: { at: A16 }, FT1: { at: B16 } } }
        Bob: { budget: 500, ships: { ST1: { at: B14 }, FT1: { at: B15 }, FT2: { at: A15 } } }
    turns:
      - orders:
          Ann: "ST1 fire B15\nbuild fighter at ST1\nbuild fighter at ST1"
          Bob: build cruiser at ST1
  expect:
    position:
      fleets:
        Ann: { ships: { ST1: {}, FT1: {}, FT2: { at: B15 }, FT3: { at: B16 } } }
        Bob: { ships: { ST1: {}, CR1: { at: B15 }, FT2: {} } }

- name: W18 a station with no cell counts its owner's ships where they end the turn
  record:
    position:
      fleets:
        Ann: { budget: 700, ships: { FT1: { at: H3 } } }
        Bob: { budget: 100, ships: { FT1: { at: H3 } } }
    turns: [{ orders: { Ann: "FT1 I3\nbuild station\nbuild station" } }]
  expect:
    { position: { fleets: { Ann: { budget: 99, ships: { ST1: { at: H3 }, ST2: { at: G3 }, FT1: {} } } } } }

- name: W21 a share can be a half, and a player who goes out takes one
  record:
    options: { classes: { fighter: { cost: 75 } } }
    players: [Ann, Bob, Cid]
    position:
      fleets:
        Ann: { budget: 50, ships: { FT1: { at: A1 }, CR1: { at: A2 } } }
        Bob: { budget: 50, ships: { FT1: { at: P16 } } }
        Cid: { budget: 50, ships: { CR1: { at: P15 } } }
    turns: [{ orders: { Ann: CR1 fire A1, Cid: CR1 fire P16 } }]
  expect:
    { position: { fleets: { Ann: { score: 0 }, Bob: { score: 37.5, ships: {} }, Cid: { score: 112.5 } } } }

- name: W22 a player who resigns scores for nobody and takes no share
  record:
    players: [Ann, Bob, Cid]
    position: &three
      fleets:
        Ann: { budget: 50, ships: { FT1: { at: A1 }, FT2: { at: A2 } } }
        Bob: { budget: 50, score: 900, ships: { FT1: { at: P16 } } }
        Cid: { budget: 50, ships: { FT1: { at: B2 } } }
    turns: [{ resign: [Bob], orders: { Ann: FT2 fire A1 } }]
  expect:
    {
      position: { fleets: { Ann: { score: 0 }, Bob: { score: 900, ships: {} }, Cid: { score: 100 } } },
      result: null,
    }

- name: W19 W22 a player who resigned is no part of the last fleets' draw
  record:
    players: [Ann, Bob, Cid]
    position: *three
    turns: [{ resign: [Bob], orders: { Ann: "FT1 fire B2\nFT2 A1", Cid: FT1 fire A1 } }]
  expect: { result: { winners: [Ann, Cid] } }

- name: W20 the best score wins nothing for a player who is out
  record:
    options: { turnLimit: 1 }
    players: [Ann, Bob, Cid]
    position: *three
    turns: [{ orders: { Bob: FT1 fire P16 } }]
  expect: { position: { turn: 2 }, result: { winners: [Ann, Cid] } }

- name: W17 a player who is out cannot build
  record:
    players: [Ann, Bob, Cid]
    position:
      fleets:
        Ann: { budget: 50, ships: { FT1: { at: A1 } } }
        Bob: { budget: 900, ships: {} }
        Cid: { budget: 50, ships: { FT1: { at: B2 } } }
    turns: [{ orders: { Bob: build station } }]
  expect: { error: { player: Bob } }

- name: W20 a limit of 0 is none, and one player who can pay keeps the game going
  record:
    options: { turnLimit: 0 }
    position:
      turn: 99
      fleets:
        Ann: { budget: 2, ships: { FT1: { at: A1 } } }
        Bob: { budget: 0, ships: { FT1: { at: B2 } } }
    turns: [{ orders: {} }]
  expect: { position: { turn: 100 }, result: null }

- name: W20 fleets that leave nothing for a missile draw at once
  record: { options: { budget: 300 }, turns: [{ orders: { Ann: station, Bob: 3 fighters } }] }
  expect: { result: { winners: [Ann, Bob] } }

- name: W22 resigning at set-up gives the other player the game
  record: { turns: [{ resign: [Ann] }] }
  expect: { position: { turn: 1 }, result: { winners: [Bob] } }

- name: W22 two play on after a third resigns at set-up
  record: { players: [Ann, Bob, Cid], turns: [{ resign: [Ann], orders: { Bob: fighter, Cid: fighter } }] }
  expect: { position: { turn: 1, fleets: { Ann: { ships: {} } } }, result: null }

- name: W19 W22 if the last players resign together, nobody wins, not even one who fell the turn before
  record:
    players: [Ann, Bob, Cid]
    position: *three
    turns: [{ orders: { Bob: FT1 fire P16 } }, { resign: [Ann, Cid] }]
  expect: { result: { winners: [] } }

- name: W17 a player who is out needs no budget in a position
  record:
    players: [Ann, Bob, Cid]
    position:
      fleets:
        Ann: { budget: 50, ships: { FT1: { at: A1 } } }
        Bob: { ships: {} }
        Cid: { budget: 50, ships: { FT1: { at: B2 } } }
  expect: { position: { fleets: { Bob: { budget: 0, ships: {} } } }, result: null }

- name: W18 in play a station with no cell is placed as written, and does not wait for the rest
  record:
    position: &rich
      fleets:
        Ann: { budget: 600, ships: { ST1: { at: E5 } } }
        Bob: { budget: 100, ships: { ST1: { at: E9 } } }
    turns: [{ orders: { Ann: "build station\nbuild station on H3" } }]
  expect: { position: { fleets: { Ann: { ships: { ST1: {}, ST2: { at: H3 }, ST3: { at: H3 } } } } } }

- name: W18 a station that is built this turn builds nothing yet
  record: { position: *rich, turns: [{ orders: { Ann: "build station\nbuild fighter at ST2" } }] }
  expect: { error: { turn: 1, player: Ann } }

- name: W8 two lines cannot give a ship two end cells
  record: { position: *rich, turns: [{ orders: { Ann: "ST1 E6\nST1 E7" } }] }
  expect: { error: { turn: 1, player: Ann } }
