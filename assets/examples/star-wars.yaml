# A skirmish between two computer players: three cruisers hunt down a station and its escort.
# Delete turns from the end to see an earlier post.
game: star-wars
players: [Red, Blue]
commitment: b5692eee87cd91daf6b30139f1f15a61eb0c7c594b9cdb83b66a8e046f4d386f
seed: a4a78a4159b0858361ab6e3ccf94b0de8ef0d953f63bfeec65fd650f5705bc03
options: { size: 12, budget: 1200, turnLimit: 12 }
turns:
  - orders: # set-up
      Red: |
        cruiser F3 F2 G3
      Blue: |
        station H12
        cruiser G11 F12
  - orders: # turn 1
      Red: |
        CR1 F5
        CR2 F4
        CR3 I5
      Blue: |
        ST1 I11
        CR1 F9
  - orders: # turn 2
      Red: |
        CR1 E5 fire F7x3
        CR2 E4 fire F7x3
        CR3 I6 fire F7x3
      Blue: |
        ST1 fire F7x9
        CR1 fire D7x3
  - orders: # turn 3
      Red: |
        CR1 C7 fire E7x3
        CR2 G5 fire E7x3
        CR3 I8 fire H10x3
      Blue: |
        ST1 H10 fire I6x9 G8
        CR1 F7 fire E5x3
  - orders: # turn 4
      Red: |
        CR1 E9 fire G11x2 G10
        CR2 G3 fire F7x3
        CR3 K8 fire H10x2 H11
      Blue: |
        ST1 H11 fire I8x9 I10
        CR1 fire F6x3
        CR2 G11 fire I10x3
        repair ST1 3
  - orders: # turn 5
      Red: |
        CR1 G8 fire H11x3
        CR2 F5 fire F7x3
        CR3 I9 fire H11x2 G11
      Blue: |
        ST1 fire K8x9 F8
        CR1 H5 fire G3x3
        CR2 fire I9x3
  - orders: # turn 6
      Red: |
        CR1 I8 fire G11x3
        CR2 E4 fire H5x3
        CR3 G9 fire G11x3
        repair CR3 3
      Blue: |
        CR1 G7 fire I9x3
        CR2 fire I9x3
  - orders: # turn 7
      Red: |
        CR1 J9 fire G7x3
        CR2 G4 fire G7x3
        CR3 F9 fire G7x3
      Blue: |
        CR1 I7 fire G9x3
        repair CR1 3
  - orders: # turn 8
      Red: |
        CR1 L11 fire I7x3
        CR2 F5 fire I7x3
        CR3 G8 fire I7x3
      Blue: CR1 fire H7x3
