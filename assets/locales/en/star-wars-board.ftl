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
wars-board-preview-move = Where { $ship } can move
wars-board-preview-fire = What { $ship } can hit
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

## The private picture's key, which has one line for three or four signs

wars-board-key-safe = safe
wars-board-key-exposed = under fire
wars-board-key-deadly = deadly
wars-board-key-reach = enemy can end
wars-board-key-ghost = enemy can end here
wars-board-key-missiles = your missiles

## The legend, which is the rulebook's last page

wars-rules-pictures-title = Reading the pictures
wars-rules-pictures =
    On the board, a globe is a station (ST), a wedge a cruiser (CR) and two wings a fighter (FT). Its id is below it.
    ● ■ ◆ beside a ship is its fleet's mark, as in the posts. The number in it is the ship's shields; an empty mark has none.
    ×2 is two ships on one cell. They are listed in a frame nearby, if there is room.

    A bright beam is a hit, and an orange -3 is the hits that a ship took. An explosion is a ship destroyed.
    A blue +2 is a repair, and ✦ is a new ship.
    A faint line is the way that a ship came, and a faint × is a miss.

    A picture with a gold band is for you alone. It shows your ships where your orders leave them, and knows nothing of the enemy's orders.
    A dashed frame holds the cells where one enemy ship can end the turn.
    Stripes are cells that enemy fire can reach. A gold number is your missiles on that cell.

    Pick a ship, and the cells that it can move to or hit are lit and named.
    Moving: a plain cell is safe, a striped one is under fire, and on a criss-crossed one enough missiles can land to destroy that ship.
    Firing: small hulls show which enemies can end on a cell.
    An id with an arrowhead is an enemy outside the picture.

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
wars-board-alt-none = none
wars-board-alt-exposed = Your ships in reach of enemy fire: { $ships }.
wars-board-alt-can-move = It can end anywhere in { $area }.
wars-board-alt-can-fire = Its targets lie within { $area }.
wars-board-alt-no-targets = It can hit nothing.
wars-board-alt-safe = Cells out of enemy fire: { $cells }.
wars-board-alt-deadly = Cells where it can be destroyed: { $cells }.
wars-board-alt-comers = Enemies that can end there: { $ships }.

## The chart

wars-board-chart = Fleet value by turn
wars-board-chart-turn = Turn
wars-board-chart-alt = { $seat }: { $first } at the start, { $most } at most, { $last } at the end.
