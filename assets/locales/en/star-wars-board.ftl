## The board's heading

wars-board-game = Star Wars
wars-board-set-up = Set-up
wars-board-turn = Turn { $turn }
wars-board-before-turn = Before turn { $turn }
wars-board-place-fleets = Place your fleet in your home zone
wars-board-winner = Winner: { $seats }
wars-board-draw = Draw: { $seats }
wars-board-preview-set-up = Your fleet
wars-board-preview-turn = Orders for turn { $turn }
wars-board-preview-note = Secret: { $seat }

## The table of fleets

wars-board-fleets = Fleet
# For a name that the picture's font cannot write.
wars-board-nameless =
    { $colour ->
        [red] Red fleet
        [blue] Blue fleet
        [green] Green fleet
       *[yellow] Yellow fleet
    }
wars-board-ships = Ships
wars-board-reserve = Reserve
wars-board-score = Score
wars-board-amount = { $amount }
wars-board-resigned = resigned
wars-board-destroyed = fleet destroyed

## The legend, which has two lines of five signs

wars-board-station = { $letters } station
wars-board-cruiser = { $letters } cruiser
wars-board-fighter = { $letters } fighter
wars-board-shields = shields
wars-board-new = new ship
wars-board-move = move
wars-board-missiles = missiles
wars-board-hits = hits taken
wars-board-repair = repair
wars-board-wreck = destroyed

## The list of shared cells

wars-board-shared = Ships that share a cell
wars-board-more-ships =
    { $ships ->
        [one] and { $ships } more ship on a shared cell
       *[other] and { $ships } more ships on shared cells
    }

## Alt text

wars-board-alt = { $title }. { $note }. A board of { $size } by { $size } cells.
wars-board-alt-fleet = { $seat }: { $ships }.
wars-board-alt-no-ships = { $seat }: no ships.
wars-board-alt-more = and { $ships } more
wars-board-alt-wrecks = { $seat } loses { $ships }.
wars-board-alt-fire = Missiles at { $cells }.

## The chart

wars-board-chart = Fleet value by turn
wars-board-chart-turn = Turn
wars-board-chart-alt = { $seat }: { $first } at the start, { $most } at most, { $last } at the end.
