import { mostShips } from './checking.js';
import { fareOf } from './ledger.js';
import { fleetsStillIn, setUpTurn, type Fleet, type Position } from './model.js';
import { shipClasses, type Ship } from './ships.js';

/** Such a fleet is not asked, unless then nobody would be, in a game with no turn limit to end it. */
export function isForcedToPass(position: Position, fleet: Fleet): boolean {
  const isEndless = (): boolean =>
    position.options.turnLimit === 0 && fleetsStillIn(position).every((one) => canOnlyPass(position, one));
  return canOnlyPass(position, fleet) && !isEndless();
}

/** W12: the purse covers no move, missile, repair or new ship. */
function canOnlyPass({ options, turn }: Position, { ships, budget }: Fleet): boolean {
  const { classes, prices } = options;
  const canAct = (ship: Ship): boolean => {
    const { speed, salvo, shields } = classes[ship.class];
    return (
      (speed > 0 && fareOf(ship.class, options) <= budget) ||
      (salvo > 0 && prices.missile <= budget) ||
      (ship.shields < shields && prices.shield <= budget)
    );
  };
  if (turn === setUpTurn || ships.some(canAct)) return false;
  const buildable = ships.some((ship) => ship.class === 'station') ? shipClasses : (['station'] as const);
  return ships.length >= mostShips || buildable.every((shipClass) => classes[shipClass].cost > budget);
}
