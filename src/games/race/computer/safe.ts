// The standing order "always safe": drive on while one order is plainly best, and otherwise ask.
import { minBy } from 'es-toolkit/array';
import { accept, refuse, type Outcome } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { gears, legalOrders, topGear, type Order } from '../rules/order.js';
import { carOf, type Position } from '../rules/position.js';
import { chanceOfGoingOff, forecasts, realChance } from './forecast.js';

/** What a driver has to weigh. */
type Dilemma = 'corner' | 'braking' | 'wear' | 'sector' | 'repair' | 'finish';

/**
 * The order that is quickest to the flag is plainly best, unless it could leave the track, another is really
 * safer or likelier to finish at once, or a pit stop would win back a gear. The car must have a move to make.
 */
export function safeOrder(position: Position, seat: Seat): Outcome<Order> {
  const { options } = position;
  const car = carOf(position, seat);
  const [only = { kind: 'roll' }, another] = legalOrders(options, car);
  const all = another ? forecasts(position, seat) : [];
  const quickest = minBy(all, ({ turnsToGo }) => turnsToGo);
  if (!quickest) return accept(only);

  const { order, risk, finish } = quickest;
  if (order.kind === 'pit' || (car.mayPit && topGear(car.damage) < gears.length)) return ask('repair');
  if (order.kind === 'gear' && chanceOfGoingOff(options, car, order.gear) > 0) return ask('corner');
  if (quickest.mayRetire) return ask('wear');
  const drives = all.filter((other) => other.order.kind !== 'pit');
  if (drives.some((other) => risk - other.risk >= realChance))
    return ask(order.kind === 'gear' ? 'braking' : 'sector');
  return drives.some((other) => other.finish - finish >= realChance) ? ask('finish') : accept(order);
}

function ask(dilemma: Dilemma): Outcome<Order> {
  return refuse('race-dilemma', { dilemma });
}
