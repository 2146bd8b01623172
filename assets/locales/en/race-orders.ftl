## The names of orders

race-roll = Roll
race-pit-stop = Pit stop
race-gear =
    { $gear ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $gear }th
    }
race-stance =
    { $stance ->
        [rest] Rest
        [brake] Brake
        [attack] Attack
        [burst] Burst
       *[standard] Standard
    }
race-way =
    { $way ->
        [main] Main line
        [alt] Branch
       *[best] Best route
    }
race-stance-and-way =
    { $stance }, { $way ->
        [main] main line
        [alt] branch
       *[best] best route
    }

## Buttons. A phone shows about 36 characters of one.

race-label-gear = { $name }: { $least }–{ $most } cells
race-label-reach = { $name }: { $least }–{ $most }
race-label-risky-gear = { race-label-gear }, { $off }% off
race-label-stance = { $name }: { $least }–{ $most }, { $energy } energy
race-label-attack = { $name }: { $least }–{ $most }, passes on { $needs }, 🔋{ $energy }
race-label-way =
    { $name }: { $way ->
        [main] keeps off the branches
        [alt] turns off at every arrow
       *[best] whichever gets further
    }
race-label-gain = { $name }: ≈{ NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) } cells
race-label-stance-gain = { $name }: ≈{ NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) }
race-label-passing = { $label }, passes on { $needs }
race-label-energy = { $label }, 🔋{ $from }→{ $to }
race-label-risk = { $label }, { $risk }% risk
race-label-off-later = { race-label-gear }, { $risk }% off later
race-label-pit = { $name }: repaired on { $needs }

race-menu-prompt = Your move.
race-menu-gear = Now in { race-gear }.
race-menu-damage = Damage: { $damage } of 5.
race-menu-energy = 🔋 Energy: { $energy }.
race-menu-best-route = The best route is picked after the roll.
race-menu-risk =
    { $mode ->
        [simulator] “Off” is the chance of leaving the track.
       *[other] “Risk” is the chance of missing a turn.
    }
race-dilemma =
    { $dilemma ->
        [corner] a corner is close, and speed risks going off.
        [braking] a high gear may leave no room to brake for the corner.
        [wear] one more damage will retire the car.
        [repair] a pit stop costs turns, but mends the car.
        [finish] a gamble could reach the flag in this move.
       *[sector] the quickest move risks missing a turn on a sector.
    }
race-menu-no-move = This car has no move to order in this round.
race-hint = Press a button, or type an order such as “{ $example }”.
race-hint-ahead =
    { $race ->
        [simulator] You can order ahead (“up, same, down”), or be asked only when it matters (“always safe”).
        [energy] You can order ahead (“burst, rest, rest”) or leave a standing order (“always rest”, “always safe”).
        [lanes] You can order ahead (“alt, main”) or leave a standing order (“always best”, “always safe”).
       *[simple] You can order ahead (“roll x5”) or leave a standing order (“always roll”).
    } “Cancel” takes them back.
race-echo-energy = Energy: { $from } → { $to }.
race-echo-fragile = The car has { $damage } damage. Going off, or completing any lap but the last, will retire it.

## Refusals

race-order-kinds =
    { $race ->
        [simulator] An order here is a gear, such as “3”, “up”, “down” or “same”, or “pit”.
        [lanes] An order here is “best”, “main” or “alt”.
        [lanes-energy] An order here is “rest”, “standard”, “brake” or “burst”, with “best”, “main” or “alt”.
        [simple-energy] An order here is “rest”, “standard”, “brake”, “attack” or “burst”.
       *[simple] The only order here is “roll”.
    }
race-order-no-gears = Gears and pit stops belong to the simulator. { $orders }
race-order-no-stances = This race has no energy, and so no stances. { $orders }
race-order-no-ways = This race has no branches to choose. { $orders }
race-order-no-roll = This race needs a choice before the roll. { $orders }
race-order-attack-in-lanes = There are no overtaking rolls in this race, so an attack would buy nothing.
race-order-too-tired = { $stance } costs { $cost } energy, and the car has { $energy }.
race-order-no-pit = A pit stop can be ordered only on the turn after completing a lap.
race-order-standing = A standing car must take 1st gear.
race-order-gear-out-of-reach =
    From { $from ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $from }th
    } { $count ->
        [one] the only gear is { $gears }.
       *[other] the gears are { $gears }.
    }
race-order-gear-barred = With { $damage } damage that gear is barred. { race-order-gear-out-of-reach }
race-order-no-such-gear = The gears are 1 to 6.
race-order-shift-or-list = Name only the gear that you want. To order ahead, put commas between the gears.
race-order-cancel-alone = To drop your orders, send “cancel” by itself.
race-order-computer = To hand over the driving, press “Let the computer play” under My orders.
race-order-number-label = This number could be a car, a round or a gear. Put a car's name before the colon, or list the rounds' orders with commas.
race-order-correction = It is unclear which order this corrects. Send the orders again as they should be.
race-order-missing = There is no order in these words.
race-order-one-only = A car takes one order in a round.
race-order-stray-repeat = It is not clear what to repeat. Put one count, of 1 or more, after its order (“x3”), or “always” before it.
race-order-safe-once = This works only as a standing order: send “always safe”.
race-order-after-standing = Nothing can follow a standing order. Put “always …” last.
race-order-too-many = Up to { $limit } orders can be given ahead. For more, leave a standing order with “always”.
