import { areaBetween, cellAt, columnOf, isOnBoard, lastCell, rowOf, type Cell } from '../../rules/cells.js';
import { fail, type Cursor } from './cursor.js';
import type { Term } from './terms.js';

/** A cell, or all the cells between two corners, column by column: "G6:I8", "G6..I8", "area G6-I8". */
export function readBlock(cursor: Cursor): Cell[] | undefined {
  const isArea = cursor.take('area') !== undefined;
  if (isArea) cursor.take('from', ':');
  const corner = readBoardCell(cursor);
  if (corner === undefined) return undefined;
  const opposite = cursor.attempt(() => takeLink(cursor, isArea) && readBoardCell(cursor)) ?? corner;
  return blockOf(corner, opposite);
}

/** The cells along a row or a column: "E8-I8", "E8 through I8". Each dash of "E8-E10-G10" begins another. */
export function readRun(cursor: Cursor, isAfterFrom: boolean): Cell[] | undefined {
  const first = readBoardCell(cursor);
  if (first === undefined) return undefined;
  const run = [first];
  const takeDash = (): Term | undefined =>
    isAfterFrom && run.length === 1 ? cursor.take('-', 'via', 'to', 'upon') : cursor.take('-', 'via');
  for (const end of cursor.repeat(() => takeDash() && readBoardCell(cursor))) {
    const from = run.at(-1) ?? first;
    if (columnOf(from) !== columnOf(end) && rowOf(from) !== rowOf(end)) fail('wars-order-dash-in-targets');
    const cells = blockOf(from, end);
    run.push(...(cells[0] === from ? cells : cells.toReversed()).slice(1));
  }
  return run.length > 1 ? run : undefined;
}

export function blockOf(corner: Cell, opposite: Cell): Cell[] {
  const { left, bottom, right, top } = areaBetween(corner, opposite);
  const cells: Cell[] = [];
  for (let column = left; column <= right; column++) {
    for (let row = bottom; row <= top; row++) cells.push(cellAt(column, row));
  }
  return cells;
}

/** Each cell so many times over, as "x2" asks. */
export function repeated(cells: readonly Cell[], times: number): readonly Cell[] {
  return times === 1 ? cells : Array<Cell>().concat(...cells.map((cell) => Array<Cell>(times).fill(cell)));
}

function takeLink(cursor: Cursor, isArea: boolean): Term | undefined {
  if (cursor.peek()?.tokens[0].typed.startsWith('..') && cursor.peek(1)?.tokens[0].joined)
    return cursor.take('.');
  return isArea ? cursor.take(':', '-', 'to') : cursor.take(':');
}

export function readBoardCell(cursor: Cursor): Cell | undefined {
  const cell = cursor.take('cell')?.cell;
  const { size } = cursor.options;
  if (cell === undefined || isOnBoard(cell, size)) return cell;
  return fail('wars-off-board', { cell, last: lastCell(size) });
}
