import type { z } from 'zod';
import { refuse, type Outcome, type Refusal } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { phrase } from '../../../language/phrase.js';
import { halt, orHalt, untilFault } from '../../../records/fault.js';
import { entries, inAnyCase, readWith, section } from '../../../records/schema.js';
import { trafficOf } from '../rules/move.js';
import { finishOf, lanesAt, sectorAt, type Options } from '../rules/options.js';
import { gears, legalGears } from '../rules/order.js';
import {
  fatalDamage,
  fullEnergy,
  holdsCell,
  isParked,
  statuses,
  type Car,
  type Position,
} from '../rules/position.js';
import { freshCar, startOfRound } from '../rules/round.js';
import { arrowsAt, cellOf, lapsAt } from '../rules/track.js';
import { mostCars } from './options.js';
import { flag, oneOf, whole, wording } from './schema.js';

type WrittenCar = Omit<Car, 'seat'>;

const lastRound = 1_000_000;
const outermostLane = 5;

export function readPosition(written: unknown, options: Options, seats: readonly Seat[]): Outcome<Position> {
  const schema = section({
    round: whole(1, lastRound).default(1),
    cars: entries(writtenCar(options), {
      nameOf: (name) => inAnyCase(name.trim(), seats),
      unknown: ({ key }) => phrase('race-unknown-car', { name: key.trim(), seats }),
    }),
  });
  return untilFault(() => {
    const { round, cars } = orHalt(readWith(schema, written, wording));
    return startOfRound(options, round, carsOf(cars, options, seats));
  });
}

export function writePosition({ round, cars }: Position): unknown {
  return { round, cars: Object.fromEntries(cars.map(({ seat, ...car }) => [seat, car])) };
}

function writtenCar(options: Options): z.ZodType<WrittenCar> {
  const { track, mode } = options;
  return section({
    at: whole(-track.length, finishOf(options) + track.length),
    lane: whole(0, outermostLane).optional(),
    status: oneOf(statuses).optional(),
    wait: whole(0, 1).optional(),
    energy: whole(0, fullEnergy).optional(),
    gear: whole(0, gears.length).optional(),
    damage: whole(0, fatalDamage).optional(),
    laps: whole(0, options.laps).optional(),
    mayPit: flag.optional(),
    place: whole(1, mostCars).optional(),
  }).transform(({ at, wait, laps, ...given }) => ({
    at,
    ...freshCar,
    ...given,
    wait: (wait ?? given.status === 'off') ? 1 : 0,
    laps: (mode === 'simulator' ? laps : undefined) ?? Math.min(options.laps, lapsAt(track, at)),
  }));
}

function carsOf(written: ReadonlyMap<Seat, WrittenCar>, options: Options, seats: readonly Seat[]): Car[] {
  const cars: Car[] = [];
  for (const [seat, fields] of written) {
    const car = { seat, ...fields };
    const fault = faultInCar(options, car) ?? sharedCell(options, car, cars);
    if (fault) orHalt(fault, ['cars', seat]);
    cars.push(car);
  }
  const places = cars.flatMap(({ place }) => place ?? []).sort((a, b) => a - b);
  if (places.some((place, index) => place !== index + 1))
    halt(refuse('race-bad-places', { places }, ['cars']));
  return seats.map(
    (seat) => cars.find((car) => car.seat === seat) ?? halt(refuse('race-missing-car', { seat }, ['cars'])),
  );
}

function sharedCell({ track }: Options, car: Car, others: readonly Car[]): Refusal | undefined {
  const holder = holdsCell(car) ? trafficOf(track, others)(car) : undefined;
  return (
    holder && refuse('race-shared-cell', { seats: [holder.seat, car.seat], cell: cellOf(track, car.at) })
  );
}

/** Why no race could leave a car in this state, if none could. The path is the car's field at fault. */
function faultInCar(options: Options, car: Car): Refusal | undefined {
  const { seat, status, place } = car;
  if ((status === 'finished') !== (place !== undefined)) return refuse('race-place-and-finish', { seat });
  if (status === 'finished' || (status === 'retired' && options.mode === 'simulator')) return undefined;
  const ofMode = options.mode === 'simulator' ? inSimulator(options, car) : outsideSimulator(car);
  return ofMode ?? inAnyMode(options, car);
}

function inAnyMode(options: Options, car: Car): Refusal | undefined {
  const { seat, at, lane, status, wait, energy } = car;
  const [cell, finish] = [cellOf(options.track, at), finishOf(options)];
  if (lane >= lanesAt(options, at)) return refuse('race-no-such-lane', { seat, cell, lane }, ['lane']);
  if (at >= finish && status !== 'off') return refuse('race-past-finish', { seat, finish }, ['at']);
  const sector = status === 'pit' ? 'pit' : 'crash';
  if (isParked(car) && sectorAt(options, car) !== sector) {
    return refuse('race-not-on-sector', { seat, status, sector, cell }, ['status']);
  }
  if (!isParked(car) && wait !== Number(status === 'off')) {
    return refuse('race-bad-wait', { seat, status, wait }, ['wait']);
  }
  if (!options.energy && energy !== fullEnergy) return refuse('race-energy-unused', { seat }, ['energy']);
  return undefined;
}

function outsideSimulator(car: Car): Refusal | undefined {
  const isOffTrack = ['off', 'garage', 'retired'].includes(car.status);
  const key = isOffTrack ? 'status' : (['gear', 'damage', 'mayPit'] as const).find((field) => car[field]);
  return key && refuse('race-simulator-only', { seat: car.seat, key, value: String(car[key]) }, [key]);
}

function inSimulator({ track }: Options, car: Car): Refusal | undefined {
  const { seat, at, lane, status, gear, damage, laps, mayPit } = car;
  if (damage === fatalDamage) return refuse('race-must-be-retired', { seat, damage }, ['damage']);
  // A lap's damage may bar the gear that the car is in, but never the one below it.
  if (legalGears(car).length === 0) return refuse('race-gear-too-high', { seat, gear, damage }, ['gear']);
  if (status === 'off' && gear > 0) return refuse('race-must-stand', { seat, status }, ['gear']);
  if (status === 'off' && arrowsAt(track, at)?.arrows !== lane + 1) {
    return refuse('race-off-elsewhere', { seat }, ['status']);
  }
  if (![0, 1].includes(laps - lapsAt(track, at)))
    return refuse('race-bad-laps', { seat, at, laps }, ['laps']);
  if (mayPit && (status !== 'racing' || laps === 0)) return refuse('race-bad-may-pit', { seat }, ['mayPit']);
  return undefined;
}
