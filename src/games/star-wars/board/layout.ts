import type { Point } from '../../../picture/pen.js';
import { areaBetween, columnOf, rowOf, type Area, type Cell } from '../rules/cells.js';

/** A phone shows the picture at half this width, so the capitals of `labelSize` are a little over 9 high there. */
export const width = 660;
export const labelSize = 27;
/** The columns' letters and the rows' numbers stand below the cells and to their left. */
export const gutter = 28;
export const fieldWidth = width - gutter;
export const headerHeight = 40;
export const margin = 11;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where the cells of an area, which may be the whole board, lie in a picture. */
export interface Grid {
  readonly area: Area;
  /** The lesser of a cell's width and height. */
  readonly pitch: number;
  /** In whole pixels. */
  box(cells: Area | Cell): Box;
  centre(cell: Cell): Point;
}

export function wholeBoard(size: number): Area {
  return { left: 0, bottom: 0, right: size - 1, top: size - 1 };
}

export const columnsIn = ({ left, right }: Area): number => right - left + 1;
export const rowsIn = ({ bottom, top }: Area): number => top - bottom + 1;

export function gridOf(area: Area, top = 0, height = fieldWidth): Grid {
  const [across, down] = [fieldWidth / columnsIn(area), height / rowsIn(area)];
  const x = (column: number): number => gutter + Math.round((column - area.left) * across);
  const y = (row: number): number => top + Math.round((area.top - row) * down);
  return {
    area,
    pitch: Math.min(across, down),
    box(cells) {
      const part = typeof cells === 'string' ? areaBetween(cells, cells) : cells;
      return { left: x(part.left), top: y(part.top), right: x(part.right + 1), bottom: y(part.bottom - 1) };
    },
    centre: (cell) => ({ x: x(columnOf(cell) + 0.5), y: y(rowOf(cell) - 0.5) }),
  };
}

/** As a pen takes a rectangle, drawn in by `inset` on every side. */
export function rectOf({ left, top, right, bottom }: Box, inset = 0): [number, number, number, number] {
  return [left + inset, top + inset, right - left - 2 * inset, bottom - top - 2 * inset];
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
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
