import { straightLine, type Cell } from '../rules/cells.js';
import type { Fleet, Position } from '../rules/model.js';

/** The cell itself if there are no others. */
export function nearest(cell: Cell, others: readonly Cell[]): Cell {
  let [best, least] = [cell, Infinity];
  for (const other of others) {
    const length = straightLine(cell, other);
    if (length < least) [best, least] = [other, length];
  }
  return best;
}

/** Each once, however many ships share it. */
export function enemyCells({ fleets }: Position, fleet: Fleet): Cell[] {
  return [...new Set(fleets.flatMap((other) => (other === fleet ? [] : other.ships.map(({ at }) => at))))];
}
