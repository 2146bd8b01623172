## Each message is a page of up to 1,800 characters, whose first line is its heading.

race-rules-race =
    Auto racing: the race
    A dice game by Alduda, for 2 to 12 cars. Drive three laps of a closed track, and be the first across the line.

    A † marks a ruling: a point that the original leaves open. A race’s lobby shows which modes are in force.

    The grid is drawn by lot. In each round every car takes a turn, leader first, in an order that is fixed as the round begins. A cell holds one car.

    A car finishes, and leaves the track, at the first free cell past the line on its last lap.
    † It needs no exact roll.
    † The race ends after the round that leaves no car running, or only one once another has finished. That last car takes the next place. Retired cars get no place and no points.

race-rules-board =
    Reading the board
    A car is a coloured disc with its letter, as in “[A] Ann”. The leader has a gold rim, and the row at the top gives the running order. A streak shows the way that a car has just come. Where there is no room, a disc stands aside, pinned to its cell.

    Cells are numbered from 0, after the chequered line. A car that has yet to cross it is on the grid: “grid 3” is three cells behind the line. Laps, cells, energy, gears and damage are in the post’s table.

    Blue cell with a P: Pit, miss a turn.
    Red cell with a burst: Crash, on a roll of 1–3.
    Amber cell with a bolt: Boost, move again.
    Purple cell with a path: Shortcut, 5 cells ahead.

    In lanes, a yellow number in a pointed ring is the arrow into a branch. The branch is the paler road, and its cells have the numbers of those beside them.

    In the simulator, such a number is a corner’s first arrow, and the others follow in a row: stop on one of them to turn. Dotted lines lead from them back to the main line. The gravel past the last arrow is off the track. Cars under repair stand in the garage.

race-rules-moving =
    Moving, overtaking and sectors
    Roll a die and go that many cells, counting those with cars on them.

    Cars on neighbouring cells make a group. To pass it, roll 4–6 for each of them, nearest first. One failure leaves you behind the whole group, but ahead of any that you passed before.
    A move that would end inside a group stops behind it.
    † Nothing is rolled for that group. Lapped cars and team-mates must be passed like any other.

    A sector acts when your move ends on it.
    Pit: miss a turn.
    Crash: roll, and on 1–3 miss a turn. After that, roll each turn until a 5 or a 6 restarts the car.
    Boost: move again, once in a turn.
    Shortcut: jump 5 cells, if that cell is free.
    A car parked on Pit or Crash is passed without a roll.
    † You must have gone at least one cell. Restarting takes the turn. A boost is a new roll under the same order. A sector that a boost or a shortcut leads to acts too.

race-rules-lanes-and-energy =
    Lanes and energy
    In lanes there are no overtaking rolls: a racing car blocks its lane, and you get past by the other one. Cars on the main line move first, then those on branches. Of the sectors, only Crash and Boost are usually in force.
    † A branch is entered only from its arrow, and leads back onto the main line. Order “main”, “alt” for the branches, or “best”, which sees the die and takes the way that gets furthest, the main line on a tie. The default is “best”.

    With energy you start on 10, and choose a stance before each roll.
    Rest: the die less 1, for +2 energy.
    Standard: the die, for −1.
    Brake: no move on 1–3 and one cell on 4–6, for −1.
    Attack: the die, and overtakes succeed on 1–5, for −2.
    Burst: twice what a rest would go, for −3.
    † You never hold more than 10, or take a stance that you cannot pay for. It is paid once a turn, and only if you drive. The default is standard, or rest at 0. Lanes have no attack, and the simulator has no energy.

race-rules-gears-and-corners =
    Simulator: gears and corners
    Each turn, keep your gear or shift by one. There are no sectors.
    1st: one cell on 1–3, two on 4–6.
    2nd: half the die, rounded up.
    3rd: the die less 1.
    4th: the die.
    5th: the die plus 2.
    6th: twice the die.
    † A standing car must take 1st: on the grid, after going off and after a pit stop. With no order, the computer picks the gear.

    A car turns only at the start of its move, and only from an arrow.
    † A corner is a row of arrows that leads straight on, and you must stop on one. Your next move takes you one cell forward and one lane inward with each step, so running wide gains nothing.

    Go past the last arrow and you are off the track. You miss a turn, take 1 damage, and rejoin on the last arrow, or on the nearest free cell behind it.
    † Overtaking is settled first, so a failed pass can save you.

    Within a corner, the inner lanes move first.

race-rules-damage =
    Simulator: damage and repairs
    Completing a lap adds 1 damage, as does going off.
    † Leaving the grid and finishing add none.

    With 2 damage you lose 6th gear, with 3 you lose 5th, and with 4 you lose 4th. At 5 the car retires.

    After a lap you may stop for repairs. The car leaves the track for the garage and rolls each turn. A 1 or a 6 mends all its damage, and it rejoins where it left.
    † Order “pit” on the turn straight after completing the lap, and the first roll is made at once. Rejoining takes the turn. If you went off as you completed the lap, the chance is lost.

race-rules-orders =
    Giving orders
    † You order before the die is rolled. At the pace of rounds, everyone orders at once, in secret. At the pace of turns, each player is asked in turn and sees the moves before. A car with nothing to choose is not asked, except to press Roll in the simple race.

    Press a button, or type the order: “roll”, “burst”, “rest alt”, “4”, “up”, “down”, “same”, “pit”.

    To order ahead, list your moves: “burst, rest, rest” or “roll x5”. A new list replaces the old one.
    A standing order is used whenever nothing is ordered ahead: “always rest”, or “burst x3, then always standard”.
    “Always safe” takes the order that is quickest to the flag on average, and asks you instead if that could put the car off or out, if another is safer or likelier to finish at once by 1 chance in 20, or if a pit stop would pay or win back a gear. A risk that no order avoids is driven through.
    “Cancel” drops them all.
    If an order is illegal when its turn comes, the rest of the list is dropped and you are asked again.

race-rules-kinds-of-play =
    Manager, teams and championships
    Manager: one player runs 4 to 8 named drivers, giving orders to any of them and leaving the rest to the computer. Go a round at a time, or straight to the flag.

    Teams: two or three players have two cars each, and the most points wins.
    † Places score 10, 8, 6, 5, 4, 3, 2 and 1. On a tie, the best place wins.

    Championship: a race on each of several tracks, with tables of drivers and teams after each.
    † Ties go by wins, then second places and so on, and then by the last race. Every grid is drawn by lot.

    † If a player resigns, the computer drives their cars. They rank last and score no points, and the others move up.
    † A place once taken stands: after a car has finished, no draw can be offered.
