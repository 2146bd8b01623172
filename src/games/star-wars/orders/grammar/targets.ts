import { sumBy } from 'es-toolkit/math';
import { areaBetween, cellAt, columnOf, isOnBoard, lastCell, rowOf, type Cell } from '../../rules/cells.js';
import { fail, maxShotsInLine, type Cursor } from './cursor.js';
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

/** How many missiles, as in "x2", "twice", «по 2 ракеты» or "full salvo". */
export interface Count {
  readonly missiles: number | 'full';
  /** Which cells of a list it is for: the one next to it in the text, each, all together, or it does not say. */
  readonly scope: 'nearest' | 'each' | 'together' | 'unsaid';
}

/** A cell or a block, with the count before or after it. */
export interface Aim {
  readonly cells: readonly Cell[];
  readonly before: Count | undefined;
  readonly after: Count | undefined;
}

export function readCount(cursor: Cursor): Count | undefined {
  return cursor.attempt((): Count | undefined => {
    if (cursor.take('full') ?? (cursor.isAhead(1, 'fire') ? undefined : cursor.take('all'))) {
      cursor.take('missiles', 'fire');
      return { missiles: 'full', scope: 'unsaid' };
    }
    const distributive = cursor.take('upon');
    const sign = cursor.take('multiply');
    const numeral = cursor.take('number')?.numeral;
    if (!numeral || numeral.form === 'ordinal') return undefined;
    const noun = cursor.take('missiles', 'times') ?? (sign ? undefined : cursor.take('multiply'));
    const missiles = numeral.value;
    if (cursor.attempt(() => readEach(cursor)) ?? distributive) return { missiles, scope: 'each' };
    if (sign ?? noun?.kind === 'multiply') return { missiles, scope: 'nearest' };
    return { missiles, scope: noun?.kind === 'missiles' ? 'together' : 'unsaid' };
  });
}

/** "each", "at each cell", «в каждую», «на клетку». */
function readEach(cursor: Cursor): boolean {
  const preposition = cursor.take('at', 'to', 'into', 'upon');
  const [each, cell] = [cursor.take('each'), cursor.take('cells')];
  return each !== undefined || (preposition !== undefined && cell !== undefined && cursor.atPause());
}

/** A cell for each missile. A count also applies to the cells beside it in the list that have none of their own. */
export function targetsOf(aims: readonly Aim[], salvo: number): Cell[] {
  const groups: { cells: Cell[]; count: Count | undefined; open: boolean }[] = [];
  for (const { cells, before, after } of aims) {
    const last = groups.at(-1);
    const count = before ?? after;
    const reachesBack = !before && after?.scope !== 'nearest' && last?.open && !(after && last.count);
    if (last && reachesBack) {
      last.cells.push(...cells);
      last.count ??= after;
      last.open = !after;
    } else {
      groups.push({ cells: [...cells], count, open: !after && before?.scope !== 'nearest' });
    }
  }
  const volleys = groups.map(({ cells, count }) => ({ cells, each: missilesForEach(cells, count, salvo) }));
  const shots = sumBy(volleys, ({ cells, each }) => cells.length * each);
  if (shots > maxShotsInLine) fail('wars-order-too-many-shots', { limit: maxShotsInLine });
  return Array<Cell>().concat(...volleys.map(({ cells, each }) => repeated(cells, each)));
}

function missilesForEach(cells: readonly Cell[], count: Count | undefined, salvo: number): number {
  if (!count) return 1;
  const missiles = count.missiles === 'full' ? salvo : count.missiles;
  if (missiles === 0) fail('wars-order-zero');
  if (cells.length === 1 || count.scope === 'nearest' || count.scope === 'each') return missiles;
  const isOneEach = missiles === cells.length && (count.scope === 'together' || count.missiles === 'full');
  return isOneEach || missiles === 1 ? 1 : fail('wars-order-count-each-target');
}
