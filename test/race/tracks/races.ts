import { assetShelf } from '../../../src/cli/shelf.js';
import { seededRandom } from '../../../src/engine/random.js';
import { race } from '../../../src/games/race/index.js';

export const builtIn = assetShelf('tracks');
const { rules } = race(builtIn);

export function valueOf(outcome) {
  if (!outcome.ok) throw new Error(JSON.stringify(outcome.reason));
  return outcome.value;
}

export function positionOf(options, cars, round = 5) {
  const seats = Object.keys(cars);
  return valueOf(rules.readPosition({ round, cars }, valueOf(rules.readOptions(options, seats)), seats));
}

/** A whole race between computer drivers, as a scene for each step. */
export function playRace(options, seats, seed, level = 'hard') {
  const [dice, thought] = [seededRandom(`dice ${seed}`), seededRandom(`thought ${seed}`)];
  const scenes = [];
  let before = rules.begin(valueOf(rules.readOptions(options, seats)), seats, dice);
  while (!rules.result(before)) {
    const orders = rules.awaited(before).map((seat) => [seat, rules.computer(before, seat, level, thought)]);
    const { position: after, events } = rules.resolve(before, new Map(orders), dice);
    scenes.push({ before, events, after });
    before = after;
  }
  return scenes;
}
