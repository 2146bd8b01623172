import { loadAssets } from '../../src/cli/assets.js';
import { seededRandom } from '../../src/engine/dice.js';
import { race } from '../../src/games/race/index.js';
import { valueOf } from '../records/outcomes.js';

export const tracks = loadAssets('tracks');
export const game = race(tracks);
export const { rules, presenter, lobby } = game;

export { en, inBothLanguages, ru, valueOf, reasonOf } from '../records/outcomes.js';

export const everyMode = Object.entries({
  simple: {},
  energy: { energy: true },
  lanes: { mode: 'lanes' },
  'lanes with energy': { mode: 'lanes', energy: true },
  simulator: { mode: 'simulator' },
});

/** On a bare track of 30 cells, unless the options give another. */
export function positionOf(options, cars) {
  const seats = Object.keys(cars);
  const read = valueOf(rules.readOptions({ track: { length: 30 }, ...options }, seats));
  return valueOf(rules.readPosition({ cars }, read, seats));
}

export const seatsFor = (cars: number) => Array.from({ length: cars }, (_, index) => `Car ${index + 1}`);

/** A whole race, as a scene for each step. `choose` gives each awaited car's order. */
export function playRace(options, cars: number, seed: string, choose) {
  const [seats, dice] = [seatsFor(cars), seededRandom(seed)];
  const scenes = [];
  let before = rules.begin(valueOf(rules.readOptions(options, seats)), seats, dice);
  while (!rules.result(before)) {
    const orders = new Map(rules.awaited(before).map((seat) => [seat, choose(before, seat)]));
    const { position: after, events } = rules.resolve(before, orders, dice);
    scenes.push({ before, events, after });
    before = after;
  }
  return scenes;
}
