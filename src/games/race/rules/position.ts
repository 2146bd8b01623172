import type { Seat } from '../../../engine/rules.js';
import type { Options } from './options.js';
import type { Spot } from './track.js';

export const statuses = ['racing', 'pit', 'crashed', 'off', 'garage', 'finished', 'retired'] as const;
type Status = (typeof statuses)[number];

export const fullEnergy = 10;
export const fatalDamage = 5;

/** The spot of a car that is off or in the garage is where it will rejoin. */
export interface Car extends Spot {
  readonly seat: Seat;
  readonly status: Status;
  /** 1 if it has a turn still to miss. */
  readonly wait: 0 | 1;
  readonly energy: number;
  readonly gear: number;
  readonly damage: number;
  /** Laps completed. One more than `at` implies for a car that has rejoined behind the line. */
  readonly laps: number;
  readonly mayPit: boolean;
  readonly place?: number;
}

export interface Position {
  readonly options: Options;
  readonly round: number;
  /** In seat order. */
  readonly cars: readonly Car[];
  /** The cars yet to take their turn in this round, in order of play. Empty once the race is over. */
  readonly toMove: readonly Seat[];
}

export function carOf({ cars }: Position, seat: Seat): Car {
  const car = cars.find((candidate) => candidate.seat === seat);
  if (!car) throw new RangeError(`There is no car called ${seat}`);
  return car;
}

export function isRunning({ status }: Car): boolean {
  return status !== 'finished' && status !== 'retired';
}

export function isParked({ status }: Car): boolean {
  return status === 'pit' || status === 'crashed';
}

export function holdsCell(car: Car): boolean {
  return car.status === 'racing' || isParked(car);
}

/** Whether the car's next turn is one that takes an order. */
export function makesMove({ status, wait }: Car): boolean {
  return wait === 0 && (status === 'racing' || status === 'pit');
}

/** The lap that a car is on, or was on when its race ended. */
export function lapOf({ laps }: Car, options: Options): number {
  return Math.min(options.laps, laps + 1);
}
