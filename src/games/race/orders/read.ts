// Checking what a text asks for against the race and the car.
import { accept, refuse, type Outcome, type Refusal } from '../../../engine/outcome.js';
import type { Plan, Problem, Reading, Seat } from '../../../engine/rules.js';
import { languageOfText, phrase, type Phrase } from '../../../language/phrase.js';
import type { Options } from '../rules/options.js';
import {
  defaultOrder,
  energyChange,
  gears,
  legalGears,
  legalStances,
  topGear,
  type Order,
} from '../rules/order.js';
import { carOf, type Car, type Position } from '../rules/position.js';
import { part } from '../rules/round.js';
import { requestsIn, type Request } from './requests.js';
import type { Wish } from './words.js';
import { writeWish } from './write.js';

const mostAhead = 100;

/** "Always safe" is kept as this in every language, so that the table can tell it from a plain order. */
export const safeText = writeWish({ safe: true }, 'en');

export function readOrder(
  typed: string,
  saved: Order | undefined,
  position: Position,
  seat: Seat,
): Reading<Order> {
  if (!movesNow(position, seat)) return { problems: [], ready: false };
  const { requests, problems, ready } = requestsIn(typed);
  const [request, another] = requests;
  if (!request) return { problems, ready };
  if (another ?? request.repeat) {
    return { problems: [problemWith(another ?? request, phrase('race-order-one-only'))], ready: false };
  }
  if (request.wish.pass) {
    const order = defaultOrder(position.options, carOf(position, seat));
    return { ...(order ? { order } : { leavesChoice: true }), problems: [], ready: true };
  }
  const order = orderFor(position.options, carOf(position, seat), request.wish, saved);
  return order.ok
    ? { order: order.value, problems: [], ready: true }
    : { problems: [problemWith(request, order.reason)], ready: false };
}

/** Checks only what does not depend on the dice. With any problem, nothing is planned. */
export function readPlan(typed: string, position: Position, seat: Seat): Plan {
  const { requests, problems, cancels, follows } = requestsIn(typed);
  if (cancels) return { ahead: [], cancels, problems: [] };
  const language = languageOfText(typed);
  const ahead: string[] = [];
  let standing: string | undefined;
  for (const request of requests) {
    const { wish, repeat = 1 } = request;
    const text = writeWish(wish, language);
    const refused = (reason: Phrase): Plan => ({ ahead: [], problems: [problemWith(request, reason)] });
    const refusal = wish.safe && repeat === 'always' ? undefined : misfit(position.options, wish);
    if (refusal) return refused(refusal.reason);
    const isLater = ahead.length > 0 || !movesNow(position, seat);
    // A wrong gear for this turn is left to `readOrder`, whose refusal lists the gears in reach.
    if (isLater && wish.gear !== undefined && !gears.some((gear) => gear === wish.gear)) {
      return refused(phrase('race-order-no-such-gear'));
    }
    if (standing !== undefined) return refused(phrase('race-order-after-standing'));
    if (repeat === 'always') standing = wish.safe ? safeText : text;
    else if (ahead.length + repeat > mostAhead)
      return refused(phrase('race-order-too-many', { limit: mostAhead }));
    else ahead.push(...Array.from({ length: repeat }, () => text));
  }
  return { ahead, ...(standing !== undefined && { standing }), ...(follows && { follows }), problems };
}

function movesNow(position: Position, seat: Seat): boolean {
  return ['chooses', 'forced'].includes(part(position, seat));
}

function problemWith({ line, text }: Request, reason: Phrase): Problem {
  return { line, text, reason };
}

/** Why no car of this race could ever be given the wish as one turn's order, if none could. */
function misfit({ mode, energy }: Options, wish: Wish): Refusal | undefined {
  if (wish.safe) return refuse('race-order-safe-once');
  const race = energy ? `${mode}-energy` : mode;
  const wanted = { orders: phrase('race-order-kinds', { race }) };
  const needsSimulator = wish.pit ?? wish.gear ?? wish.shift;
  if (needsSimulator !== undefined && mode !== 'simulator') return refuse('race-order-no-gears', wanted);
  if (wish.stance && !energy) return refuse('race-order-no-stances', wanted);
  if (wish.way && mode !== 'lanes') return refuse('race-order-no-ways', wanted);
  if (wish.roll && race !== 'simple') return refuse('race-order-no-roll', wanted);
  if (wish.stance === 'attack' && mode === 'lanes') return refuse('race-order-attack-in-lanes');
  return undefined;
}

/** The order that a wish comes to. A stance or a way that it leaves out is the saved order's, or the default. */
function orderFor(options: Options, car: Car, wish: Wish, saved: Order | undefined): Outcome<Order> {
  const refusal = misfit(options, wish);
  if (refusal) return refusal;
  if (wish.pit) return car.mayPit ? accept({ kind: 'pit' }) : refuse('race-order-no-pit');
  if (options.mode === 'simulator') return shiftFor(car, wish);

  const { stance, way } = wish;
  if (stance && !legalStances(options, car).includes(stance)) {
    return refuse('race-order-too-tired', {
      stance: phrase('race-stance', { stance }),
      cost: -energyChange[stance],
      energy: car.energy,
    });
  }
  const base = saved ?? defaultOrder(options, car);
  return accept({ ...base, kind: 'roll', ...(stance && { stance }), ...(way && { way }) });
}

function shiftFor(car: Car, { gear: named, shift }: Wish): Outcome<Order> {
  const wanted = shift === undefined ? named : car.gear + shift;
  // In "up one" the number counts gears.
  const agrees = named === undefined || named === wanted || (named === 1 && shift !== 0);
  const legal = legalGears(car);
  const gear = legal.find((candidate) => candidate === wanted);
  if (gear) return agrees ? accept({ kind: 'gear', gear }) : refuse('race-order-shift-or-list');

  const facts = { from: car.gear, gears: legal, count: legal.length, damage: car.damage };
  if (car.gear === 0) return refuse('race-order-standing');
  const isBarred = gears.some((known) => known === wanted && known > topGear(car.damage));
  return refuse(isBarred ? 'race-order-gear-barred' : 'race-order-gear-out-of-reach', facts);
}
