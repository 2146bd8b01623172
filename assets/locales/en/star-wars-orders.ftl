## Words that cannot be used

wars-order-nothing-read = There is no order in this text.
wars-order-words-after = The words after { $after } are not understood: “{ $words }”.
wars-order-unfinished = Something is missing after “{ $after }”.
wars-order-begin-with-ship = Begin each line with its ship, as in “CR1 E5 fire F6”. To give no orders, send “pass”.
wars-order-other-turn = This is headed turn { $turn }, but the turn being played is { $now }.
wars-order-zero = A count must be at least 1.
wars-order-no-such-column = “{ $word }” is no cell. Write cells in Latin letters, from A1 to { $last }.
wars-order-too-many-ships = One line can name at most { $limit } new ships.
wars-order-too-many-shots = One line can fire at most { $limit } missiles.
wars-order-too-many-mentions = One message can name ships at most { $limit } times, counting each ship of a group.
wars-order-too-many-clashes = Too many lines break a rule, so none of this message was used.
wars-order-form-unused = The other lines do not fit with what was saved for the refused ones, so none of the form was used.

## Which ship

wars-order-none-of-class = You have no { wars-class }.
wars-order-which-of-class = Which { wars-class }, { $ships }?
wars-order-which-ship = “{ $word }” could be { $ships }. Which is it? Write its full id.
wars-order-others = one of { $count } more
wars-order-nobody-there = You have no ship on { $cell }.
wars-order-no-action = What should { $ships } do? Give a cell to move to, or “fire” and a target.
wars-order-number-or-steps = { $number } could be the ship's number or how far it goes. Give both, as in “CR2 up 1”.
wars-order-cell-or-ship = “{ $word }” could be a target or your { $ship }. Put each ship on its own line, and commas between all of its targets.
wars-order-cell-or-id = “{ $word }” could be a cell or the ship's id. Write the id alone, as in “CR1”, or put “to” before the cell.

## Moves

wars-order-two-ends = { $ship } has two end cells, { $one } and { $other }. Give it one, and put “fire” before a target.
wars-order-count-each-leg = Say how many cells in each direction, as in “2 up 1 right” or “2 up-right”.
wars-order-which-way = Name the cell, or say which way on the board: up, down, left, right, or a diagonal such as “up-left”.
wars-order-steps-off-board = From { $at } that would take { $ship } off the board, which runs from A1 to { $last }.
wars-order-path-too-long = That path is { $needs } cells long, and the speed of { $ship } is { $speed }.
wars-order-waypoints = { $ship } takes the shortest route that allows its salvo, which need not pass through { $cells }.
wars-order-saved-salvo = This does not fit the salvo saved for { $ship }. { $reason } Send new targets with it, or add “no fire”.
wars-order-saved-build = This does not fit a saved build. { $reason } Send the builds again with it.

## Salvos and repairs

wars-order-no-target = Name the cells to fire at, as in “fire F6 G7”, or an enemy, as in “fire at the nearest”.
wars-order-dash-in-targets = A dash between these cells is unclear. List them as “G6 G7”, or give a row as “G6-I6” or a block as “G6:I8”.
wars-order-count-each-target = It is unclear how many missiles go to each cell. Write it as “F6x2 G7x1”.
wars-order-target-or-move = { $cell } could be another target or a move. Put “fire” or “move” before it.
wars-order-repair-which = Say which ship to repair, as in “repair CR1 2” or “repair all”.
wars-order-wrong-shields = The shields of { $ship } are at { $shields }, not { $typed }.
wars-order-repair-by-units = Say how many units to add, as in “repair CR1 2”, or leave the number out to repair in full.
wars-order-count-each-repair = Give the units for each ship, as in “repair CR1 2, ST1 1”, or for none to repair them in full.
wars-order-nothing-to-repair = None of those ships has lost any shields.

## Building, cancelling and passing

wars-order-build-what = Say what to build: a station, a cruiser or a fighter.
wars-order-say-build = To build ships, begin with “build”. To order one, give its id, such as CR1.
wars-order-fleet-how = This is the set-up, so list the ships to buy: “1 station, 2 cruisers”, or “cruiser G3 I3”.
wars-order-fleet-anew = A fleet needs at least one ship. To change yours, send the whole fleet again.
wars-order-cells-for-ships = The number of ships, { $ships }, and of cells, { $cells }, differ. Give each ship a cell, or all of them one, or none.
wars-order-count-or-id = “{ $word } { $number }” could be a count or a ship's number. Put a count first, as in “build 2 fighters”.
wars-order-cell-or-class = “{ $word }” could go on with the list of cells, or begin another class. Put each class on its own line.
wars-order-numbered-in-order = Ships are numbered in the order written, so this one would be { $next }, not { $id }.
wars-order-paid-when-used = Missiles, fuel and shields are paid for when used, so there is no need to buy them.
wars-order-cancel-what = Say what to cancel: “cancel CR1”, “cancel builds” or “cancel all”.
wars-order-pass-after-orders = “Pass” means no orders at all, but this message gives some. Send it alone to take them back.
wars-order-corrects-which = It is unclear which of the targets above this corrects. Send the whole salvo of { $ship } as it should be.
wars-order-own-sums = The sums in the text are not an order, and were passed over.
wars-order-sums = Ships cost { $ships }. Missiles ({ $missiles }), fuel ({ $fuel }) and shields ({ $shields }) would cost { $running }
wars-order-forecast = { wars-order-sums }, leaving { $reserve }. This is only a forecast: you pay for them when you use them.
wars-order-forecast-over = { wars-order-sums }, which is { $short } more than you have. This is only a forecast: you pay for them when you use them.

## The echo

wars-order-stays = stays on { $at }
wars-order-fires = fires { $salvo }
wars-order-repairs = shields { $before }→{ $after }
wars-order-moves-to = to { $cell }
wars-order-repairs-by = shields +{ $units }
wars-order-on = on { $cell }
wars-order-unplaced = Ships with no cell will be placed for you.
wars-order-build = Build:
wars-order-at = at { $station }
wars-order-idle = No orders, holding still: { $ships }.
wars-order-pass = You pass: every ship holds still. Your purse stays at { $budget }.
wars-order-bill =
    { $cost ->
        [0] This costs nothing.
       *[other] This costs { $cost } ({ $items }).
    } { $remainder }
wars-order-bill-item = { $heading } { $cost }
wars-order-left = That leaves { $left }.
wars-order-left-lasting = That leaves { $left }: { $lasts }.
wars-order-left-after-builds = That leaves { $left }: without builds, { $lasts }.
wars-order-lasts =
    { $turns ->
        [0] too little for another such turn
        [one] enough for 1 more such turn
       *[other] enough for { $turns } more such turns
    }
wars-order-lasts-part = { wars-order-lasts }, with { $toCome } to go
wars-order-lasts-to-end =
    { $toCome ->
        [one] enough for the last turn too
       *[other] enough for all { $toCome } turns to go, at this rate
    }
wars-order-warning = Warning:
wars-order-detour = { $ship } flies out to { $firesFrom } to fire, and then to { $end }. That is { $length } cells of fuel, not { $direct }.
wars-order-warn-own-ship =
    your own { $ship } ends the turn on { $cell }, and will take { $hits ->
        [one] a hit from your missile
       *[other] { $hits } hits from your missiles
    }.
wars-order-doubt-own-ship = You are not ready yet, as you are firing at your own ship. If you mean it, press Ready or send “ready” again.
wars-order-warn-no-missiles = with { $left } left you will never be able to pay for another missile.
wars-order-warn-thin-purse =
    this fleet leaves too little to fight with. Moving and firing in full costs it { $perTurn } a turn, so { $left } { $turns ->
        [0] will not last one turn
        [one] lasts 1 turn
       *[other] lasts { $turns } turns
    }, with nothing for repairs, and there is no income. A smaller fleet with money beats a bigger one without.
wars-order-ship-count =
    { $count } { wars-class }{ $count ->
        [one] {""}
       *[other] s
    }

## Menus

wars-order-menu-top = Pick a ship. You have { $left } to spend.
wars-order-menu-plan = { $remainder } Tap a ship to change its orders.
wars-order-menu-suggest = Suggest
wars-order-menu-build = Build…
wars-order-menu-pass = Pass
wars-order-menu-back = Back
wars-order-menu-next = Next
wars-order-menu-fire = Fire…
wars-order-menu-to-fleet = Fleet
wars-order-menu-page = More (page { $page } of { $pages })…
wars-order-menu-where = { $ship } ({ $number }/{ $count }): where to? ({ $at } to stay)
wars-order-menu-stay = Stay on { $at }
wars-order-menu-whom = { $ship } { $orders }. Fire at which enemy?
wars-order-menu-nobody = { $ship } { $orders }. It can hit no enemy.
wars-order-menu-no-money = { $ship } { $orders }. You cannot pay for a missile.
wars-order-menu-others = Others…
wars-order-menu-enemies = Enemies, nearest first
wars-order-menu-hold = Hold fire
wars-order-menu-by-cell = By cell…
wars-order-menu-all-cells = All cells…
wars-order-menu-repair = Repair…
wars-order-menu-targets =
    { $aimed ->
        [0] { $ship }: a cell for each missile ({ $salvo }).
       *[other] { $ship }, { $aimed } of { $salvo } aimed: { $cells }
    }
wars-order-menu-targets-full = { $ship } fires its whole salvo: { $cells }. To aim afresh, tap { wars-order-menu-reset }.
wars-order-menu-fill = { $cell } +{ $room }
wars-order-menu-reset = Reset
wars-order-menu-how-much =
    { $ship } has { $shields } of { $full } shields, and { $threat ->
        [0] no enemy missile
        [one] 1 enemy missile
       *[other] up to { $threat } enemy missiles
    } can land on { $cell }. Repair how many? You have { $left } left.
wars-order-menu-units =
    { $units ->
        [0] No repair
       *[other] +{ $units } for { $cost }
    }
wars-order-menu-yard = Which ship will you build? You have { $left } left.
wars-order-menu-yard-so-far = { $remainder } Tap a new ship to place or drop it.
wars-order-menu-fleet = Take a ready-made fleet, or add ships one by one. You have { $left }, and the battle will need about half.
wars-order-menu-fleet-so-far = Ships: { $count }, leaving { $left }. Tap one to place or drop it.
wars-order-menu-place = Place…
wars-order-menu-fleets = Ready-made…
wars-order-menu-which-fleet = A ready-made fleet replaces the ships that you have.
wars-order-menu-ready-fleet = { $ships } · { $cost }
wars-order-menu-buy = + { wars-class } · { $cost }
wars-order-menu-buy-at = + { wars-class } at { $station } · { $cost }
wars-order-menu-berth = Where should { wars-class } { $ship } appear?
wars-order-menu-any-cell = Auto
wars-order-menu-drop = Drop

## Hints

wars-order-hint-fleet = Buy a fleet, such as “{ $fleet }”, and keep about half of your { $budget } for missiles, fuel and repairs. To place a ship yourself, add a cell in { $zone }: “{ $placed }”.
wars-order-hint = Give each ship a line with its end cell, its targets or both, such as “{ $order }”. You can also repair, build or pass.
wars-order-forced-pass = With { $budget } in your purse your fleet can do nothing but “pass”, so the turn does not wait for you.
wars-order-hint-pass = Your ships cannot afford to move or fire, so send “pass”.
