## Words that cannot be used

wars-intent-which-ships = Begin with the ships that are to do it, as in “CR1 dodge” or “all forward”.
wars-intent-name-enemy = Name the enemy ship, as in “CR1 fire at CR2” or “CR1 chase the nearest”.
wars-intent-own-ship = That is your own ship. Name one of the enemy's, or a cell.
wars-intent-own-line = Give an enemy ship its own “fire”, as in “CR1 fire F6, fire at CR2”.
wars-intent-no-such-enemy =
    No enemy ship fits “{ $words }”.{ $count ->
        [0] {""}
       *[other] {" "}You can name { $ships }.
    }
wars-intent-not-there = No enemy ship fits “{ $words }”. If { $cell } is where yours should go, put “move” before it.
wars-intent-which-enemy = Which enemy ship: { $ships }?
wars-intent-ship-on = { $ship } on { $cell }
wars-intent-target-or-own = It is unclear which of these ships are targets and which are yours. Put each of your ships on its own line.
wars-intent-read-as-cell = “{ $word }” is read as the cell { $cell }. For the enemy's ship, write “fire at { $ship }”.
wars-intent-with-hint = { $reason } { $hint }
wars-intent-follow-whom = Name one ship to follow, as in “FT1 follow CR1”.
wars-intent-follow-self = { $ship } cannot follow itself. For the enemy's, write “chase { $ship }”.
wars-intent-no-seed = This leaves the cells to chance, which a record takes from its seed. Add a “seed” to the record, or name the cells.

## Suggest, and the last turn

wars-intent-suggest-off = Suggest is switched off by a house rule of this game, so give your own orders.
wars-intent-suggested = This is a suggestion. Change what you like, or ask for another.
wars-intent-no-last-turn = There is no earlier turn of moves and fire to repeat.
wars-intent-nothing-to-repeat = None of these ships moved or fired in the last turn, so there is nothing to repeat.
wars-intent-not-repeated = Repairs and builds are not repeated. Order them again if you want them.

## Ships that cannot obey

wars-intent-more-ships = { $count } more
wars-intent-hindered =
    { $ships } { $obstacle ->
        [off-board] cannot move that way: the board ends.
        [too-far] cannot fly that far.
        [no-way] cannot move that way: there is no free cell to go to.
        [tied] cannot move that way and still fire or build as ordered. Give new targets with the move, or add “no fire”.
        [fuel] cannot move that way: the purse does not cover the fuel.
        [two-moves] cannot make two moves. Give { $count ->
                [one] it
               *[other] each
            } one.
        [out-of-reach] cannot fire there: it is out of reach.
        [own-ships] cannot fire where your own ships end the turn.
        [salvo] cannot fire that many missiles in one salvo.
        [missiles] cannot fire in full: the purse does not cover it.
       *[target-gone] cannot fire as before: the target is gone.
    }
