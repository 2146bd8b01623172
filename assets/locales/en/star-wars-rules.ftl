wars-rules-ships-title = Star Wars: ships and money
wars-rules-ships =
    A forum game by mykola, for two or three players. Everyone buys a fleet, then all move and fire at once, in secret. Outlast the other fleets to win.

    A † marks a ruling: a point that the original leaves open. The figures are the classic ones, and a game's lobby shows any house rules.

    You start with { $budget } and never earn more. A missile costs { $missile }, a unit of fuel { $fuel } and a unit of shield { $shield }.
    † It all comes out of one purse, at the moment you use it, so keep plenty back for the fight.

    There are stations (ST), cruisers (CR) and fighters (FT), numbered as you build them.

wars-rules-set-up-title = The board and the set-up
wars-rules-set-up =
    † The board is { $size } × { $size }, with cells named as in chess.
    † A diagonal counts as one cell, in flying and in firing.
    † Ships never block one another, and a cell holds any number.

    Players agree on colours and home zones.
    † Otherwise two players get the three bottom and the three top rows, and three get 4 × 4 blocks. Seats are drawn by lot.

    Buy your fleet in secret and put it in your zone: "station H2; cruiser G3 I3; 4 fighters". All fleets appear together, and from then on only unresolved orders are secret.
    † You need at least one ship. Those with no cell are spread over your zone, from the side nearest the centre. Send nothing, and the computer picks your fleet.

wars-rules-orders-title = Orders
wars-rules-orders =
    Move and fire: "CR1 E5 fire F6x2 G7". Give the cell where the ship ends, and a target for each missile, up to its salvo. A ship with no order stays put.
    † You may aim at a cell more than once, and you may pass.

    A ship can fire before, during or after its move.
    † All its missiles leave from one cell that has every target in range. It takes the shortest way through such a cell, which must fit its speed and is what you pay fuel for. So a fighter can dart out, shoot and return.

    Or say what you want, and the bot picks the cells in secret: "CR1 fire at CR5" (add "focus" for one cell), "ST1 fire around I9", "FT1 dodge", "FT2 follow CR1", "everyone forward", "same as last turn". With "all", ships that cannot obey are named and the rest do. "suggest" drafts a whole turn.

    Repair: "repair CR1 2" adds shields, up to the full value.
    † It works anywhere.

    Build: "build fighter at ST1". A cruiser or fighter appears next to the cell where that station ends its move.
    † A new station needs no other, and appears in your home zone.

    An order that is illegal, or that you cannot pay for, is refused at once with the reason.

wars-rules-turn-title = How a turn is resolved
wars-rules-turn =
    Each step is taken for everyone together, so it never matters who ordered first.

    1. † Repairs are made.
    2. Ships move.
    3. Missiles land. † Each hits every ship that ends its move on the target cell, your own included, so aim where the enemy will be. A ship destroyed now has still fired.
    4. A hit removes one shield, and a hit with none left destroys the ship. From full shields that takes 5 hits for a station, 9 for a cruiser and 1 for a fighter.
    5. † Anyone with no ships is out, however rich.
    6. † New ships appear, and can act next turn. A build is cancelled at no cost if its station was lost or you are out. With no cell given, the ship takes the first empty one around its station, clockwise from north.

wars-rules-end-title = Winning
wars-rules-end =
    The only player left with ships wins.
    † If the last fleets die in the same turn, their players draw.

    † The game also stops after turn { $turnLimit }, or once nobody still in it can afford a missile. The best score among those still in wins, and equal scores draw. Money and surviving ships count for nothing.

    † A destroyed ship's cost is scored by the enemy players who hit it that turn, in equal shares. If only its own side hit it, all its enemies share.

    † If you can afford nothing but a pass, the turn does not wait for you.
    † You may resign at any time: your fleet vanishes and nobody scores for it. Those still in may also agree to a draw.
