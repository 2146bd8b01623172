// What ships can do in the coming turn, from the public position and one's own order. Nothing here draws.
// A ship that is built in this turn appears after the missiles have landed (W18), so it has no part in any of it.
import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import { speedOn } from '../computer/purse.js';
import { areaBetween, areaWithin, cellsWithin, distance, type Area, type Cell } from '../rules/cells.js';
import { checkSortie } from '../rules/checking.js';
import { fareOf, priceOf } from '../rules/ledger.js';
import { fleetOf, orderOf, ordersFor, type Options, type Order, type Position } from '../rules/model.js';
import type { Ship } from '../rules/ships.js';

export interface Reach {
  readonly seat: Seat;
  readonly ship: Ship;
  /** It can end the turn on any of these cells, and on no other. */
  readonly ends: Area;
  canHit(cell: Cell): boolean;
}

/** Where each of a seat's enemies can end the turn and what it can hit, if the whole purse goes on that one ship. */
export function enemyReach({ fleets, options }: Position, seat: Seat): Reach[] {
  return fleets
    .filter((fleet) => fleet.seat !== seat)
    .flatMap((fleet) =>
      fleet.ships.map((ship) => ({
        seat: fleet.seat,
        ship,
        ends: endsOn(fleet.budget, ship, options),
        canHit: (cell: Cell) => salvoAt(cell, ship, fleet.budget, options) > 0,
      })),
    );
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

/** Where a ship can end its move, on what the rest of the order leaves in the purse. */
export function movesOf(position: Position, seat: Seat, order: Order, ship: Ship): Area {
  return endsOn(allowanceOf(position, seat, order, ship), ship, position.options);
}

/** Where a ship can send a missile and still end where the order has it end, on the same money. */
export function targetsOf(position: Position, seat: Seat, order: Order, ship: Ship): Cell[] {
  const { classes, size } = position.options;
  const { speed, range } = classes[ship.class];
  const allowance = allowanceOf(position, seat, order, ship);
  return cellsWithin(speed + range, [ship.at], size).filter((cell) => {
    const shot = { ...ordersFor(ship.id, order), targets: [cell], repair: 0 };
    return checkSortie(position, seat, shot).ok && priceOf(position, seat, orderOf([shot])) <= allowance;
  });
}

function allowanceOf(position: Position, seat: Seat, order: Order, ship: Ship): number {
  const sorties = order.sorties.filter((sortie) => sortie.ship !== ship.id);
  return fleetOf(position, seat).budget - priceOf(position, seat, { ...order, sorties });
}

export function endsOn(money: number, ship: Ship, options: Options): Area {
  return areaWithin(speedOn(money, ship, options), [ship.at], options.size) ?? areaBetween(ship.at, ship.at);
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
