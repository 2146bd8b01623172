// What ships can do in the coming turn, from the public position alone.
// A ship that is built in this turn appears after the missiles have landed (W18), so it has no part in any of it.
import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import { areaAround, distance, isInZone, type Area, type Cell } from './cells.js';
import { fareOf, speedOn } from './ledger.js';
import { oncePer, type Fleet, type Options, type Position } from './model.js';
import type { Ship } from './ships.js';

export interface Enemy {
  readonly ship: Ship;
  readonly fleet: Fleet;
}

export interface Reach {
  readonly seat: Seat;
  readonly ship: Ship;
  /** It can end the turn on any of these cells, and on no other. */
  readonly ends: Area;
  canHit(cell: Cell): boolean;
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

/** Where each of a seat's enemies can end the turn and what it can hit, if the whole purse goes on that one ship. */
export function enemyReach(position: Position, seat: Seat): Reach[] {
  const { options } = position;
  return enemiesOf(position, seat).map(({ ship, fleet }) => ({
    seat: fleet.seat,
    ship,
    ends: endArea({ ship, fleet }, options),
    canHit: (cell: Cell) => salvoAt(cell, ship, fleet.budget, options) > 0,
  }));
}

export function canAnyEndOn(cell: Cell, enemies: readonly Reach[]): boolean {
  return enemies.some(({ ends }) => isInZone(cell, ends));
}

/**
 * No more enemy missiles than this can land on the cell, and it is 0 only if none can.
 * It may overstate a fleet that can pay for each ship's flight, but not for all of them together.
 */
export function threatTo(cell: Cell, { fleets, options }: Position, seat: Seat): number {
  return sumBy(
    fleets.filter((fleet) => fleet.seat !== seat),
    ({ ships, budget }) =>
      Math.min(
        missilesFor(budget, options),
        sumBy(ships, (ship) => salvoAt(cell, ship, budget, options)),
      ),
  );
}

export function endsOn(money: number, ship: Ship, options: Options): Area {
  return areaAround(ship.at, speedOn(money, ship, options), options.size);
}

/** The most missiles that a ship can send to a cell, having flown no further than it must. */
function salvoAt(cell: Cell, ship: Ship, money: number, options: Options): number {
  const { range, salvo } = options.classes[ship.class];
  const flight = Math.max(0, distance(ship.at, cell) - range);
  if (flight > speedOn(money, ship, options)) return 0;
  return Math.min(salvo, missilesFor(money - flight * fareOf(ship.class, options), options));
}

function missilesFor(money: number, { prices }: Options): number {
  return prices.missile > 0 ? Math.floor(money / prices.missile) : Infinity;
}
