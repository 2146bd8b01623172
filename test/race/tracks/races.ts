import { seededRandom } from '../../../src/engine/dice.js';
import { playRace, rules } from '../helpers.js';

/** A whole race between computer drivers, as a scene for each step. */
export function computerRace(options, cars: number, seed: string) {
  const thought = seededRandom(`thought ${seed}`);
  return playRace(options, cars, `dice ${seed}`, (position, seat) =>
    rules.computer(position, seat, 'hard', thought),
  );
}
