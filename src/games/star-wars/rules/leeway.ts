// What one ship may do beside the rest of its fleet's order, which is legal already. Menus and pictures both ask here.
import { uniqBy } from 'es-toolkit/array';
import type { Seat } from '../../../engine/rules.js';
import { cellsOf, cellsWithin, type Cell } from './cells.js';
import { checkBuild, checkSortie } from './checking.js';
import { leftAfter, priceOf, speedOn } from './ledger.js';
import { orderOf, ordersFor, type Build, type Order, type Position, type ShipOrders } from './model.js';
import { endsOn } from './reach.js';
import { lengthToFireAt } from './route.js';
import type { Ship } from './ships.js';

export type Changes = Partial<ShipOrders>;

export interface Leeway {
  readonly position: Position;
  readonly seat: Seat;
  readonly ship: Ship;
  readonly orders: ShipOrders;
  /** The builds that are placed beside this ship, which its move may leave behind. */
  readonly builds: readonly Build[];
  /** What its move, salvo and repair may cost together. */
  readonly allowance: number;
}

/** Whoever asks about many ships gives `left`, so that the order is priced only once. */
export function leewayOf(
  position: Position,
  seat: Seat,
  order: Order,
  ship: Ship,
  left = leftAfter(position, seat, order),
): Leeway {
  const orders = ordersFor(ship.id, order);
  const ownBuilds = order.builds.filter(({ station }) => station === ship.id);
  const builds = uniqBy(ownBuilds, ({ on }) => on);
  return {
    position,
    seat,
    ship,
    orders,
    builds,
    allowance: left + priceOf(position, seat, orderOf([orders])),
  };
}

/** Only this ship, what it builds and the purse need to be checked. */
export function allows({ position, seat, orders, builds, allowance }: Leeway, changes: Changes): boolean {
  const changed = { ...orders, ...changes };
  const own = orderOf([changed]);
  return (
    checkSortie(position, seat, changed).ok &&
    builds.every((build) => checkBuild(position, seat, build, own).ok) &&
    priceOf(position, seat, own) <= allowance
  );
}

/** Where the ship can end its move, if need be by giving up its salvo. */
export function movesOf(leeway: Leeway): Cell[] {
  const { position, ship, allowance } = leeway;
  return cellsOf(endsOn(allowance, ship, position.options)).filter((to) =>
    allows(leeway, { to, targets: [] }),
  );
}

/**
 * Where the ship can send one missile, with its move and its repair as they are.
 * A menu may ask this of every ship, and `allows` is too slow to try on each of their cells.
 */
export function targetsOf({ position: { options }, ship, orders, allowance }: Leeway): Cell[] {
  const { classes, prices, size } = options;
  const { range, salvo } = classes[ship.class];
  const forFuel = allowance - orders.repair * prices.shield - prices.missile;
  if (salvo === 0 || forFuel < 0) return [];
  const [speed, end] = [speedOn(forFuel, ship, options), orders.to ?? ship.at];
  return cellsWithin(speed + range, [ship.at, end], size).filter(
    (cell) => lengthToFireAt(cell, ship.at, end, range) <= speed,
  );
}
