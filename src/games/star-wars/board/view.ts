import type { Cell } from '../cells.js';
import type { Position, Route } from '../model.js';
import type { Ship } from '../ships.js';
import type { Side } from './sides.js';

/** A ship, or its wreck, with what has just befallen it. */
export interface Piece extends Ship {
  readonly side: Side;
  readonly route?: Route;
  readonly hits?: number;
  /** Units of shield. */
  readonly repaired?: number;
  readonly isNew?: boolean;
  readonly isWreck?: boolean;
}

/** The missiles that one ship sends to one cell. */
export interface Fire {
  readonly side: Side;
  readonly from: Cell;
  readonly at: Cell;
  readonly missiles: number;
}

/** All that a board shows, whether of a turn that was played or of one that is being ordered. */
export interface View {
  readonly title: string;
  readonly note: string;
  /** Gives the board's size, the zones and each side's figures. */
  readonly position: Position;
  readonly pieces: readonly Piece[];
  readonly fire: readonly Fire[];
}

export function byCell<Item extends { readonly at: Cell }>(items: readonly Item[]): Map<Cell, Item[]> {
  const cells = new Map<Cell, Item[]>();
  for (const item of items) cells.set(item.at, [...(cells.get(item.at) ?? []), item]);
  return cells;
}
