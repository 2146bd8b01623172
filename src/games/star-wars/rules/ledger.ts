import { sumBy } from 'es-toolkit/math';
import { mapValues } from 'es-toolkit/object';
import type { Seat } from '../../../engine/rules.js';
import { findShip, fleetOf, type Options, type Order, type Position, type Sortie } from './model.js';
import { routeLength } from './route.js';
import type { Ship, ShipClass } from './ships.js';

/** Everything is paid from one purse, and the ledger shows under these headings where it went (W1). */
export const headings = ['ships', 'fuel', 'missiles', 'shields'] as const;
/** In money, not in missiles or units of fuel. */
export type Spending = Readonly<Record<(typeof headings)[number], number>>;

const nothingSpent: Spending = { ships: 0, fuel: 0, missiles: 0, shields: 0 };

export function totalOf(spending: Spending): number {
  return sumBy(headings, (heading) => spending[heading]);
}

export function sumOfSpending(parts: readonly Spending[]): Spending {
  return mapValues(nothingSpent, (_, heading) => sumBy(parts, (part) => part[heading]));
}

/** What an order costs if all of it is carried out. */
export function costOf(position: Position, seat: Seat, order: Order): Spending {
  const { options } = position;
  const fleet = fleetOf(position, seat);

  function fuelFor(sortie: Sortie): number {
    const ship = findShip(fleet, sortie.ship);
    return ship ? (routeLength(ship, sortie, options) ?? 0) * options.classes[ship.class].fuel : 0;
  }

  return {
    ships: sumBy(order.builds, (build) => options.classes[build.class].cost),
    fuel: sumBy(order.sorties, fuelFor) * options.prices.fuel,
    missiles: sumBy(order.sorties, (sortie) => sortie.targets.length) * options.prices.missile,
    shields: sumBy(order.repairs, (repair) => repair.units) * options.prices.shield,
  };
}

export function priceOf(position: Position, seat: Seat, order: Order): number {
  return totalOf(costOf(position, seat, order));
}

/** The purse, less what the order costs. */
export function leftAfter(position: Position, seat: Seat, order: Order): number {
  return fleetOf(position, seat).budget - priceOf(position, seat, order);
}

/** The price of flying one cell. */
export function fareOf(shipClass: ShipClass, { classes, prices }: Options): number {
  return classes[shipClass].fuel * prices.fuel;
}

/** How far a ship can fly on `money`. */
export function speedOn(money: number, ship: Ship, options: Options): number {
  const { speed } = options.classes[ship.class];
  const fare = fareOf(ship.class, options);
  return fare > 0 ? Math.max(0, Math.min(speed, Math.floor(money / fare))) : speed;
}

/** What a ship costs for a turn at full speed with a full salvo. */
export function upkeepOf(shipClass: ShipClass, options: Options): number {
  const { speed, salvo } = options.classes[shipClass];
  return speed * fareOf(shipClass, options) + salvo * options.prices.missile;
}
