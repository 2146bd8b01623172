// Choosing the cell where a ship ends.
import { sortBy } from 'es-toolkit/array';
import { seededRandom } from '../../../../engine/dice.js';
import { cellsWithin, distance, distanceTo, straightLine, type Area, type Cell } from '../../rules/cells.js';
import type { Ship } from '../../rules/ships.js';
import { fewestChoices, preferring, type Course, type Obstacle } from './intent.js';
import type { Worksheet } from './worksheet.js';

export type Steering = { readonly end: Cell } | { readonly obstacle: Obstacle };

interface Lookout {
  readonly sheet: Worksheet;
  /** What the ship is to fire at once its move is known. */
  readonly targets: readonly Area[];
  readonly isSafe: (cell: Cell) => boolean;
}

export function steer(ship: Ship, course: Course, lookout: Lookout): Steering {
  const { sheet, isSafe } = lookout;
  if (course.kind === 'hopeless') return course;
  if (course.kind === 'exact') {
    if (course.end !== ship.at && sheet.missilesOn(course.end) > 0) return { obstacle: 'own-fire' };
    const open = openTo(ship, [course.end], sheet);
    return 'obstacle' in open ? open : course;
  }

  const { classes, size } = sheet.position.options;
  const furthest = Math.min(classes[ship.class].speed, course.cells ?? Infinity);
  const goal = goalOf(course, sheet);
  const isUseful = (cell: Cell): boolean =>
    goal ? gap(cell, goal) === 0 || gap(cell, goal) < gap(ship.at, goal) : cell !== ship.at;
  const isFree = (cell: Cell): boolean =>
    sheet.shipsOn(cell) === Number(cell === sheet.endOf(ship)) && sheet.missilesOn(cell) === 0;
  const useful = cellsWithin(furthest, [ship.at], size).filter((cell) => isUseful(cell) && isFree(cell));
  const open = openTo(ship, useful, sheet);
  if ('obstacle' in open) return open;

  const cells = preferring(open, (end) => keepsTargets(ship, end, lookout));
  const best = goal ? closest(ship, cells, goal) : preferring(cells, isSafe);
  return { end: seededRandom(`${course.secret}:${ship.id}:move`).pick(best) };
}

function goalOf(course: Course, sheet: Worksheet): Cell | undefined {
  if (course.kind === 'follow') return sheet.endOf(course.leader);
  return course.kind === 'approach' ? course.goal : undefined;
}

/** Those of the cells that suit the ship's other orders, and the purse. */
function openTo(ship: Ship, cells: readonly Cell[], sheet: Worksheet): Cell[] | { obstacle: Obstacle } {
  const { targets } = sheet.sortieOf(ship);
  const open = cells.filter((to) => sheet.allows(ship, { to, targets }));
  if (open.length > 0) return open;
  if (cells.length === 0) return { obstacle: 'no-way' };
  return { obstacle: cells.some((to) => sheet.canFly(ship, { to, targets })) ? 'fuel' : 'tied' };
}

/** Some cell of the way to `end` has a part of each target in range (W9). */
function keepsTargets(ship: Ship, end: Cell, { sheet, targets }: Lookout): boolean {
  const { speed, range } = sheet.position.options.classes[ship.class];
  const leg = (cell: Cell, area: Area): number => Math.max(0, distanceTo(cell, area) - range);
  return targets.every((area) => leg(ship.at, area) + leg(end, area) <= speed);
}

/** How far a cell is from being beside the goal. Ships that share a cell are hit by the same missile. */
function gap(cell: Cell, goal: Cell): number {
  return Math.abs(distance(cell, goal) - 1);
}

/** The cells nearest to the goal, and then least out of the way. */
function closest(ship: Ship, cells: readonly Cell[], goal: Cell): readonly Cell[] {
  const ways = cells.map((cell) => ({
    cell,
    gap: gap(cell, goal),
    length: straightLine(ship.at, cell) + straightLine(cell, goal),
  }));
  return sortBy(ways, ['gap', 'length'])
    .slice(0, fewestChoices)
    .map(({ cell }) => cell);
}
