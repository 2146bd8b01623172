// The enemy's ships as targets, from the public position alone.
import type { Seat } from '../../../../engine/rules.js';
import { endsOn } from '../../board/reach.js';
import { cellsOf, type Area } from '../../rules/cells.js';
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
  return endsOn(fleet.budget, ship, options);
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
