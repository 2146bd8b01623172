import { seededDice, seededRandom } from '../../../src/engine/dice.js';
import { driver } from '../../../src/games/race/computer/driver.js';
import { safeOrder } from '../../../src/games/race/computer/safe.js';
import type { Options } from '../../../src/games/race/rules/options.js';
import { carOf, isRunning } from '../../../src/games/race/rules/position.js';
import { awaited, begin, resolve } from '../../../src/games/race/rules/round.js';

/**
 * Car "0" races hard computers at the pace of rounds, and the hard computer answers whenever its player is asked.
 * A seed gives the same grid, and the same dice in each round, with `always safe` and without.
 */
export function raceAsked(options: Options, cars: number, seed: string, isSafe: boolean) {
  const seats = Array.from({ length: cars }, (_, seat) => String(seat));
  const tally = { prompts: 0, rounds: 0, unasked: 0, unaskedMishaps: 0 };
  let position = begin(options, seats, seededRandom(seed));
  while (isRunning(carOf(position, '0'))) {
    const random = seededRandom(`${seed}:${position.round}`);
    const orders = new Map(awaited(position).map((seat) => [seat, driver(position, seat, 'hard', random)]));
    const safe = isSafe && orders.has('0') ? safeOrder(position, '0') : undefined;
    const isUnasked = safe?.ok === true;
    if (isUnasked) orders.set('0', safe.value);
    else if (orders.has('0')) tally.prompts += 1;

    position = resolve(position, orders, seededDice(seed, position.round, 0)).position;
    const { wait, status } = carOf(position, '0');
    tally.rounds += 1;
    tally.unasked += Number(isUnasked);
    tally.unaskedMishaps += Number(isUnasked && (wait > 0 || status === 'retired'));
  }
  const { place, status } = carOf(position, '0');
  return { ...tally, place: place ?? cars, retired: Number(status === 'retired') };
}
