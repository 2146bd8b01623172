import { uniq } from 'es-toolkit/array';
import type { Build, Order, ShipOrders, Sortie } from '../rules/model.js';
import { compareIds, type ShipId } from '../rules/ships.js';

/** The ships that have anything to do in any of the orders. */
export function shipsIn(...orders: readonly Order[]): ShipId[] {
  return uniq(orders.flatMap(({ sorties, repairs }) => [...sorties, ...repairs].map(({ ship }) => ship)));
}

/** Without the parts that do nothing, and with the repairs by ship. */
export function orderOf(ships: readonly ShipOrders[], builds: readonly Build[] = []): Order {
  return {
    sorties: ships
      .filter(isActive)
      .map(({ ship, to, targets }) => (to === undefined ? { ship, targets } : { ship, to, targets })),
    repairs: ships
      .filter(({ repair }) => repair > 0)
      .map(({ ship, repair }) => ({ ship, units: repair }))
      .sort((one, other) => compareIds(one.ship, other.ship)),
    builds,
  };
}

export function isActive(sortie: Sortie): boolean {
  return sortie.to !== undefined || sortie.targets.length > 0;
}

export function isIdle(orders: ShipOrders): boolean {
  return !isActive(orders) && orders.repair === 0;
}
