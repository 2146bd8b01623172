// What a race's result is made from.
import { finalResult, type GameResult, type Placing } from '../../../engine/result.js';
import type { Seat } from '../../../engine/rules.js';
import { carOf, ranking, result, type Car, type Position } from './position.js';
import { part } from './round.js';

export const placing: Placing<Position> = {
  part,
  result,
  ranking,
  hasPlace: (position, seat) => carOf(position, seat).place !== undefined,
  teamOf: ({ options }, seat) => options.teams.find(({ cars }) => cars.includes(seat))?.name,
  without,
};

/** R34: the cars of those who left take no place, and the others move up. */
export function without(position: Position, left: readonly Seat[]): Position {
  const lost = position.cars.flatMap(({ seat, place }) => (place && left.includes(seat) ? place : []));
  const cars = position.cars.map(({ place, ...car }): Car => {
    if (left.includes(car.seat)) return { ...car, status: 'retired' };
    return place ? { ...car, place: place - lost.filter((one) => one < place).length } : car;
  });
  return { ...position, cars };
}

/** The result car by car, even in a team race. */
export function driversResult(position: Position, { end, left }: GameResult): GameResult {
  const alone = { ...position, options: { ...position.options, teams: [] } };
  return finalResult(placing, alone, { seats: position.cars.map(({ seat }) => seat), end, left });
}
