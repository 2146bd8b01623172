// The enemies that a ship can be told to fire at.
import { sortBy } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { isInZone, straightLine, type Cell } from '../../rules/cells.js';
import { targetsOf } from '../../rules/leeway.js';
import { endCellOf, type Fleet, type Order, type Position } from '../../rules/model.js';
import { endArea, enemiesOf, type Enemy } from '../../rules/reach.js';
import type { ShipContext } from './ship-context.js';

/** Each cell is looked into once, however many ships can hit it. */
export function worthAMissile(position: Position, fleet: Fleet, order: Order): (cell: Cell) => boolean {
  const own = new Set(fleet.ships.map((ship) => endCellOf(ship, order)));
  const areas = enemiesOf(position, fleet.seat).map((enemy) => endArea(enemy, position.options));
  return memoize((cell: Cell) => !own.has(cell) && areas.some((area) => isInZone(cell, area)));
}

/** It does not go through the enemies, since a round may ask it of every ship. */
export function hasEnemyInReach(context: ShipContext): boolean {
  return targetsOf(context).some(context.isWorthAMissile);
}

/** Nearest first. */
export function enemiesInReach(context: ShipContext): Enemy[] {
  const { position, seat, ship, orders, isWorthAMissile } = context;
  const cells = targetsOf(context).filter(isWorthAMissile);
  const enemies = enemiesOf(position, seat).filter((enemy) => {
    const ends = endArea(enemy, position.options);
    return cells.some((cell) => isInZone(cell, ends));
  });
  return sortBy(enemies, [(enemy) => straightLine(orders.to ?? ship.at, enemy.ship.at)]);
}
