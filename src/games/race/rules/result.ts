import { groupBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Result, Seat } from '../../../engine/rules.js';
import type { Options, Team } from './options.js';
import { isRunning, type Car, type Position } from './position.js';

export interface TeamScore extends Team {
  readonly points: number;
}

/** The cars in race order: those with a place, then those running, then the retired, each the furthest first. */
export function classification({ cars }: Position): Car[] {
  const tierOf = (car: Car): number => car.place ?? cars.length + (isRunning(car) ? 1 : 2);
  return cars.toSorted((a, b) => tierOf(a) - tierOf(b) || b.at - a.at || a.lane - b.lane);
}

export function pointsOf({ points }: Options, { place }: Car): number {
  return place === undefined ? 0 : (points[place - 1] ?? 0);
}

/** The most points first; on a tie, the team with the best-placed car. */
export function teamScores(position: Position): TeamScore[] {
  const { options } = position;
  const classified = classification(position);
  const bestOf = (team: Team): number => classified.findIndex(({ seat }) => team.cars.includes(seat));
  const totalOf = (team: Team): number =>
    sumBy(classified, (car) => (team.cars.includes(car.seat) ? pointsOf(options, car) : 0));
  return options.teams
    .map((team) => ({ ...team, points: totalOf(team) }))
    .sort((a, b) => b.points - a.points || bestOf(a) - bestOf(b));
}

export function result(position: Position): Result | null {
  if (position.cars.some(isRunning)) return null;
  const first = position.cars.find(({ place }) => place === 1);
  return { winners: first ? [teamScores(position)[0]?.name ?? first.seat] : [] };
}

export function ranking(position: Position): (readonly Seat[])[] {
  if (position.options.teams.length > 0) return teamScores(position).map(({ cars }) => cars);
  const level = groupBy(classification(position), (car) => [car.place, isRunning(car), car.at].join());
  return Object.values(level).map((cars) => cars.map(({ seat }) => seat));
}
