import type { Options, Order, Repair, Sortie } from '../rules/model.js';
import { compareIds, type ShipId } from '../rules/ships.js';
import type { Supply } from './instruction.js';

/** All that one ship is to do. */
export interface ShipOrders extends Sortie {
  /** Units of shield to repair, or 0. */
  readonly repair: number;
}

export function ordersFor(ship: ShipId, order: Order): ShipOrders {
  const sortie = order.sorties.find((one) => one.ship === ship) ?? { ship, targets: [] };
  return { ...sortie, repair: order.repairs.find((one) => one.ship === ship)?.units ?? 0 };
}

/** The ships that have anything to do in any of the orders. */
export function shipsIn(...orders: readonly Order[]): ShipId[] {
  const parts = orders.flatMap(({ sorties, repairs }) => [...sorties, ...repairs]);
  return [...new Set(parts.map(({ ship }) => ship))];
}

export function asOrder({ repair, ...sortie }: ShipOrders): Order {
  return {
    sorties: isActive(sortie) ? [sortie] : [],
    repairs: repair > 0 ? [{ ship: sortie.ship, units: repair }] : [],
    builds: [],
  };
}

/** Without the parts that do nothing, and with the repairs by ship. */
export function tidied({ sorties, repairs, builds }: Order): Order {
  const byShip = (one: Repair, other: Repair): number => compareIds(one.ship, other.ship);
  return {
    sorties: sorties.filter(isActive),
    repairs: repairs.filter(({ units }) => units > 0).sort(byShip),
    builds,
  };
}

export function isActive(sortie: Sortie): boolean {
  return sortie.to !== undefined || sortie.targets.length > 0;
}

export function isIdle(orders: ShipOrders): boolean {
  return !isActive(orders) && orders.repair === 0;
}

export function unitPriceOf(supply: Supply, { prices }: Options): number {
  return { missiles: prices.missile, fuel: prices.fuel, shields: prices.shield }[supply];
}
