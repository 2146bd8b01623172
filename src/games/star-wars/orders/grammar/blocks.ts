import { range } from '../../../../engine/lists.js';
import { cellAt, columnOf, isOnBoard, lastCell, rowOf, type Cell } from '../../cells.js';
import { fail, type Cursor } from './cursor.js';
import type { Term } from './term.js';

/** A cell, or all the cells between two corners, column by column: "G6:I8", "G6..I8", "area G6-I8". */
export function readBlock(cursor: Cursor): Cell[] | undefined {
  const isArea = cursor.take('area') !== undefined;
  if (isArea) cursor.take('from', ':');
  const corner = readBoardCell(cursor);
  if (corner === undefined) return undefined;
  const opposite = cursor.attempt(() => takeLink(cursor, isArea) && readBoardCell(cursor)) ?? corner;
  return blockOf(corner, opposite);
}

export function blockOf(corner: Cell, opposite: Cell): Cell[] {
  return span(columnOf(corner), columnOf(opposite)).flatMap((column) =>
    span(rowOf(corner), rowOf(opposite)).map((row) => cellAt(column, row)),
  );
}

function takeLink(cursor: Cursor, isArea: boolean): Term | undefined {
  if (cursor.peek()?.tokens[0].typed.startsWith('..') && cursor.peek(1)?.tokens[0].joined)
    return cursor.take('.');
  return isArea ? cursor.take(':', '-', 'to') : cursor.take(':');
}

export function readBoardCell(cursor: Cursor): Cell | undefined {
  const cell = cursor.take('cell')?.cell;
  const { size } = cursor.setting.position.options;
  if (cell === undefined || isOnBoard(cell, size)) return cell;
  return fail('wars-off-board', { cell, last: lastCell(size) });
}

function span(one: number, other: number): number[] {
  return range(Math.min(one, other), Math.max(one, other) + 1);
}
