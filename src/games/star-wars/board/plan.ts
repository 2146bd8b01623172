// What a private picture says. It is made from the public position and one seat's own order, and nothing else.
import type { Seat } from '../../../engine/rules.js';
import { cellsOf, countCells, isInZone, type Cell } from '../rules/cells.js';
import { findShip, fleetOf, ordersFor, type Order, type Position } from '../rules/model.js';
import { rehearseTurn } from '../rules/resolve.js';
import type { Ship } from '../rules/ships.js';
import { enemyReach, movesOf, targetsOf, threatTo, type Reach } from './reach.js';
import { viewOf, type View } from './view.js';

/** `deadly` is enough missiles to destroy the ship that is picked. */
export type Danger = 'safe' | 'exposed' | 'deadly';

/** The ship that is picked, and the cells that it can move to or hit. */
export interface Focus {
  readonly task: 'move' | 'fire';
  readonly ship: Ship;
  readonly cells: readonly Cell[];
}

interface Enemy extends Reach {
  /** It can hit a cell that the picked ship can move to, or end on one that the picked ship can hit. */
  readonly matters: boolean;
}

/** The board as the order would leave it if nobody else moved and no missile hit. */
export interface Plan extends View {
  readonly seat: Seat;
  readonly focus?: Focus;
  readonly enemies: readonly Enemy[];
  /** The seat's own missiles on each cell. */
  readonly missiles: ReadonlyMap<Cell, number>;
  dangerAt(cell: Cell): Danger;
}

/** `picked` is "move CR1" or "fire CR1". Anything else picks no ship. */
export function planOf(before: Position, seat: Seat, order: Order, picked = ''): Plan {
  const { position: after, events } = rehearseTurn(before, new Map([[seat, order]]));
  const focus = focusOf(before, seat, order, picked);
  const withstands =
    focus?.task === 'move' ? focus.ship.shields + ordersFor(focus.ship.id, order).repair : Infinity;
  return {
    ...viewOf({ before, events, after }),
    seat,
    focus,
    enemies: enemyReach(before, seat).map((enemy) => ({ ...enemy, matters: bearsOn(focus, enemy) })),
    missiles: countCells(order.sorties.flatMap(({ targets }) => targets)),
    dangerAt(cell) {
      const threat = threatTo(cell, before, seat);
      if (threat === 0) return 'safe';
      return threat > withstands ? 'deadly' : 'exposed';
    },
  };
}

function bearsOn(focus: Focus | undefined, enemy: Reach): boolean {
  const { task, cells = [] } = focus ?? {};
  return cells.some((cell) => (task === 'move' ? enemy.canHit(cell) : isInZone(cell, enemy.ends)));
}

function focusOf(position: Position, seat: Seat, order: Order, picked: string): Focus | undefined {
  const [task, id = ''] = picked.split(' ');
  const ship = findShip(fleetOf(position, seat), id);
  if (ship && task === 'move') return { task, ship, cells: cellsOf(movesOf(position, seat, order, ship)) };
  if (ship && task === 'fire') return { task, ship, cells: targetsOf(position, seat, order, ship) };
  return undefined;
}
