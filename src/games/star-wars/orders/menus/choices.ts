import { uniq } from 'es-toolkit/array';
import type { Choice } from '../../../../engine/presenter.js';
import type { Seat } from '../../../../engine/rules.js';
import type { Say } from '../../../../language/phrase.js';
import type { Cell } from '../../rules/cells.js';
import type { Fleet, Order, Position } from '../../rules/model.js';

/** What every menu is made from. */
export interface MenuContext {
  readonly position: Position;
  readonly seat: Seat;
  readonly fleet: Fleet;
  readonly order: Order;
  /** The purse, less what `order` costs. */
  readonly left: number;
  /** The column whose cells are asked for, if one has been picked. */
  readonly column: string | undefined;
  readonly say: Say;
}

const pageSize = 60;
/** About as many as a phone shows without scrolling. With "back", they also fit in one list of 25. */
const mostCellsAtOnce = 24;

export function back({ say }: MenuContext, opens: string): Choice {
  return { key: 'back', label: say('wars-order-menu-back'), opens };
}

/** One page of a long list, and a choice that leads round to the next. */
export function paged({ say }: MenuContext, choices: Choice[], topic: string, written = ''): Choice[] {
  const pages = Math.ceil(choices.length / pageSize);
  if (pages <= 1) return choices;
  const page = /^\d+$/.test(written) ? Number(written) % pages : 0;
  const next = (page + 1) % pages;
  const label = say('wars-order-menu-page', { page: next + 1, pages });
  const shown = choices.slice(page * pageSize, (page + 1) * pageSize);
  return [...shown, { key: 'page', label, opens: `${topic}:${next}` }];
}

/** A few cells are offered at once. Of many, the column is picked first, and `topic:COLUMN` has its cells. */
export function cellChoices(
  { column, say }: MenuContext,
  cells: readonly Cell[],
  topic: string,
  choiceOf: (cell: Cell) => Choice,
): Choice[] {
  const letters = uniq(cells.map((cell) => cell.charAt(0))).sort();
  const inColumn = (letter: string): Cell[] => cells.filter((cell) => cell.startsWith(letter));
  if (column !== undefined && letters.includes(column)) return inColumn(column).map(choiceOf);
  if (cells.length <= mostCellsAtOnce) return letters.flatMap(inColumn).map(choiceOf);
  return letters.map((letter) => {
    const [first = '', ...others] = inColumn(letter);
    const label = say('wars-order-menu-column', { letter, cells: [first, ...others.slice(-1)].join('–') });
    return { key: `column:${letter}`, label, opens: `${topic}:${letter}` };
  });
}
