// A cell is too small for a hull, an id and shields that a phone can show, so ships borrow from empty cells.
import { groupBy, minBy } from 'es-toolkit/array';
import { clamp, range } from 'es-toolkit/math';
import { cellsOf, columnOf, isInZone, rowOf, type Area, type Cell } from '../rules/cells.js';
import { middleOf, type Box, type Grid } from './layout.js';
import type { Piece } from './view.js';

/** The ships on one cell, and the room in which to draw them. */
export interface Berth {
  readonly cell: Cell;
  readonly all: readonly Piece[];
  /** Wrecks are shown only where no ship is left. */
  readonly shown: readonly Piece[];
  readonly room: Box;
  /** Where ships that share the cell are listed, if there is space for it nearby. */
  readonly list?: Box;
  /** One's own that are aimed at the cell, in a private picture. */
  readonly missiles?: number;
}

/** The room that shows a ship best. */
const ample = { across: 51, down: 63 };
/** One ship in a list. */
export const entry = { across: 76, down: 26 };
const longestList = 6;
/** In cells, from a shared cell to its list. */
const furthestList = 3;

/** `reserved` cells have something else to show, and are never borrowed from. */
export function berthsOf(grid: Grid, pieces: readonly Piece[], reserved: Iterable<Cell> = []): Berth[] {
  const byCell = Object.entries(groupBy(pieces, ({ at }) => at)).filter(([at]) => isInZone(at, grid.area));
  const taken = new Set([...reserved, ...byCell.map(([cell]) => cell)]);
  const isFree = (area: Area): boolean =>
    isInside(area, grid.area) && cellsOf(area).every((cell) => !taken.has(cell));

  const berths = byCell.map(([cell, all]) => {
    const afloat = all.filter(({ isWreck }) => !isWreck);
    return { cell, all, shown: afloat.length > 0 ? afloat : all, room: roomOf(grid, cell, isFree) };
  });
  const isOpen = (box: Box): boolean => berths.every(({ room }) => !meet(room, box));
  return berths.map((berth) => {
    const ships = berth.shown.length;
    const list =
      ships > 1 && ships <= longestList ? placeList(grid, berth.cell, ships, isFree, isOpen) : undefined;
    if (!list) return berth;
    for (const cell of cellsOf(list.cells)) taken.add(cell);
    return { ...berth, list: list.box };
  });
}

/** Two ships never borrow the same part of a cell: one takes its top, the other its foot. */
function roomOf(grid: Grid, cell: Cell, isFree: (area: Area) => boolean): Box {
  const { left, top, right, bottom } = grid.box(cell);
  const [column, row] = [columnOf(cell), rowOf(cell)];
  const isClear = (north: number): boolean =>
    isFree({ left: column, right: column, bottom: row + north, top: row + north });
  // A ship at a corner may borrow the cell between, from above or below.
  const isFlankClear = (east: number): boolean =>
    isFree({
      left: column + east,
      right: column + east,
      bottom: Math.max(row - 1, grid.area.bottom),
      top: Math.min(row + 1, grid.area.top),
    });

  const lack = ample.down - (bottom - top);
  const below = isClear(-1) ? Math.round(clamp(lack, 0, grid.pitch * 0.5)) : 0;
  const above = isClear(1) ? Math.round(clamp(lack - below, 0, grid.pitch * 0.36)) : 0;
  const aside = (east: number): number =>
    isFlankClear(east) ? Math.round(Math.max(0, ample.across - (right - left)) / 2) : 0;
  return { left: left - aside(-1), top: top - above, right: right + aside(1), bottom: bottom + below };
}

/** The free cells that are nearest to a shared one and hold its list, clear of the room that ships have borrowed. */
function placeList(
  grid: Grid,
  cell: Cell,
  ships: number,
  isFree: (area: Area) => boolean,
  isOpen: (box: Box) => boolean,
): { cells: Area; box: Box } | undefined {
  const own = grid.box(cell);
  const [across, down] = [entry.across, ships * entry.down + 6];
  const columns = Math.ceil(across / (own.right - own.left));
  const rows = Math.ceil(down / (own.bottom - own.top));
  const starts = (line: number, span: number): number[] =>
    range(line - furthestList - span + 1, line + furthestList + 1);
  const spaces = starts(columnOf(cell), columns).flatMap((left) =>
    starts(rowOf(cell), rows).map((bottom) => ({
      left,
      bottom,
      right: left + columns - 1,
      top: bottom + rows - 1,
    })),
  );

  const { x, y } = grid.centre(cell);
  const places = spaces.filter(isFree).map((cells) => {
    const middle = middleOf(grid.box(cells));
    const [left, top] = [Math.round(middle.x - across / 2), Math.round(middle.y - down / 2)];
    const box = { left, top, right: left + across, bottom: top + down };
    return { cells, box, way: Math.hypot(middle.x - x, middle.y - y) };
  });
  return minBy(
    places.filter(({ box }) => isOpen(box)),
    ({ way }) => way,
  );
}

function meet(one: Box, other: Box): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

function isInside(inner: Area, { left, bottom, right, top }: Area): boolean {
  return inner.left >= left && inner.right <= right && inner.bottom >= bottom && inner.top <= top;
}
