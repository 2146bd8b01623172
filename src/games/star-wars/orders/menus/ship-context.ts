import type { Choice } from '../../../../engine/presenter.js';
import { allows, leewayOf, type Changes, type Leeway } from '../../rules/leeway.js';
import { orderOf } from '../../rules/model.js';
import { shownId, type Ship } from '../../rules/ships.js';
import { describeShip } from '../echo.js';
import { writeForShip } from '../write.js';
import type { MenuContext } from './choices.js';

/** What one ship's menus are made from. */
export type ShipContext = MenuContext & Leeway;

export function shipContext(menu: MenuContext, ship: Ship): ShipContext {
  return { ...menu, ...leewayOf(menu.position, menu.seat, menu.order, ship, menu.left) };
}

/** The facts that a ship's prompts have. */
export function factsOf({ ship, orders, left, say }: ShipContext): {
  ship: string;
  orders: string;
  left: number;
} {
  return { ship: shownId(ship.id, say.language), orders: describeShip(ship, orders, say), left };
}

/** Order text that changes this ship's orders, and no other's. */
export function textOf({ ship, orders, say }: ShipContext, changes: Changes): string {
  return writeForShip(ship.id, orderOf([{ ...orders, ...changes }]), say.language);
}

/** The choice that makes these changes, if they are legal. */
export function offer(context: ShipContext, changes: Changes, choice: Choice): Choice[] {
  return allows(context, changes) ? [{ ...choice, text: textOf(context, changes) }] : [];
}
