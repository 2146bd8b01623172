import { sumBy } from 'es-toolkit/math';
import { fail, joiners, type Cursor } from './cursor.js';
import type { Kind } from './term.js';

export interface Offset {
  readonly east: number;
  readonly north: number;
}

const compass = new Map<Kind, Offset>([
  ['north', { east: 0, north: 1 }],
  ['northEast', { east: 1, north: 1 }],
  ['east', { east: 1, north: 0 }],
  ['southEast', { east: 1, north: -1 }],
  ['south', { east: 0, north: -1 }],
  ['southWest', { east: -1, north: -1 }],
  ['west', { east: -1, north: 0 }],
  ['northWest', { east: -1, north: 1 }],
]);

export const directions = [...compass.keys()];

export interface Steps extends Offset {
  /** It says how far, and not only which way. */
  readonly counted: boolean;
}

interface Leg {
  readonly heading: Offset;
  readonly cells: number | undefined;
}

/** "3 right", «вверх на 2 клетки», "up-left 2", "2 up and 1 right". A lone direction is one cell. */
export function readSteps(cursor: Cursor): Steps | undefined {
  const legs: Leg[] = [];
  const readNext = (): Leg | undefined => {
    if (legs.length > 0) cursor.skip(...joiners);
    return readLeg(cursor);
  };
  for (const leg of cursor.repeat(readNext)) legs.push(leg);
  if (legs.length === 0) return undefined;
  // "2 up and right" may be two cells along the diagonal, or two up and one right.
  if (new Set(legs.map((leg) => leg.cells === undefined)).size > 1) fail('wars-order-count-each-leg');
  const along = (axis: keyof Offset): number =>
    sumBy(legs, ({ heading, cells = 1 }) => heading[axis] * cells);
  return { east: along('east'), north: along('north'), counted: legs[0]?.cells !== undefined };
}

function readLeg(cursor: Cursor): Leg | undefined {
  const slants = cursor.skip('diagonally');
  const before = readCells(cursor);
  slants.push(...cursor.skip('diagonally'));
  cursor.take('to');
  if (cursor.is('forward', 'back')) fail('wars-order-which-way');
  const heading = readDirection(cursor);
  slants.push(...cursor.skip('diagonally'));
  if (slants.length > 0 && !(heading?.east && heading.north)) fail('wars-order-which-way');
  return heading && { heading, cells: before ?? readCells(cursor) };
}

function readCells(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    cursor.take('to', 'at', 'upon', 'multiply');
    const cells = cursor.cardinal();
    const noun = cursor.take('cells');
    return !cursor.is('missiles', 'shields', 'times') && (cells ?? (noun && 1));
  });
}

function readDirection(cursor: Cursor): Offset | undefined {
  const take = (): Offset | undefined => compass.get(cursor.take(...directions)?.kind ?? 'unknown');
  const first = take();
  if (!first) return undefined;
  const diagonal = cursor.attempt(() => {
    cursor.take('-');
    const second = take();
    if (!second) return undefined;
    const sum = { east: first.east + second.east, north: first.north + second.north };
    return Math.abs(sum.east) === 1 && Math.abs(sum.north) === 1 && sum;
  });
  return diagonal ?? first;
}
