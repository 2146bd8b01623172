import { range } from 'es-toolkit/math';
import { topMenu, type Choice, type Pad } from '../../../../engine/presenter.js';
import type { Seat } from '../../../../engine/rules.js';
import type { Say } from '../../../../language/phrase.js';
import { columnOf, rowOf, stepFrom, type Area, type Cell } from '../../rules/cells.js';
import type { Fleet, Order, Position } from '../../rules/model.js';
import { allowsSuggest } from '../intents/suggestion.js';

/** What every menu is made from. */
export interface MenuContext {
  readonly position: Position;
  readonly seat: Seat;
  readonly fleet: Fleet;
  readonly order: Order;
  /** False until the player has ordered anything, even a pass. */
  readonly isSaved: boolean;
  /** The purse, less what `order` costs. */
  readonly left: number;
  /** An enemy can end on the cell, and none of the fleet does: "fire at" aims at no other. */
  readonly isWorthAMissile: (cell: Cell) => boolean;
  readonly say: Say;
}

const pageSize = 60;

export function back({ say }: MenuContext, opens: string): Choice {
  return { key: 'previous', label: say('wars-order-menu-back'), opens, isBack: true };
}

export function toFleet({ say }: MenuContext): Choice {
  return { key: 'fleet', label: say('wars-order-menu-to-fleet'), opens: topMenu };
}

/** Empty where a house rule switches Suggest off. */
export function suggestion({ position, isSaved, say }: MenuContext): Choice[] {
  const suggest = { key: 'suggest', label: say('wars-order-menu-suggest'), text: 'suggest' };
  return allowsSuggest(position.options) ? [{ ...suggest, tone: isSaved ? undefined : 'main' }] : [];
}

/**
 * A turn's first screen has Suggest, whichever it is. It must not begin its row: Ready takes that place on the next
 * screen, and a double tap would confirm a turn unseen.
 */
export function firstSuggestion(context: MenuContext): Choice[] {
  return context.isSaved ? [] : suggestion(context);
}

/** The number of the page that a topic asks for, from 0. */
export function pageIn(written = ''): number {
  return /^\d+$/.test(written) ? Number(written) : 0;
}

/** One page of a long list, and a choice that leads round to the next. */
export function paged({ say }: MenuContext, choices: Choice[], topic: string, wanted: number): Choice[] {
  const pages = Math.ceil(choices.length / pageSize);
  if (pages <= 1) return choices;
  const page = wanted % pages;
  const next = (page + 1) % pages;
  const label = say('wars-order-menu-page', { page: next + 1, pages });
  const shown = choices.slice(page * pageSize, (page + 1) * pageSize);
  return [...shown, { key: 'page', label, opens: `${topic}:${next}` }];
}

/** What tapping a cell does. It is absent where the cell cannot be chosen. */
type CellAction = (cell: Cell) => Omit<Choice, 'key' | 'label'> | undefined;

/** An area as the board shows it. Any of it that lies off the board is drawn as dots. */
export function padRows({ position }: MenuContext, area: Area, actionOn: CellAction): Pad['rows'] {
  return range(area.top, area.bottom - 1, -1).map((row) =>
    range(area.left, area.right + 1).map((column) => {
      const cell = stepFrom('A1', column, row, position.options.size);
      if (cell === undefined) return '·';
      const does = actionOn(cell);
      return does ? { key: cell, label: cell, ...does } : cell;
    }),
  );
}

/** The square of cells within `reach`, whether or not they are on the board. */
export function fullSquare(cell: Cell, reach: number): Area {
  const [column, row] = [columnOf(cell), rowOf(cell)];
  return { left: column - reach, bottom: row - reach, right: column + reach, top: row + reach };
}
