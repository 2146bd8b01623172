import { cellAt, cellsBetween, columnOf, readCell, rowOf, type Cell } from './cells.js';

/** A home zone: a block of cells, with columns and rows counted from 0 and all four edges inside it. */
export interface Zone {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

/** W6, in seat order. */
export function defaultZones(size: number, seats: number): Zone[] {
  const last = size - 1;
  if (seats === 2) return [0, size - 3].map((bottom) => ({ left: 0, bottom, right: last, top: bottom + 2 }));
  const block = (left: number, bottom: number): Zone => ({ left, bottom, right: left + 3, top: bottom + 3 });
  return [block(0, 0), block(size - 4, 0), block(Math.floor((size - 4) / 2), size - 4)];
}

/** Reads two opposite corners, as in `A1:P3`. */
export function readZone(text: string): Zone | undefined {
  const [one, other, ...more] = text.split(':').map(readCell);
  if (one === undefined || other === undefined || more.length > 0) return undefined;
  const [columns, rows] = [[one, other].map(columnOf), [one, other].map(rowOf)];
  return {
    left: Math.min(...columns),
    bottom: Math.min(...rows),
    right: Math.max(...columns),
    top: Math.max(...rows),
  };
}

export function zoneName({ left, bottom, right, top }: Zone): string {
  return `${cellAt(left, bottom)}:${cellAt(right, top)}`;
}

export function isInZone(cell: Cell, { left, bottom, right, top }: Zone): boolean {
  const [column, row] = [columnOf(cell), rowOf(cell)];
  return column >= left && column <= right && row >= bottom && row <= top;
}

/** Row by row from the bottom left. */
export function cellsOfZone({ left, bottom, right, top }: Zone): Cell[] {
  return cellsBetween(left, bottom, right, top);
}

export function overlap(one: Zone, other: Zone): boolean {
  return (
    one.left <= other.right && other.left <= one.right && one.bottom <= other.top && other.bottom <= one.top
  );
}

/** W7: the zone's cell with the fewest of the player's ships, then the most central, lowest and leftmost. */
export function placeInZone(zone: Zone, ownShips: readonly Cell[], size: number): Cell {
  const centre = (size - 1) / 2;
  const crowd = (cell: Cell): number => ownShips.filter((at) => at === cell).length;
  const offCentre = (cell: Cell): number => (columnOf(cell) - centre) ** 2 + (rowOf(cell) - centre) ** 2;
  // The cells come lowest and leftmost first, so a tie keeps the earlier one.
  return cellsOfZone(zone).reduce((best, cell) =>
    (crowd(cell) - crowd(best) || offCentre(cell) - offCentre(best)) < 0 ? cell : best,
  );
}
