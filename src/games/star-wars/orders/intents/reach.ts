// Where ships can end and what they can hit, from the public position alone.
import type { Seat } from '../../../../engine/rules.js';
import { speedOn } from '../../computer/purse.js';
import { areaAround, cellsOf, type Area, type Cell } from '../../rules/cells.js';
import { fleetOf, oncePer, type Fleet, type Options, type Order, type Position } from '../../rules/model.js';
import type { Ship } from '../../rules/ships.js';
import { Plan } from './plan.js';

export interface Enemy {
  readonly ship: Ship;
  readonly fleet: Fleet;
}

const everyShip = oncePer(({ fleets }: Position) =>
  fleets.flatMap((fleet) => fleet.ships.map((ship) => ({ ship, fleet }))),
);

export function enemiesOf(position: Position, seat: Seat): Enemy[] {
  return everyShip(position).filter(({ fleet }) => fleet.seat !== seat);
}

/** Where it can end the turn, with the fuel that its fleet can pay for. */
export function endArea({ ship, fleet }: Enemy, options: Options): Area {
  return areaAround(ship.at, speedOn(fleet.budget, ship, options), options.size);
}

/** The cells that an enemy missile could land on in this turn. */
export function cellsUnderFire(position: Position, seat: Seat): Set<Cell> {
  const { options } = position;
  const cells = new Set<Cell>();
  for (const { ship, fleet } of enemiesOf(position, seat)) {
    const { range, salvo } = options.classes[ship.class];
    const money = fleet.budget - options.prices.missile;
    if (salvo === 0 || money < 0) continue;
    const reach = range + speedOn(money, ship, options);
    for (const cell of cellsOf(areaAround(ship.at, reach, options.size))) cells.add(cell);
  }
  return cells;
}

/** Whether "fire at" that enemy would be obeyed, given the ship's move and the rest of `order`. */
export function canFireAt(position: Position, seat: Seat, order: Order, ship: Ship, enemy: Enemy): boolean {
  const plan = new Plan(position, fleetOf(position, seat), order);
  const { to } = plan.sortieOf(ship);
  plan.adopt(ship, { to, targets: [] });
  return cellsOf(endArea(enemy, position.options)).some(
    (cell) => plan.shipsOn(cell) === 0 && plan.allows(ship, { to, targets: [cell] }),
  );
}
