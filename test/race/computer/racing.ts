import { isDeepStrictEqual } from 'node:util';
import { loadAssets } from '../../../src/cli/assets.js';
import { seededRandom, type Random } from '../../../src/engine/dice.js';
import type { Level, Seat } from '../../../src/engine/rules.js';
import { driver } from '../../../src/games/race/computer/driver.js';
import { readOptions } from '../../../src/games/race/record/options.js';
import type { Options } from '../../../src/games/race/rules/options.js';
import { legalOrders, type Order } from '../../../src/games/race/rules/order.js';
import { carOf, result, type Position } from '../../../src/games/race/rules/position.js';
import { awaited, begin, resolve } from '../../../src/games/race/rules/round.js';

export type Player = (position: Position, seat: Seat, random: Random) => Order;

export const builtInTracks = loadAssets('tracks');

export function optionsOf(written: unknown): Options {
  const options = readOptions(builtInTracks, written, ['0']);
  if (!options.ok) throw new Error(JSON.stringify(options));
  return options.value;
}

/** The most work that a host can make for the driver: every cell of the longest race is in a corner. */
export const hardestRace = {
  mode: 'simulator',
  laps: 10,
  track: { length: 200, corners: Array.from({ length: 33 }, (_, index) => ({ at: 6 * index, arrows: 6 })) },
};

export const computer =
  (level: Level): Player =>
  (position, seat, random) =>
    driver(position, seat, level, random);

export const randomPlayer: Player = (position, seat, random) =>
  random.pick(legalOrders(position.options, carOf(position, seat)));

/** Races to the flag from a grid drawn by lot. Seats are "0", "1", … An illegal order throws. */
export function raceOut(options: Options, players: Player[], seed: string): Position {
  const [dice, random] = [seededRandom(`${seed}:dice`), seededRandom(`${seed}:players`)];
  let position = begin(options, Object.keys(players), dice);
  while (!result(position)) {
    const orders = new Map<Seat, Order>();
    for (const seat of awaited(position)) {
      const order = players[Number(seat)](position, seat, random);
      const isLegal = legalOrders(options, carOf(position, seat)).some((legal) =>
        isDeepStrictEqual(legal, order),
      );
      if (!isLegal)
        throw new Error(`${seed}, round ${position.round}, car ${seat}: ${JSON.stringify(order)}`);
      orders.set(seat, order);
    }
    position = resolve(position, orders, dice).position;
  }
  return position;
}

/** The mean turns that a lone car takes. A retirement throws, as it would look like a quick race. */
export function meanTurns(options: Options, player: Player, races: number): number {
  let turns = 0;
  for (let race = 0; race < races; race++) {
    const { round, cars } = raceOut(options, [player], `alone:${race}`);
    if (cars[0].status !== 'finished') throw new Error(`The car retired from race ${race}`);
    turns += round - 1;
  }
  return turns / races;
}

/** The share of two-car races that `one` wins. */
export function shareWon(options: Options, one: Player, other: Player, races: number): number {
  const ends = Array.from({ length: races }, (_, race) => raceOut(options, [one, other], `duel:${race}`));
  return ends.filter(({ cars }) => cars[0].place === 1).length / races;
}
