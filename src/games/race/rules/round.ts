import { shuffle, type Dice } from '../../../engine/dice.js';
import type { Part, Seat } from '../../../engine/rules.js';
import type { Event, RaceStep } from './event.js';
import { trafficOf } from './move.js';
import { hasChoices, type Options } from './options.js';
import { defaultOrder, legalOrders, type Order } from './order.js';
import { carOf, fullEnergy, holdsCell, isRunning, makesMove, type Car, type Position } from './position.js';
import { cellOf, cornerOver } from './track.js';
import { takeTurn } from './turn.js';

export const freshCar = {
  lane: 0,
  status: 'racing',
  wait: 0,
  energy: fullEnergy,
  gear: 0,
  damage: 0,
  laps: 0,
  mayPit: false,
} as const;

export function begin(options: Options, seats: readonly Seat[], lots: Dice): Position {
  const grid = shuffle(seats, lots);
  const cars = seats.map((seat) => ({ seat, at: -1 - grid.indexOf(seat), ...freshCar }));
  return startOfRound(options, 1, cars);
}

export function startOfRound(options: Options, round: number, cars: readonly Car[]): Position {
  return { options, round, cars, toMove: orderOfPlay(options, cars) };
}

export function part(position: Position, seat: Seat): Part {
  const { options, toMove } = position;
  const car = carOf(position, seat);
  if (!isRunning(car)) return 'out';
  if (!toMove.includes(seat) || !makesMove(car)) return 'idle';
  const hasRollButton = !hasChoices(options);
  return hasRollButton || legalOrders(options, car).length > 1 ? 'chooses' : 'forced';
}

export function awaited(position: Position): Seat[] {
  const due = position.options.pace === 'turns' ? position.toMove.slice(0, 1) : position.toMove;
  return due.filter((seat) => part(position, seat) === 'chooses');
}

/** Plays out the round, or at pace `turns` as far as the next car that has a choice to make. */
export function resolve(start: Position, orders: ReadonlyMap<Seat, Order>, dice: Dice): RaceStep {
  let position = start;
  const events: Event[] = [];
  for (const seat of start.toMove) {
    const mustAsk = start.options.pace === 'turns' && events.length > 0 && part(position, seat) === 'chooses';
    if (mustAsk) return { position, events };
    const step = playTurn(position, seat, orders.get(seat), dice);
    position = step.position;
    events.push(...step.events);
  }
  return endRound({ position, events });
}

/** One car's turn, leaving the round open. */
function playTurn(position: Position, seat: Seat, given: Order | undefined, dice: Dice): RaceStep {
  const { options, cars, toMove } = position;
  const mover = carOf(position, seat);
  const order = orderFor(options, mover, given);
  const others = cars.filter((car) => car !== mover);
  const road = { options, traffic: trafficOf(options.track, others), dice };
  const { car, incidents } = takeTurn(road, mover, order, nextPlace(cars));
  return {
    position: {
      ...position,
      cars: cars.with(cars.indexOf(mover), car),
      toMove: toMove.filter((next) => next !== seat),
    },
    events: [{ seat, ...(order && { order }), incidents }],
  };
}

function orderFor(options: Options, car: Car, given: Order | undefined): Order | undefined {
  if (!makesMove(car)) return undefined;
  const order = given ?? defaultOrder(options, car);
  if (!order) throw new Error(`${car.seat} has a gear to choose, and no order`);
  return order;
}

function nextPlace(cars: readonly Car[]): number {
  return cars.filter(({ status }) => status === 'finished').length + 1;
}

function endRound({ position: { options, round, cars }, events }: RaceStep): RaceStep {
  const [last, another] = cars.filter(isRunning);
  const place = nextPlace(cars);
  if (!last || another || place === 1) return { position: startOfRound(options, round + 1, cars), events };
  const placed: Car = { ...last, status: 'finished', place, wait: 0, mayPit: false };
  return {
    position: startOfRound(options, round + 1, cars.with(cars.indexOf(last), placed)),
    events: [...events, { seat: last.seat, incidents: [{ kind: 'placed', place }] }],
  };
}

/** `cars` is in seat order, which settles the last ties. */
function orderOfPlay(options: Options, cars: readonly Car[]): Seat[] {
  return cars
    .filter(isRunning)
    .sort(
      (a, b) =>
        stretchOf(options, b) - stretchOf(options, a) ||
        a.lane - b.lane ||
        b.at - a.at ||
        Number(holdsCell(b)) - Number(holdsCell(a)),
    )
    .map(({ seat }) => seat);
}

/** Where the stretch begins within which inner lanes go first: a corner, or in `lanes` the whole race. */
function stretchOf({ mode, track }: Options, { at }: Car): number {
  if (mode !== 'simulator') return 0;
  const corner = cornerOver(track, at);
  return corner ? at - cellOf(track, at) + corner.at : at;
}
