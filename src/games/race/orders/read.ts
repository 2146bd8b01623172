import type { Plan, Problem, Reading, Seat } from '../../../engine/rules.js';
import { languageOfText, phrase, type Phrase } from '../../../language/phrase.js';
import { defaultOrder } from '../rules/legal.js';
import { gears, type Order } from '../rules/order.js';
import { carOf, type Position } from '../rules/position.js';
import { part } from '../rules/round.js';
import { misfit, orderFor } from './check.js';
import { requestsIn, type Request } from './requests.js';
import { writeWish } from './write.js';

const mostAhead = 100;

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

/** Checks only what does not hang on the dice. With any problem, nothing is planned. */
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
    const refusal = misfit(position.options, wish);
    if (refusal) return refused(refusal.reason);
    const isLater = ahead.length > 0 || !movesNow(position, seat);
    // The next order's own reading can say which gears are in reach.
    if (isLater && wish.gear !== undefined && !gears.some((gear) => gear === wish.gear)) {
      return refused(phrase('race-order-no-such-gear'));
    }
    if (standing !== undefined) return refused(phrase('race-order-after-standing'));
    if (repeat === 'always') standing = text;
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
