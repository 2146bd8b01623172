import type { Seat } from '../../engine/rules.js';
import {
  findShip,
  fleetOf,
  headings,
  type Order,
  type Position,
  type Sortie,
  type Spending,
} from './model.js';
import { shortestRoute } from './route.js';

export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

export function totalOf(spending: Spending): number {
  return sumOf(headings, (heading) => spending[heading]);
}

/** What an order costs if all of it is carried out. */
export function costOf(position: Position, seat: Seat, order: Order): Spending {
  const { options } = position;
  const fleet = fleetOf(position, seat);

  function fuelFor(sortie: Sortie): number {
    const ship = findShip(fleet, sortie.ship);
    return ship ? (shortestRoute(ship, sortie, options)?.length ?? 0) * options.classes[ship.class].fuel : 0;
  }

  return {
    ships: sumOf(order.builds, (build) => options.classes[build.class].cost),
    fuel: sumOf(order.sorties, fuelFor) * options.prices.fuel,
    missiles: sumOf(order.sorties, (sortie) => sortie.targets.length) * options.prices.missile,
    shields: sumOf(order.repairs, (repair) => repair.units) * options.prices.shield,
  };
}
