import { noLots, seededRandom, type Random } from '../../../src/engine/dice.js';
import type { Level, Seat } from '../../../src/engine/rules.js';
import { admiral } from '../../../src/games/star-wars/computer/admiral.js';
import { readOptions } from '../../../src/games/star-wars/record/options.js';
import { begin } from '../../../src/games/star-wars/record/position.js';
import { checkOrder } from '../../../src/games/star-wars/rules/checking.js';
import {
  fleetsStillIn,
  pass,
  setUpTurn,
  type Order,
  type Position,
} from '../../../src/games/star-wars/rules/model.js';
import { endingOf, resolveTurn } from '../../../src/games/star-wars/rules/resolve.js';
import { shipClasses, type ShipClass } from '../../../src/games/star-wars/rules/ships.js';

export type Player = (position: Position, seat: Seat, random: Random) => Order;
export type Purchase = Partial<Record<ShipClass, number>>;

const seats = ['Ann', 'Bob', 'Cat'];

export const computer =
  (level: Level): Player =>
  (position, seat, random) =>
    admiral(position, seat, level, random);

/** The player, but starting with one of these fleets, which the rules place. */
export function withFleet(purchases: Purchase[], player: Player): Player {
  return (position, seat, random) => {
    if (position.turn !== setUpTurn) return player(position, seat, random);
    const purchase = random.pick(purchases);
    const builds = shipClasses.flatMap((kind) => Array(purchase[kind] ?? 0).fill({ class: kind }));
    return { ...pass, builds };
  };
}

export function opening(written: unknown, players: number): Position {
  const options = readOptions(written, seats.slice(0, players));
  if (!options.ok) throw new Error(JSON.stringify(options));
  return begin(options.value, seats.slice(0, players), noLots);
}

/** Plays to the end under the real rules. An illegal order throws, as does a game that never ends. */
export function playOut(players: Player[], seed: string, written: unknown = {}): Position {
  const randoms = players.map((_, index) => seededRandom(`${seed}:${index}`));
  let position = opening(written, players.length);
  while (!endingOf(position)) {
    if (position.turn > 1000) throw new Error(`${seed} does not end`);
    const orders = new Map<Seat, Order>();
    for (const { seat } of fleetsStillIn(position)) {
      const index = seats.indexOf(seat);
      const order = players[index](position, seat, randoms[index]);
      const checked = checkOrder(position, seat, order);
      if (!checked.ok) throw new Error(`${seed}, turn ${position.turn}, ${seat}: ${JSON.stringify(checked)}`);
      orders.set(seat, order);
    }
    position = resolveTurn(position, orders).position;
  }
  return position;
}

/** The shares of games that `one` wins, draws and loses, with the seats alternated. */
export function match(one: Player, other: Player, games: number, seed: string) {
  const counts = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < games; game++) {
    const end = playOut(game % 2 === 0 ? [one, other] : [other, one], `${seed}:${game}`);
    const { winners } = endingOf(end)!;
    counts[winners.length > 1 ? 'drawn' : winners[0] === seats[game % 2] ? 'won' : 'lost'] += 1;
  }
  return { won: counts.won / games, drawn: counts.drawn / games, lost: counts.lost / games };
}
