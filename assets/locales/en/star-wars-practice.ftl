## The practice game. A lesson's text is to fit three lines of a phone.

wars-practice-partner = Your sparring partner goes easy on you. It buys two ships, flies into range and stands still. It fires one missile a turn, and only at a ship with shields.
wars-practice-sequel = Skirmish against the computer
wars-practice-title = Lesson { $number } of { $count }: { $name }

wars-practice-fleet-name = buy a fleet
wars-practice-fleet = One purse pays for the whole game. A station fires far, a cruiser is tough, and a fighter is fast.
wars-practice-move-name = move
wars-practice-move = Tap the cell where a ship is to end. Both sides move at once, and a ship with no order holds still.
wars-practice-suggest-name = ask for a turn
wars-practice-suggest = Suggest drafts a whole turn for you. Look it over, and tap a ship if you want to change its orders.
wars-practice-fire-name = fire
wars-practice-fire = Tap a ship's own cell to stay, then an enemy. Missiles land after the moves, so they are spread over where it can end.
wars-practice-repair-name = repair
wars-practice-repair = A hit takes one shield, and destroys a ship that has none. You have been hit: buy shields back at { $shield } each.
wars-practice-build-name = build
wars-practice-build = A station builds cruisers and fighters beside itself. New stations appear in your home zone.
wars-practice-aim-name = finish them off
wars-practice-aim = If you can guess where an enemy will end, send the whole salvo to that cell. Destroy every ship to win.

## The examples to type, which must be in the order language.

wars-practice-type-suggest = suggest
wars-practice-type-fire = { $ship } fire at enemy { $enemy }
wars-practice-type-ready = { $order }; ready
