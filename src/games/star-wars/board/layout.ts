import type { Point } from '../../../picture/pen.js';
import { columnOf, rowOf, type Cell } from '../rules/cells.js';

/** A phone shows the picture 400 wide, so lettering of 21 here is 8 there. */
export const width = 1040;
export const margin = 40;
export const headerHeight = 68;
export const gridTop = headerHeight + margin;
export const gridWidth = width - 2 * margin;

export interface Grid {
  readonly size: number;
  /** A cell's width. */
  readonly pitch: number;
  /** The whole pixel at which a column begins. */
  left(column: number): number;
  /** The whole pixel at which a row begins; rows are counted from the bottom. */
  top(row: number): number;
  centre(cell: Cell): Point;
}

export function gridOf(size: number): Grid {
  const pitch = gridWidth / size;
  const left = (column: number): number => margin + Math.round(column * pitch);
  const top = (row: number): number => gridTop + Math.round((size - 1 - row) * pitch);
  const centre = (cell: Cell): Point => ({ x: left(columnOf(cell) + 0.5), y: top(rowOf(cell) - 0.5) });
  return { size, pitch, left, top, centre };
}

export function shifted({ x, y }: Point, east: number, south: number): Point {
  return { x: x + east, y: y + south };
}

/** In radians clockwise from north. */
export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, from.y - to.y);
}

export function along(from: Point, heading: number, length: number): Point {
  return shifted(from, Math.sin(heading) * length, -Math.cos(heading) * length);
}

export function letteringSize({ pitch }: Grid): number {
  return Math.round(Math.max(21, pitch * 0.36));
}

/** The top left corner of a cell, where its hits, repairs or new ships are marked. */
export function tagPlace(grid: Grid, cell: Cell): Point {
  const [size, half] = [letteringSize(grid), grid.pitch / 2];
  return shifted(grid.centre(cell), size * 0.5 - half, size * 0.34 - half);
}
