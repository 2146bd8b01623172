# Cases where two rules meet, in the form of test/cases/race.yaml.

- name: R2 with no seed the grid is in seat order
  record: { options: &plain { track: { length: 30 } }, turns: [] }
  expect: { position: { round: 1, cars: { Ann: { at: -1 }, Bob: { at: -2 } } } }

- name: R6 the group before is rolled for, and the one where the route ends is not
  record:
    options: *plain
    position: { cars: { Ann: { at: 6 }, Bob: { at: 3 }, Cid: { at: 2 } } }
    turns: [{ dice: [1, 1, 5, 4] }]
  expect: { position: { cars: { Cid: { at: 6 } } } }

- name: R9 a sector does not act again on a car that goes nowhere, and R18 a missed turn is free
  record:
    options: { energy: true, track: { length: 30, sectors: { 6: pit } } }
    position: { cars: { Ann: { at: 5 } } }
    turns: [{ dice: [1] }, { orders: { Ann: burst }, dice: [] }, { orders: { Ann: brake }, dice: [1] }]
  expect: { position: { cars: { Ann: { at: 6, status: racing, wait: 0, energy: 8 } } } }

- name: R12 R18 a boost keeps the stance, which is paid once
  record:
    options: { energy: true, track: { length: 30, sectors: { 4: boost } } }
    position: { cars: { Ann: { at: 0 } } }
    turns: [{ orders: { Ann: burst }, dice: [3, 6] }]
  expect: { position: { cars: { Ann: { at: 14, energy: 7 } } } }

- name: R13 a shortcut leads to another, and that to a boost
  record:
    options: { track: { length: 30, sectors: { 2: shortcut, 7: shortcut, 12: boost } } }
    position: { cars: { Ann: { at: 0 } } }
    turns: [{ dice: [2, 3] }]
  expect: { position: { cars: { Ann: { at: 15 } } } }

- name: R29 no sector acts on a car that has finished
  record:
    options: { track: { length: 30, sectors: { 0: crash } } }
    position: { cars: { Ann: { at: 88 } } }
    turns: [{ dice: [6] }]
  expect: { position: { cars: { Ann: { at: 90, status: finished, laps: 3 } } } }

- name: R29 a lapped car on the first cell must be passed before the finish
  record:
    options: *plain
    position: { cars: { Ann: { at: 88 }, Bob: { at: 60 } } }
    turns: [{ dice: [6, 3, 1] }, { dice: [6, 1] }]
  expect: { position: { round: 3, cars: { Ann: { at: 90, place: 1 }, Bob: { at: 62, place: 2 } } } }

- name: R15 a parked car is passed in its own lane
  record:
    options: { mode: lanes, track: { length: 30, sectors: { 6: crash } } }
    position: { cars: { Ann: { at: 6, status: crashed, wait: 1 }, Bob: { at: 4 } } }
    turns: [{ dice: [3] }]
  expect: { position: { cars: { Bob: { at: 7 } } } }

- name: R17 best may leave one arrow and take the next
  record:
    options: { mode: lanes, track: { length: 30, branches: [{ from: 2, to: 4 }, { from: 4, to: 9 }] } }
    position: { cars: { Ann: { at: 32 }, Bob: { at: 3, lane: 1 }, Cid: { at: 6 } } }
    turns: [{ dice: [5, 1, 1] }]
  expect: { position: { cars: { Ann: { at: 37, lane: 1 } } } }

- name: R21 a car that has just turned goes straight on at the next corner
  record:
    options: { mode: simulator, track: { length: 30, corners: [{ at: 4, arrows: 2 }, { at: 6, arrows: 3 }] } }
    position: { cars: { Ann: { at: 4, lane: 1, gear: 4 } } }
    turns: [{ orders: { Ann: gear 4 }, dice: [4] }]
  expect: { position: { cars: { Ann: { at: 6, lane: 2, status: racing } } } }

- name: R24 R26 a lap that ends off the track does its damage, and allows no pit stop
  record:
    options: &first-bend { mode: simulator, track: { length: 30, corners: [{ at: 0, arrows: 2 }] } }
    position: { cars: { Ann: { at: 28, gear: 4 } } }
    turns: [{ orders: { Ann: gear 4 }, dice: [6] }, { dice: [] }]
  expect: { position: { cars: { Ann: { at: 30, lane: 1, damage: 2, laps: 1, mayPit: false } } } }

- name: R23 R24 a car that rejoins behind the line does not complete the lap twice
  record:
    options: &straight { mode: simulator, track: { length: 30 } }
    position: { cars: { Ann: { at: 30, status: garage, damage: 1 }, Bob: { at: 0, gear: 1 } } }
    turns:
      - { orders: { Bob: gear 1 }, dice: [6, 4] }
      - { orders: { Bob: gear 1 }, dice: [1, 4] }
  expect: { position: { cars: { Ann: { at: 30, damage: 0, laps: 1, mayPit: false } } } }

- name: R26 a car leaves the garage in gear 0, whatever gear it came in
  record:
    options: *straight
    position: { cars: { Ann: { at: 32, status: garage, gear: 5, damage: 1 } } }
    turns: [{ dice: [1] }]
  expect: { position: { cars: { Ann: { status: racing, gear: 0 } } } }

- name: R28 the only legal gear needs no order, even when the car could pit
  record:
    options: *straight
    position: { cars: { Ann: { at: 32, gear: 6, damage: 2, mayPit: true } } }
    turns: [{ dice: [1] }]
  expect: { position: { cars: { Ann: { at: 35, gear: 5, mayPit: false } } } }

- name: R28 any other missing gear is an error
  record: { options: *straight, position: { cars: { Ann: { at: 2, gear: 2 } } }, turns: [{ dice: [1] }] }
  expect: { error: { turn: 1, player: Ann } }

- name: R30 the last car races on while none has finished
  record:
    options: *first-bend
    position: { cars: { Ann: { at: 30, lane: 1, status: 'off', damage: 4 }, Bob: { at: 9 } } }
    turns: [{ dice: [1] }]
  expect: { position: { cars: { Ann: { status: retired }, Bob: { status: racing } } }, result: null }

- name: R32 second and third beat first and fourth when they score more
  record:
    options: { track: { length: 30 }, teams: &teams { Red: [Ann, Dee], Blue: [Bob, Cid] }, points: [4, 3, 2] }
    position: &run-in { cars: { Ann: { at: 89 }, Bob: { at: 88 }, Cid: { at: 87 }, Dee: { at: 5 } } }
    turns: [{ dice: [6, 6, 6, 6] }]
  expect: { result: { winners: [Blue] } }

- name: R32 on a tie the best place wins
  record:
    options: { track: { length: 30 }, teams: *teams, points: [4, 3, 2, 1] }
    position: *run-in
    turns: [{ dice: [6, 6, 6, 6] }]
  expect: { result: { winners: [Red] } }
