import { minBy } from 'es-toolkit/array';
import type { Random } from '../../../engine/random.js';
import type { Level, Seat } from '../../../engine/rules.js';
import { legalOrders } from '../rules/legal.js';
import type { Order } from '../rules/order.js';
import { carOf, makesMove, type Car, type Position } from '../rules/position.js';
import { trafficOf } from '../rules/traffic.js';
import { takeTurn } from '../rules/turn.js';
import { averageOverDice } from './average.js';
import { simulatorOutlook } from './simulator-outlook.js';
import { stanceOutlook } from './stance-outlook.js';

/** By how many turns, at most, each level misjudges an order. */
const misjudgement: Readonly<Record<Level, number>> = { easy: 1.5, hard: 0 };

/** Tries each legal order under the rules, and takes the one that leaves the fewest turns to the flag. */
export function driver(position: Position, seat: Seat, level: Level, random: Random): Order {
  const { options } = position;
  const car = carOf(position, seat);
  const orders = legalOrders(options, car);
  // A car that makes no move has no legal order, and the rules ignore whatever it is given.
  if (orders.length < 2) return orders[0] ?? { kind: 'roll' };

  const traffic = trafficOf(options.track, carsInTheWay(position, car));
  const turnsToGo = options.mode === 'simulator' ? simulatorOutlook(options) : stanceOutlook(options);
  const judge = (order: Order): number =>
    averageOverDice((dice) => turnsToGo(takeTurn({ options, traffic, dice }, car, order, 1).car), random) +
    misjudgement[level] * random.fraction();

  return minBy(orders, judge) ?? { kind: 'roll' };
}

/** Those that move first will have gone from where they stand, and nobody can say where to. */
function carsInTheWay({ cars, toMove }: Position, car: Car): Car[] {
  const earlier = toMove.slice(0, Math.max(0, toMove.indexOf(car.seat)));
  return cars.filter((other) => other !== car && !(earlier.includes(other.seat) && makesMove(other)));
}
