// What each of a car's orders is likely to come to. It looks at the position alone, so anyone may be shown it.
import { memoize } from 'es-toolkit/function';
import { meanBy, range } from 'es-toolkit/math';
import { LRUCache } from 'lru-cache';
import { seededRandom, type Dice } from '../../../engine/dice.js';
import type { Seat } from '../../../engine/rules.js';
import { cellsFor, faces } from '../rules/die.js';
import { emptyTrack, routesOf, trafficOf, type Traffic } from '../rules/move.js';
import { finishOf, type Options } from '../rules/options.js';
import { defaultOrder, gears, legalGears, legalOrders, type Gear, type Order } from '../rules/order.js';
import { carOf, makesMove, type Car, type Position } from '../rules/position.js';
import type { Spot } from '../rules/track.js';
import { takeTurn } from '../rules/turn.js';
import { outlook } from './driver.js';

/** The figures are means over the ways that the turn may go. */
export interface Forecast {
  readonly order: Order;
  /** The cells gained. */
  readonly gain: number;
  /** The turns still needed afterwards, as the computer reckons them. */
  readonly turnsToGo: number;
  /** The chance of missing a turn or retiring, by this move or because the car then cannot slow down in time. */
  readonly risk: number;
  readonly mayRetire: boolean;
  /** The chance of finishing. */
  readonly finish: number;
}

/** A chance of less than one in twenty, or such a difference between two, is not worth a player's thought. */
export const realChance = 1 / 20;

// A prompt is drawn again whenever someone becomes ready, and positions are loaded afresh each time.
const known = new LRUCache<string, readonly Forecast[], { position: Position; seat: Seat }>({
  max: 256,
  memoMethod: (_key, _stale, { context }) => workOut(context.position, context.seat),
});

/** One for each legal order. */
export function forecasts(position: Position, seat: Seat): readonly Forecast[] {
  return known.memo(JSON.stringify([seat, position]), { context: { position, seat } });
}

/** On a clear road: the others may have moved by the time that the car does, and can only slow it. */
export function chanceOfGoingOff(options: Options, from: Spot, gear: Gear): number {
  return meanBy(movesIn(options, from, gear), ({ runsOff }) => Number(runsOff));
}

function movesIn(options: Options, from: Spot, gear: Gear): { to: Spot; runsOff: boolean }[] {
  return faces
    .flatMap((die) => routesOf(options, emptyTrack, from, cellsFor({ kind: 'gear', gear }, die), 'main'))
    .map(({ spots, runsOff }) => ({ to: spots.at(-1) ?? from, runsOff }));
}

/** Every order meets the same trials: each face of the die, on each of 36 roads with its own next two dice. */
function workOut(position: Position, seat: Seat): Forecast[] {
  const { options } = position;
  const car = carOf(position, seat);
  const chance = seededRandom('forecast');
  const trials = range(faces.length ** 2).flatMap((index) => {
    const traffic = likelyTraffic(position, car, chance);
    const later = [
      1 + (index % faces.length),
      1 + Math.floor(index / faces.length),
      ...faces.map(() => chance.pick(faces)),
    ];
    return faces.map((face) => ({ traffic, rolls: [face, ...later] }));
  });
  const [turnsToGo, riskTo] = [outlook(options), riskIn(options)];

  return legalOrders(options, car).map((order) => {
    const ends = trials.map(({ traffic, rolls }) => {
      let rolled = 0;
      const dice = { roll: (sides: number) => rolls[rolled++] ?? chance.roll(sides) };
      return takeTurn({ options, traffic, dice }, car, order, 1).car;
    });
    return {
      order,
      gain: meanBy(ends, ({ at }) => at - car.at),
      turnsToGo: meanBy(ends, turnsToGo),
      risk: meanBy(ends, riskTo),
      mayRetire: ends.some(({ status }) => status === 'retired'),
      finish: meanBy(ends, ({ status }) => Number(status === 'finished')),
    };
  });
}

/** The other cars, once those that move earlier in the round have done so, by default or in the same gear. */
function likelyTraffic({ options, cars, toMove }: Position, car: Car, dice: Dice): Traffic {
  const moved = new Map(cars.map((one) => [one.seat, one]));
  const trafficFor = (seat: Seat): Traffic =>
    trafficOf(
      options.track,
      [...moved.values()].filter((other) => other.seat !== seat),
    );
  for (const seat of toMove.slice(0, Math.max(0, toMove.indexOf(car.seat)))) {
    const rival = moved.get(seat);
    if (!rival) continue;
    const road = { options, traffic: trafficFor(seat), dice };
    moved.set(seat, takeTurn(road, rival, likelyOrder(options, rival), 1).car);
  }
  return trafficFor(car.seat);
}

function likelyOrder(options: Options, car: Car): Order | undefined {
  if (!makesMove(car)) return undefined;
  return (
    defaultOrder(options, car) ?? {
      kind: 'gear',
      gear: legalGears(car).findLast((gear) => gear <= car.gear) ?? 1,
    }
  );
}

/** The chance that a car which has just moved is to miss a turn or retire, however hard it brakes from now on. */
function riskIn(options: Options): (car: Car) => number {
  const braking = memoize(
    ({ gear: present, ...from }: Spot & { gear: number }): number => {
      const gear = gears.find((lower) => lower === present - 1);
      if (!gear || from.at >= finishOf(options)) return 0;
      return meanBy(movesIn(options, from, gear), ({ to, runsOff }) =>
        runsOff ? 1 : braking({ ...to, gear }),
      );
    },
    { getCacheKey: ({ at, lane, gear }) => `${at} ${lane} ${gear}` },
  );
  return ({ at, lane, gear, wait, status }) =>
    wait > 0 || status === 'retired' ? 1 : braking({ at, lane, gear });
}
