// What each of a car's orders is likely to come to. It looks at the position alone, so anyone may be shown it.
import { memoize } from 'es-toolkit/function';
import { clamp, meanBy, range, sumBy } from 'es-toolkit/math';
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

type Forecaster = (seat: Seat) => readonly Forecast[];

// A prompt is drawn again whenever someone becomes ready, and positions are loaded afresh each time.
const known = new LRUCache<string, Forecaster, Position>({
  max: 100,
  memoMethod: (_key, _stale, { context }) => memoize(forecasterFor(context)),
});

/** One for each legal order. */
export function forecasts(position: Position, seat: Seat): readonly Forecast[] {
  return known.memo(JSON.stringify(position), { context: position })(seat);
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

/** In a set of trials the first two dice fall in every way, each on a road of its own. */
const trialsInSet = faces.length ** 2;

/** The sets that all the cars' orders share, as other games wait while they are tried. Each gets one at least. */
const setsInAll = 72;

/** One way that a turn may go: which of the likely roads the car finds, and its first dice. */
interface Trial {
  readonly road: number;
  readonly rolls: readonly number[];
}

/** Six sets give the first three dice in every way, and each face of the first on every road. */
const trialSets = range(faces.length).map((set) => {
  const chance = seededRandom(`trials:${set}`);
  const faceOf = (count: number): number => 1 + (count % faces.length);
  return range(trialsInSet).map((road): Trial => {
    const [row, column] = [Math.floor(road / faces.length), road % faces.length];
    const first = [column + set, row, row + column + 2 * set].map(faceOf);
    return { road, rolls: [...first, ...faces.map(() => chance.pick(faces))] };
  });
});

/** Every order of every car meets the same trials. */
function forecasterFor(position: Position): Forecaster {
  const { options, toMove } = position;
  const orderCount = sumBy(toMove, (seat) => legalOrders(options, carOf(position, seat)).length);
  const trials = trialSets.slice(0, clamp(Math.floor(setsInAll / orderCount), 1, trialSets.length)).flat();
  const rivalsDice = seededRandom('rivals');
  const rounds = range(trialsInSet).map(() => likelyRound(position, rivalsDice));
  const [turnsToGo, riskTo] = [outlook(options), riskIn(options)];

  return (seat) => {
    const car = carOf(position, seat);
    const roads = rounds.map((moved) => trafficFor(position, seat, moved));
    const chance = seededRandom('forecast');
    return legalOrders(options, car).map((order) => {
      const ends = trials.map(({ road, rolls }) => {
        let rolled = 0;
        const dice = { roll: (sides: number) => rolls[rolled++] ?? chance.roll(sides) };
        return takeTurn({ options, traffic: roads[road] ?? emptyTrack, dice }, car, order, 1).car;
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
  };
}

/** Each car after its turn, taken by default or in the same gear, in order of play. The last is in nobody's way. */
function likelyRound(position: Position, dice: Dice): Car[] {
  const { options, toMove } = position;
  const moved: Car[] = [];
  for (const seat of toMove.slice(0, -1)) {
    const car = carOf(position, seat);
    const road = { options, traffic: trafficFor(position, seat, moved), dice };
    moved.push(takeTurn(road, car, likelyOrder(options, car), 1).car);
  }
  return moved;
}

/** The other cars, once those that move earlier in the round have done so. */
function trafficFor({ options, cars, toMove }: Position, seat: Seat, moved: readonly Car[]): Traffic {
  const earlier = moved.slice(0, Math.max(0, toMove.indexOf(seat)));
  const others = cars.filter((car) => car.seat !== seat);
  return trafficOf(
    options.track,
    others.map((car) => earlier[toMove.indexOf(car.seat)] ?? car),
  );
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
