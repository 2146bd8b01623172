// The round of the fleet: each ship in turn moves and then fires. A screen with nothing to choose is passed over.
import type { Menu } from '../../../../engine/presenter.js';
import { isIdle } from '../../rules/model.js';
import type { Ship } from '../../rules/ships.js';
import { pageIn, type MenuContext } from './choices.js';
import { fireMenu } from './fire.js';
import { canMove, moveMenu } from './move.js';
import { shipContext, type ShipContext } from './ship-context.js';
import { enemiesMenu, hasWork, repairMenu, shipMenu } from './ship.js';

/** Absent if there is no such menu, or the round is over. */
export function menuOfShip(menu: MenuContext, ship: Ship, kind: string, page?: string): Menu | undefined {
  const context = shipContext(menu, ship);
  switch (kind) {
    case 'pick':
      return firstScreen(context) ?? workScreen(context);
    case 'move':
      return moveScreen(context);
    case 'moved':
      return hasWork(context) ? workScreen(context) : nextShip(menu, ship);
    case 'ship':
      return workScreen(context);
    case 'foes':
      return enemiesMenu(context, pageIn(page));
    case 'aim':
    case 'fire':
      return fireMenu(context, kind) ?? workScreen(context);
    case 'repair':
      return repairMenu(context, pageIn(page));
    case 'next':
      return nextShip(menu, ship);
    case 'before':
      return shipBefore(menu, ship);
    default:
      return undefined;
  }
}

/** The first ship after this one, or the first of all, that has no orders and could have some. */
export function nextShip(menu: MenuContext, after?: Ship): Menu | undefined {
  const { ships } = menu.fleet;
  for (const ship of ships.slice(after ? ships.indexOf(after) + 1 : 0)) {
    const context = shipContext(menu, ship);
    const screen = isIdle(context.orders) ? firstScreen(context) : undefined;
    if (screen) return screen;
  }
  return undefined;
}

/** The last screen of the ship before this one. */
function shipBefore(menu: MenuContext, before: Ship): Menu | undefined {
  const { ships } = menu.fleet;
  for (const ship of ships.slice(0, ships.indexOf(before)).toReversed()) {
    const context = shipContext(menu, ship);
    if (hasWork(context)) return workScreen(context);
    if (canMove(context)) return moveScreen(context);
  }
  return undefined;
}

function firstScreen(context: ShipContext): Menu | undefined {
  if (canMove(context)) return moveScreen(context);
  return hasWork(context) ? workScreen(context) : undefined;
}

function moveScreen(context: ShipContext): Menu {
  return moveMenu(context, topicBefore(context));
}

function workScreen(context: ShipContext): Menu {
  return shipMenu(context, canMove(context) ? `move:${context.ship.id}` : topicBefore(context));
}

function topicBefore({ fleet, ship }: ShipContext): string | undefined {
  return ship === fleet.ships[0] ? undefined : `before:${ship.id}`;
}
