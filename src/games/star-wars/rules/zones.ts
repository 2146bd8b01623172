import { minBy } from 'es-toolkit/array';
import {
  areaBetween,
  cellAt,
  cellsOf,
  columnOf,
  distanceTo,
  readCell,
  rowOf,
  type Area,
  type Cell,
} from './cells.js';

/** Where a player's first ships and new stations appear. */
export type Zone = Area;

/** W6: three rows at each end for two players, or a 4 × 4 block each for three. In seat order. */
export function defaultZones(size: number, seats: number): Zone[] {
  const last = size - 1;
  if (seats === 2) return [0, size - 3].map((bottom) => ({ left: 0, bottom, right: last, top: bottom + 2 }));
  const block = (left: number, bottom: number): Zone => ({ left, bottom, right: left + 3, top: bottom + 3 });
  return [block(0, 0), block(size - 4, 0), block(Math.floor((size - 4) / 2), size - 4)];
}

/** Reads two opposite corners, as in `A1:P3`. */
export function readZone(text: string): Zone | undefined {
  const [one, other, ...more] = text.split(':').map(readCell);
  return one === undefined || other === undefined || more.length > 0 ? undefined : areaBetween(one, other);
}

export function zoneName({ left, bottom, right, top }: Zone): string {
  return `${cellAt(left, bottom)}:${cellAt(right, top)}`;
}

export function overlap(one: Zone, other: Zone): boolean {
  return (
    one.left <= other.right && other.left <= one.right && one.bottom <= other.top && other.bottom <= one.top
  );
}

/** W7: the zone's cell with the fewest of the player's ships, then the most central, lowest and leftmost. */
export function placeInZone(zone: Zone, size: number, ships: ReadonlyMap<Cell, number> = new Map()): Cell {
  const centre = (size - 1) / 2;
  const offCentre = (cell: Cell): number => (columnOf(cell) - centre) ** 2 + (rowOf(cell) - centre) ** 2;
  // One more ship outweighs any distance. The cells come lowest and leftmost first, and a tie keeps the earlier.
  const best = minBy(cellsOf(zone), (cell) => (ships.get(cell) ?? 0) * size ** 2 + offCentre(cell));
  return best ?? cellAt(zone.left, zone.bottom);
}

export function isInZone(cell: Cell, zone: Zone): boolean {
  return distanceTo(cell, zone) === 0;
}
