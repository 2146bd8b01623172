import type { Outcome } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { untilFault } from '../../../records/fault.js';
import type { Field } from '../../../records/schema.js';
import { finishOf, type Options } from '../rules/options.js';
import { gears } from '../rules/order.js';
import { fatalDamage, fullEnergy, holdsCell, statuses, type Car, type Position } from '../rules/position.js';
import { freshCar, startOfRound } from '../rules/round.js';
import { trafficOf } from '../rules/route.js';
import { cellOf, lapsAt } from '../rules/track.js';
import { impossibility } from './impossible.js';
import { mostCars, seatIn } from './options.js';
import { entriesOf, fieldsOf, flag, oneOf, reject, root, whole, within } from './schema.js';

const carKeys = [
  'at',
  'lane',
  'status',
  'wait',
  'energy',
  'gear',
  'damage',
  'laps',
  'mayPit',
  'place',
] as const;
const lastRound = 1_000_000;
const outermostLane = 5;

export function readPosition(written: unknown, options: Options, seats: readonly Seat[]): Outcome<Position> {
  return untilFault(() => {
    const fields = fieldsOf(root(written), ['round', 'cars']);
    const round = fields.optional('round', whole(1, lastRound)) ?? 1;
    return startOfRound(
      options,
      round,
      fields.required('cars', (cars) => carsIn(cars, options, seats)),
    );
  });
}

export function writePosition({ round, cars }: Position): unknown {
  return { round, cars: Object.fromEntries(cars.map(({ seat, ...car }) => [seat, car])) };
}

function carsIn(field: Field, options: Options, seats: readonly Seat[]): Car[] {
  const cars: Car[] = [];
  for (const [name, inner] of entriesOf(field)) {
    const seat = seatIn({ ...inner, value: name }, seats);
    if (cars.some((car) => car.seat === seat)) reject(inner, 'record-repeated-key', { key: name });
    const car = carIn(inner, options, seat);
    const holder = holdsCell(car) && trafficOf(options.track, cars)(car);
    if (holder)
      reject(inner, 'race-shared-cell', { seats: [holder.seat, seat], cell: cellOf(options.track, car.at) });
    cars.push(car);
  }
  const places = cars.flatMap(({ place }) => place ?? []).sort((a, b) => a - b);
  if (places.some((place, index) => place !== index + 1)) reject(field, 'race-bad-places', { places });
  return seats.map(
    (seat) => cars.find((car) => car.seat === seat) ?? reject(field, 'race-missing-car', { seat }),
  );
}

function carIn(field: Field, options: Options, seat: Seat): Car {
  const { track } = options;
  const fields = fieldsOf(field, carKeys);
  const at = fields.required('at', whole(-track.length, finishOf(options) + track.length));
  const status = fields.optional('status', oneOf(statuses)) ?? freshCar.status;
  const waits = fields.optional('wait', (wait) => whole(0, 1)(wait) === 1) ?? status === 'off';
  const laps = fields.optional('laps', whole(0, options.laps));
  const place = fields.optional('place', whole(1, mostCars));
  const car: Car = {
    seat,
    at,
    lane: fields.optional('lane', whole(0, outermostLane)) ?? freshCar.lane,
    status,
    wait: waits ? 1 : 0,
    energy: fields.optional('energy', whole(0, fullEnergy)) ?? freshCar.energy,
    gear: fields.optional('gear', whole(0, gears.length)) ?? freshCar.gear,
    damage: fields.optional('damage', whole(0, fatalDamage)) ?? freshCar.damage,
    laps: (options.mode === 'simulator' ? laps : undefined) ?? Math.min(options.laps, lapsAt(track, at)),
    mayPit: fields.optional('mayPit', flag) ?? freshCar.mayPit,
    ...(place && { place }),
  };
  if ((status === 'finished') !== (place !== undefined)) reject(field, 'race-place-and-finish', { seat });
  const fault = impossibility(options, car);
  return fault ? reject(within(field, fault.key), fault.reason, { seat, ...fault.facts }) : car;
}
