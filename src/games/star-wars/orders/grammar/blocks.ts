import { cellAt, columnOf, isOnBoard, rowOf, type Cell } from '../../cells.js';
import { fail, type Cursor } from './cursor.js';

/** A cell, or all the cells between two corners, column by column: "G6:I8". */
export function readBlock(cursor: Cursor): Cell[] | undefined {
  const corner = readCell(cursor);
  if (corner === undefined) return undefined;
  const opposite = cursor.attempt(() => cursor.take(':') && readCell(cursor)) ?? corner;
  return span(columnOf(corner), columnOf(opposite)).flatMap((column) =>
    span(rowOf(corner), rowOf(opposite)).map((row) => cellAt(column, row)),
  );
}

function readCell(cursor: Cursor): Cell | undefined {
  const cell = cursor.take('cell')?.cell;
  const { size } = cursor.setting.position.options;
  if (cell === undefined || isOnBoard(cell, size)) return cell;
  return fail('wars-off-board', { cell, last: cellAt(size - 1, size - 1) });
}

function span(one: number, other: number): number[] {
  return Array.from({ length: Math.abs(one - other) + 1 }, (_, index) => Math.min(one, other) + index);
}
