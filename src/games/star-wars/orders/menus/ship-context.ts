import { uniqBy } from 'es-toolkit/array';
import type { Choice } from '../../../../engine/presenter.js';
import { checkBuild, checkSortie } from '../../rules/checking.js';
import { priceOf } from '../../rules/ledger.js';
import { orderOf, ordersFor, type Build, type ShipOrders } from '../../rules/model.js';
import { shownId, type Ship } from '../../rules/ships.js';
import { describeShip } from '../echo.js';
import { writeForShip } from '../write.js';
import type { MenuContext } from './choices.js';

export type Changes = Partial<ShipOrders>;

/** What one ship's menus are made from. */
export interface ShipContext extends MenuContext {
  readonly ship: Ship;
  readonly orders: ShipOrders;
  /** The builds that are placed beside this ship, which its move may leave behind. */
  readonly builds: readonly Build[];
  /** What its orders may cost, with those of the other ships as they are. */
  readonly allowance: number;
}

export function shipContext(menu: MenuContext, ship: Ship): ShipContext {
  const { position, seat, order, left } = menu;
  const orders = ordersFor(ship.id, order);
  const ownBuilds = order.builds.filter(({ station }) => station === ship.id);
  const builds = uniqBy(ownBuilds, ({ on }) => on);
  return { ...menu, ship, orders, builds, allowance: left + priceOf(position, seat, orderOf([orders])) };
}

/** The facts that a ship's prompts have. */
export function factsOf({ ship, orders, left, say }: ShipContext): {
  ship: string;
  orders: string;
  left: number;
} {
  return { ship: shownId(ship.id, say.language), orders: describeShip(ship, orders, say), left };
}

/** The rest of the order is legal already, so only this ship, what it builds and the purse are checked. */
export function allows(
  { position, seat, orders, builds, allowance }: ShipContext,
  changes: Changes,
): boolean {
  const changed = { ...orders, ...changes };
  const own = orderOf([changed]);
  return (
    checkSortie(position, seat, changed).ok &&
    builds.every((build) => checkBuild(position, seat, build, own).ok) &&
    priceOf(position, seat, own) <= allowance
  );
}

/** Order text that changes this ship's orders, and no other's. */
export function textOf({ ship, orders, say }: ShipContext, changes: Changes): string {
  return writeForShip(ship.id, orderOf([{ ...orders, ...changes }]), say.language);
}

/** The choice that makes these changes, if they are legal. */
export function offer(context: ShipContext, changes: Changes, choice: Choice): Choice[] {
  return allows(context, changes) ? [{ ...choice, text: textOf(context, changes) }] : [];
}
