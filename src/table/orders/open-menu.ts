// A game's menu, as a phone shows it. A pad that is too large is folded: one tap picks a part of it, and a second a
// cell. The part's number follows the game's topic, as in `move:FT1@4`.
import { chunk, minBy, range } from 'es-toolkit';
import { choicesOf, type Choice, type Menu, type Pad, type Tap } from '../../engine/presenter.js';
import type { Say } from '../../language/phrase.js';
import type { Match } from '../match.js';
import type { SeatState } from './player-orders.js';
import { savedOrder } from './saved-order.js';

export interface ShownMenu extends Menu {
  readonly topic: string;
  /** Each choice of its pad is a part of the game's. */
  readonly isFolded?: boolean;
}

type Rows = Pad['rows'];

/** The cells that are shown each way. */
const side = 5;
/** Parts overlap, so that a tap which is only near the cell finds it. Four of them cover the largest pad. */
const [longestStride, mostParts] = [3, 4];

export function menuOf(match: Match, seat: SeatState, topic: string, say: Say): ShownMenu {
  const saved = savedOrder(match, seat);
  return shownMenu(topic, (asked) => match.presenter.menu(match.position, seat.name, saved, asked, say));
}

/** The game's menu with a pad of at most 5 × 5: its own, the part that the topic names, or else a choice of parts. */
export function shownMenu(topic: string, menuOn: (topic: string) => Menu): ShownMenu {
  const [asked = '', written] = topic.split('@');
  const part = Number(written);
  const menu = { topic: asked, ...menuOn(asked) };
  if (!menu.pad) return menu;
  const { rows, shortcuts = [] } = menu.pad;
  const parts = partsOf(rows);
  const all = parts.flat();
  // A menu that was posted by an earlier release may offer any cell.
  const base = { ...menu, unlisted: choicesOf(menu) };
  if (all.length === 1) return { ...base, pad: { rows } };

  const shown = all[part];
  if (!shown) {
    const openers = all.map((one, number) => opener(one, number, menu.topic));
    return { ...base, pad: { rows: chunk(openers, all.length / parts.length), shortcuts }, isFolded: true };
  }
  const within = (choice: Choice): Choice =>
    choice.samePad ? { ...choice, opens: `${choice.opens ?? ''}@${part}` } : choice;
  return {
    ...base,
    topic: `${menu.topic}@${part}`,
    pad: { rows: shown.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : within(cell)))) },
    actions: menu.actions?.map((row) =>
      row.map((choice) => (choice.isBack ? { ...choice, opens: menu.topic } : within(choice))),
    ),
  };
}

/** The game's own topic, whichever part of the pad is shown. */
export function wholeTopic({ topic }: ShownMenu): string {
  return topic.replace(/@.*/, '');
}

/** What is tapped to make a choice: on a folded pad, first the part that has it nearest to its middle. */
export function labelsFor({ menu, choice }: Tap): string[] {
  const parts = menu.pad ? partsOf(menu.pad.rows).flat() : [];
  const offCentre = (part: Rows): number => {
    const down = part.findIndex((row) => row.includes(choice));
    const row = part[down] ?? [];
    return Math.hypot(down - (part.length - 1) / 2, row.indexOf(choice) - (row.length - 1) / 2);
  };
  const holders = parts.length > 1 ? parts.filter((part) => part.flat().includes(choice)) : [];
  const nearest = minBy(holders, offCentre);
  return [...(nearest ? [nameOfPart(nearest)] : []), choice.label];
}

function partsOf(rows: Rows): Rows[][] {
  return startsAlong(rows.length).map((top) =>
    startsAlong(rows[0]?.length ?? 0).map((left) =>
      rows.slice(top, top + side).map((row) => row.slice(left, left + side)),
    ),
  );
}

function startsAlong(length: number): number[] {
  const spare = Math.max(0, length - side);
  const strides = Math.min(mostParts - 1, Math.ceil(spare / longestStride));
  return range(strides + 1).map((stride) => Math.round((stride * spare) / Math.max(1, strides)));
}

/** A part goes by the name of the cell in its middle. */
function nameOfPart(part: Rows): string {
  const middleOf = <Item>(items: readonly Item[]): Item | undefined => items[Math.floor(items.length / 2)];
  const middle = middleOf(middleOf(part) ?? []) ?? '';
  return `${typeof middle === 'string' ? middle : middle.label}…`;
}

function opener(part: Rows, number: number, topic: string): Choice | string {
  const label = nameOfPart(part);
  const isOpen = part.flat().some((cell) => typeof cell !== 'string');
  return isOpen ? { key: `@${number}`, label, opens: `${topic}@${number}` } : label;
}
