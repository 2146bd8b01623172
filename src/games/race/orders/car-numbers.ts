import type { Seat } from '../../../engine/rules.js';
import type { Position } from '../rules/position.js';

const ordinals = [
  ['1st', 'first', '1-я', 'первая', 'первой', 'первый'],
  ['2nd', 'second', '2-я', 'вторая', 'второй'],
];

/** A team's car also goes by its number: "2", "car 2", «вторая машина». */
export function otherNames({ options }: Position, seat: Seat): string[] {
  const index = options.teams.find(({ cars }) => cars.includes(seat))?.cars.indexOf(seat);
  if (index === undefined) return [];
  const numbers = [String(index + 1), ...(ordinals[index] ?? [])];
  const named = ['car', 'машина', 'машине', 'болид'].flatMap((car) =>
    numbers.flatMap((number) => [`${car} ${number}`, `${number} ${car}`]),
  );
  // "First up, then same" and «первый ход рывок» are lists.
  return [...numbers.filter((number) => number !== 'first' && number !== 'первый'), ...named];
}
