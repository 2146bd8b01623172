// Both games, played under awkward names.
import { seededRandom } from '../../src/engine/dice.js';
import { finalResult } from '../../src/engine/result.js';
import { starWars } from '../../src/games/star-wars/index.js';
import { renamed } from '../../src/table/privacy/alias.js';
import { game as race, playRace, seatsFor } from '../race/helpers.js';
import { randomGame } from '../star-wars/random-game.js';

export const awkwardNames = [
  'Sam',
  'Sam 🚀',
  'S\u0430m',
  'Kai 山田',
  'Kai 田中',
  '山田太郎',
  'Γιώργος',
  '\u3164',
  'محمد',
  'W'.repeat(32),
  '山'.repeat(32),
  '👩‍👩‍👧🇯🇵1️⃣🏎️'.repeat(2),
  '@'.repeat(32),
  'Щедрый Шумахер Жужжащий-Младший',
  'Émile',
  'Emile',
];

function finished(game, turns, seats: string[]) {
  const position = turns.at(-1).after;
  return { game, seats, turns, position, result: finalResult(game.rules, position, { seats, left: [] }) };
}

export function battleOf(names: string[], seed: number) {
  const { seats, scenes } = randomGame(seed);
  const aliases = seats.map((seat, index) => [seat, names[index]] as const);
  const turns = scenes.map(({ before, events, after }) => renamed({ before, events, after }, aliases));
  return finished(starWars, turns, names.slice(0, seats.length));
}

export function raceOf(names: string[], options = {}, seed = 'names') {
  const random = seededRandom(seed);
  const drive = (position, seat) => race.rules.computer(position, seat, 'easy', random);
  const turns = playRace({ laps: 1, ...options }, names.length, seed, drive);
  const aliases = seatsFor(names.length).map((seat, index) => [seat, names[index]] as const);
  return finished(race, renamed(turns, aliases), names);
}

/** With two cars for each name, called as a lobby calls them. */
export function teamRaceOf(names: string[], options = {}, seed = 'names') {
  const cars = names.flatMap((name) => [`${name} 1`, `${name} 2`]);
  const seats = seatsFor(cars.length);
  const teams = Object.fromEntries(names.map((name, index) => [name, seats.slice(2 * index, 2 * index + 2)]));
  return raceOf(cars, { ...options, teams }, seed);
}
