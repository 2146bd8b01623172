import { sumBy } from 'es-toolkit/math';
import type { Cell } from '../../rules/cells.js';
import { repeated } from './blocks.js';
import { fail, maxShotsInLine, type Cursor } from './cursor.js';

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
