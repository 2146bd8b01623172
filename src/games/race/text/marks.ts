// The mark that tells each car and team from the others, in pictures and in text.
import type { Side } from '../../../engine/result.js';
import type { Seat } from '../../../engine/rules.js';
import { lookOf, shownName, withMark, type MarkedName } from '../../../language/names.js';
import type { Say } from '../../../language/phrase.js';
import type { Position } from '../rules/position.js';

/** A car, or a team with its cars. */
type Entry = Pick<Side, 'name' | 'seats'>;

interface Marks {
  /** A letter, since a number would be taken for a cell's. Team-mates have their team's letter, and 1 or 2. */
  ofCar(seat: Seat): string;
  ofEntry(entry: Entry): string;
  /** Which team the car is in, or which car it is if there are no teams. Counted from 0. */
  indexOf(seat: Seat): number;
}

const spareLetters = 'ABCDEFGHJKLMNPRSTUVWXYZ';

export function marksOf({ cars, options: { teams } }: Position): Marks {
  const entries = teams.length > 0 ? teams : cars.map(({ seat }) => ({ name: seat, cars: [seat] }));
  const letters = lettersFor(entries.map(({ name }) => name));
  const indexOf = (seat: Seat): number => entries.findIndex((entry) => entry.cars.includes(seat));
  const letterOf = (seat: Seat): string => letters[indexOf(seat)] ?? '';
  const ofCar = (seat: Seat): string => {
    const team = teams[indexOf(seat)];
    return team ? `${letterOf(seat)}${team.cars.indexOf(seat) + 1}` : letterOf(seat);
  };
  return { ofCar, indexOf, ofEntry: ({ seats: [seat = '', mate] }) => (mate ? letterOf(seat) : ofCar(seat)) };
}

export function markedName(position: Position, entry: Entry, say: Say): MarkedName {
  return { mark: marksOf(position).ofEntry(entry), name: shownName(entry.name, say) };
}

/** "[A] Ann": a name as it stands in a sentence. */
export function label({ mark, name }: MarkedName): string {
  return withMark({ mark: `[${mark}]`, name });
}

export type Labels = (seat: Seat) => string;

export function labelsOf(position: Position, say: Say): Labels {
  const marks = marksOf(position);
  return (seat) => label({ mark: marks.ofCar(seat), name: shownName(seat, say) });
}

/** Each name's initial, unless an earlier name has that or its twin: then another of its letters, or a spare one. */
function lettersFor(names: readonly string[]): (string | undefined)[] {
  const letters = names.map((): string | undefined => undefined);
  const taken = new Set<string>();
  const take = (index: number, choices: readonly string[]): void => {
    const letter = letters[index] ?? choices.find((choice) => !taken.has(lookOf(choice)));
    letters[index] = letter;
    if (letter) taken.add(lookOf(letter));
  };
  const choices = names.map(lettersIn);
  for (const [index, own] of choices.entries()) take(index, own.slice(0, 1));
  for (const [index, own] of choices.entries()) take(index, [...own, ...Array.from(spareLetters)]);
  return letters;
}

/** Its initials first. Accents are dropped, as they are too small to see on a car. */
function lettersIn(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();
  const words: string[] = plain.match(/[A-ZА-ЯЄІ]+/gu) ?? [];
  return Array.from([...words.map((word) => word.charAt(0)), ...words].join(''));
}
