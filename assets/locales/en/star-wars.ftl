wars-title = Star Wars
wars-set-up = Set-up
wars-turn = Turn { $turn }
wars-ship-id = { $en }
wars-figure = { $figure }
wars-class =
    { $class ->
        [station] station
        [cruiser] cruiser
       *[fighter] fighter
    }
wars-class-figure =
    { $figure ->
        [cost] cost
        [speed] speed
        [fuel] fuel a cell
        [range] range
        [salvo] salvo
       *[shields] shields
    }

## Orders that break a rule

wars-no-ships-yet = No ship can be ordered yet. Buy a fleet first, such as "1 station, 2 cruisers, 4 fighters".
wars-no-such-ship =
    You have no { $ship }{ $count ->
        [0] , and no other { wars-class }.
        [one] ; your only { wars-class } is { $others }.
       *[other] ; your { wars-class }s are { $others }.
    }
wars-wrong-start = { $ship } is on { $at }, not on { $start }.
wars-off-board = { $cell } is off the board, which ends at { $last }.
wars-too-far =
    { $ship } cannot reach { $end }: it is { $needs } { $needs ->
        [one] cell
       *[other] cells
    } from { $start }, and a { wars-class } goes { $speed }.
wars-salvo-too-big =
    { $ship } cannot fire { $missiles } { $missiles ->
        [one] missile
       *[other] missiles
    } in a turn: its salvo is { $salvo }.
wars-out-of-reach =
    { $ship } has a range of { $range }. To fire at { $targets } and end on { $end } it would have to fly { $needs } { $needs ->
        [one] cell
       *[other] cells
    }, and its speed is { $speed }.
wars-targets-apart = { $ship } fires its whole salvo from one cell, and no cell is within its range of { $range } of { $targets } at once.
wars-carries-no-shields = { $ship } carries no shields, so there is nothing to repair.
wars-shields-full = The shields of { $ship } are already full, at { $full }.
wars-repair-nothing = A repair needs at least 1 unit of shield; { $ship } has room for { $room }.
wars-repair-too-big = { $ship } has { $shields } of its { $full } shields, so it has room for { $room }, not { $units }.
wars-needs-no-station = This ship is not built at a station: it appears in your home zone, { $zone }.
wars-outside-zone = { $cell } is outside your home zone, { $zone }.
wars-player-is-out = A player who is out of the game can build nothing.
wars-needs-station = Cruisers and fighters can only be built at one of your stations.
wars-not-a-station = { $ship } is not a station, and only stations build.
wars-not-beside-station = A new ship appears on one of the eight cells around its station. { $ship } ends this turn on { $end }, and { $cell } is not one of them.
wars-too-many-ships = A fleet can have at most { $most } ships, and this one would have { $ships }.
wars-empty-fleet = A fleet needs at least one ship.
wars-too-dear = That comes to { $cost }, which is { $short } over your budget of { $budget } (ships { $ships }, fuel { $fuel }, missiles { $missiles }, shields { $shields }).

## Options and positions that cannot be used

wars-player-count = Star Wars is for 2 or 3 players, not { $seats }.
wars-budget-buys-nothing = A budget of { $budget } buys no ship: the cheapest costs { $cheapest }.
wars-zone-count = Each of the { $seats } players needs one home zone, and the list has { $zones }.
wars-zone-off-board = The zone { $zone } runs off the board, which ends at { $last }.
wars-zones-overlap = The zones { $other } and { $zone } overlap.
wars-zone-not-in-play = { $name } has picked a home zone that this game does not have with { $seats } players. Pick another.
wars-field = { $field }: { $fault }
wars-field-missing = This must be given.
wars-field-unknown = There is no such key. The keys here are { $known }.
wars-field-twice = { $name } is given twice.
wars-field-too-small = This must be at least { $least }.
wars-field-too-big = This must be at most { $most }.
wars-field-wrong-type =
    This must be { $expected ->
        [int] a whole number
        [number] a number
        [boolean] true or false
        [array] a list
       *[other] a set of keys with their values
    }.
wars-field-not-one-of = This must be { $known }.
wars-field-not-a-cell = This must be a cell: a Latin letter and a number, such as C2.
wars-field-not-a-zone = A zone is two opposite corners in Latin letters, such as A1:P3.
wars-field-not-a-ship = This is no ship's id. Ids look like ST1, CR2 and FT3.
wars-field-not-a-player = There is no such player. The players are { $seats }.
wars-field-colour-each = Each player needs one colour, and no two may share one.
wars-field-out-with-ships = A player who is out has no ships.
wars-field-set-up = Turn 0 is the set-up, when nobody has ships and each has the whole budget.

## The summary

wars-deed-fired = { $path }, fires { $salvo }
wars-deed-repaired = repairs shields { $before }→{ $after }
wars-deed-none = holds still
wars-all-missed = Every missile misses.
wars-enemy-ships = { $seat }'s { $ships }
wars-own-ships = { $seat }'s own { $ships }
wars-hits =
    { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    }
wars-target = { $seat }'s { $ship } at { $at }
wars-target-repaired = { wars-target }, repaired { $before }→{ $after }
wars-hit = { $target }: { wars-hits } from { $attackers }, shields { $before }→{ $after }
wars-destroyed = { $target }: destroyed by { $attackers }. { $points }
wars-destroyed-through-shields =
    { $target }: destroyed by { $attackers }, { wars-hits } against { $before } { $before ->
        [one] shield
       *[other] shields
    }. { $points }
wars-points =
    { $count ->
        [one] { $scorers } scores { $share }.
       *[other] { $scorers } score { $share } each.
    }
wars-out = { $seat } has no ships left, and is out.
wars-ship-on = { $ship } on { $at }
wars-built = { $seat } builds { $ships }
wars-dropped-station-lost = { $seat }'s new { wars-class } is not built or paid for: { $station } was destroyed
wars-dropped-player-out = { $seat }'s new { wars-class } is not built or paid for: the player is out
wars-resigned = { $seat } resigns. That fleet leaves the board, and scores for nobody.
wars-end-last-fleet = { $winners } is the last player left, and wins.
wars-end-no-fleet = The last fleets were destroyed together, so { $winners } draw.
wars-end-turn-limit = Turn { $limit } was the last, so the score decides. { $verdict }
wars-end-no-missiles = Nobody still in the game can pay for a missile, so the score decides. { $verdict }
wars-verdict =
    { $count ->
        [one] { $winners } wins with a score of { $score }.
       *[other] { $winners } draw with { $score } each.
    }

## The ledger, standings and statistics

wars-ledger-spent = Spent
# Indented, so that “Spent” heads these four and not the rows below them.
wars-ledger-ships = {"  "}ships
wars-ledger-fuel = {"  "}fuel
wars-ledger-missiles = {"  "}missiles
wars-ledger-shields = {"  "}shields
wars-ledger-reserve = Reserve
wars-ledger-score = Score
wars-ledger-station = Stations
wars-ledger-cruiser = Cruisers
wars-ledger-fighter = Fighters
wars-standing-in =
    score { $score } · { $ships } { $ships ->
        [one] ship
       *[other] ships
    } · reserve { $budget }
wars-standing-destroyed =
    score { $score } · { $turn ->
        [0] out
       *[other] fleet destroyed in turn { $turn }
    }
wars-standing-resigned =
    score { $score } · { $turn ->
        [0] resigned at set-up
       *[other] resigned in turn { $turn }
    }
wars-standing-left = score { $score } · left the game
wars-statistics-shooting = Shooting
wars-statistics-spending = Money spent
wars-statistic-fired = fired
wars-statistic-on-target = on target
wars-statistic-accuracy = accuracy
wars-statistic-kills = kills
wars-statistic-losses = losses

## The lobby

wars-preset-classic = Classic: 16 × 16, budget 2,500, 30 turns
wars-preset-skirmish = Skirmish: 12 × 12, budget 1,200, 12 turns
wars-preset-armada = Armada: 20 × 20, budget 5,000, 40 turns
wars-setting-size = Board size
wars-setting-budget = Budget
wars-setting-turn-limit = Turn limit
wars-setting-friendly-fire = Friendly fire
wars-setting-suggest = Suggest
wars-setting-zones = Zones
wars-setting-missile = Missile price
wars-setting-fuel = Fuel price
wars-setting-shield = Shield price
wars-setting-class =
    { $class ->
        [station] Station
        [cruiser] Cruiser
       *[fighter] Fighter
    } { $figure ->
        [fuel] fuel
       *[other] { wars-class-figure }
    }
wars-offer-no-limit = No limit
wars-offer-on = On
wars-offer-off = Off
wars-pick-colour = Colour
wars-pick-zone = Home zone
wars-colour =
    { $colour ->
        [red] Red
        [blue] Blue
        [green] Green
       *[yellow] Yellow
    }
wars-zone =
    { $zone ->
        [bottom] Bottom (bottom left with three players)
        [right] Bottom right (three players only)
        [top] Top
       *[other] { $zone }
    }
wars-terms-board =
    Board { $size } × { $size }, budget { $budget }, { $turnLimit ->
        [0] no turn limit
        [one] 1 turn
       *[other] up to { $turnLimit } turns
    }.
wars-terms-length =
    A battle usually lasts about { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
wars-terms-prices = A missile costs { $missile }, a unit of fuel { $fuel }, a unit of shield { $shield }.
wars-terms-friendly-fire = Missiles hit your own ships too.
wars-terms-no-suggest = Suggest is off: the bot drafts nobody's orders.
wars-terms-no-friendly-fire = Missiles spare your own ships.
wars-terms-zones = Home zones: { $zones }. Those that nobody picks go by lot.
