// What the chaos run's players know of each game: what to order, and how an order looks on a screen.
import type { Random } from '../../src/engine/dice.js';
import type { Message } from '../../src/sandbox/world/model.js';
import { buttonsOf } from '../support/person.js';
import { turnPromptedBy } from './screen.js';

interface Choice {
  readonly text: string;
  /** Tells this order from others, however it is written. */
  readonly sign: string;
  /** The button under the turn's post that gives the same order. */
  readonly button?: string;
}

export interface Game {
  /** For `/game new`. */
  readonly options: Record<string, string>;
  readonly seats: readonly string[];
  readonly firstTurn: number;
  /** `names` are those that the seat has had. `posts` end with the prompt for this order. */
  choose(names: readonly string[], posts: readonly Message[], random: Random): Choice;
  /** The signs of the orders in a text, whether typed, echoed or played. */
  signsIn(text: string): string[];
}

const columns = 'ABCDEFGHIJKL';

/** Each player has a station, which fires four missiles at the empty middle of the board. */
export const starWars: Game = {
  options: { game: 'star-wars', preset: 'skirmish', rules: 'turn limit: 6; budget: 5000' },
  seats: ['Ann', 'Bob'],
  firstTurn: 0,
  choose(names, posts, random) {
    const sightings = new RegExp(`(?:${names.join('|')})\\W+ST1 (?:\\w+→)?([A-L])(\\d+)`, 'g');
    const station = posts.flatMap(({ content }) => [...content.matchAll(sightings)]).at(-1);
    if (!station || turnPromptedBy(posts.at(-1)) === 0) return { text: 'station', sign: 'fleet' };
    const [column, row] = [columns.indexOf(station[1]), Number(station[2])];
    const targets = [1, 2, 3, 4].map(
      (distance) =>
        random.pick([...columns.slice(Math.max(0, column - 4), column + 5)]) +
        (row < 7 ? row + distance : row - distance),
    );
    return { text: `ST1 fire ${targets.join(' ')}`, sign: targets.sort().join(' ') };
  },
  signsIn(text) {
    const salvos = [...text.matchAll(/fires? ((?:[A-L]\d+ ?)+)/g)];
    if (salvos.length > 0) return salvos.map(([, cells]) => cells.trim().split(' ').sort().join(' '));
    return /^\d+ stations?$|^ST1 [A-L]\d+/m.test(text) ? ['fleet'] : [];
  },
};

const stances = /\b(?:Rest|Standard|Brake|Attack|Burst)\b/g;

export const race: Game = {
  options: { game: 'race', preset: 'sprint', rules: 'energy: on' },
  seats: ['Ann', 'Bob', 'Cat'],
  firstTurn: 1,
  choose(names, posts, random) {
    const labels = buttonsOf(posts.at(-1)).map(({ label }) => label);
    // Where drivers have different choices, a button begins with the names of those whom it is for.
    const mine = labels.filter(
      (label) => label.search(stances) === 0 || names.some((name) => label.includes(name)),
    );
    const button = mine.length > 0 ? random.pick(mine) : undefined;
    const [sign] = race.signsIn(button ?? random.pick(['Rest', 'Standard', 'Burst']));
    return { text: sign, sign, button };
  },
  signsIn: (text) => text.match(stances) ?? [],
};
