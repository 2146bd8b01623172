/** A cell's name, as in chess: a capital Latin letter from the left and a number from the bottom. */
export type Cell = string;

const letterA = 'A'.charCodeAt(0);

/** Columns and rows are counted from 0, so `cellAt(0, 0)` is A1. */
export function cellAt(column: number, row: number): Cell {
  return `${String.fromCharCode(letterA + column)}${row + 1}`;
}

export function columnOf(cell: Cell): number {
  return cell.charCodeAt(0) - letterA;
}

export function rowOf(cell: Cell): number {
  return Number(cell.slice(1)) - 1;
}

/** Reads a cell's name in either case. The cell may lie beyond the board. */
export function readCell(text: string): Cell | undefined {
  const name = text.trim().toUpperCase();
  return /^[A-Z][1-9]\d?$/.test(name) ? name : undefined;
}

/** The top right corner. */
export function lastCell(size: number): Cell {
  return cellAt(size - 1, size - 1);
}

export function isOnBoard(cell: Cell, size: number): boolean {
  return fits(columnOf(cell), rowOf(cell), size);
}

/** W4: a diagonal step counts as one cell. */
export function distance(from: Cell, to: Cell): number {
  return Math.max(Math.abs(columnOf(from) - columnOf(to)), Math.abs(rowOf(from) - rowOf(to)));
}

/** Unlike the rules' distance, it tells a cell that is dead ahead from one that is off to the side. */
export function straightLine(from: Cell, to: Cell): number {
  return Math.sqrt((columnOf(from) - columnOf(to)) ** 2 + (rowOf(from) - rowOf(to)) ** 2);
}

/** The cells from `left` to `right` and from `bottom` to `top`, row by row from the bottom left. */
export function cellsBetween(left: number, bottom: number, right: number, top: number): Cell[] {
  const cells: Cell[] = [];
  for (let row = bottom; row <= top; row++) {
    for (let column = left; column <= right; column++) cells.push(cellAt(column, row));
  }
  return cells;
}

/** The board's cells that are no further than `reach` from every one of `centres`. */
export function cellsWithin(reach: number, centres: readonly Cell[], size: number): Cell[] {
  const [columns, rows] = [centres.map(columnOf), centres.map(rowOf)];
  const least = (lines: number[]): number => Math.max(0, Math.max(...lines) - reach);
  const most = (lines: number[]): number => Math.min(size - 1, Math.min(...lines) + reach);
  return cellsBetween(least(columns), least(rows), most(columns), most(rows));
}

// prettier-ignore
const compass = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]] as const;

/** Those on the board, clockwise from north. */
export function neighbours(cell: Cell, size: number): Cell[] {
  return compass
    .map(([east, north]) => [columnOf(cell) + east, rowOf(cell) + north] as const)
    .filter(([column, row]) => fits(column, row, size))
    .map(([column, row]) => cellAt(column, row));
}

function fits(column: number, row: number, size: number): boolean {
  return column >= 0 && column < size && row >= 0 && row < size;
}
