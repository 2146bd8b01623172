import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { AnyOrder, AnyPosition } from '../../engine/game.js';
import type { Seat } from '../../engine/rules.js';
import type { SeatRow } from '../../store/games.js';
import type { SavedOrder, SeatOrders } from '../../store/shapes.js';
import type { Match, WritableMatch } from '../match.js';
import { hasMove } from '../players.js';

// One order is wanted by its echo, its menu, the next message and the turn, and a large one is slow to read.
const readings = new LRUCache<string, { readonly order?: AnyOrder }>({ maxSize: 500_000 });
const digests = new WeakMap<AnyPosition, string>();

/** Positions are loaded afresh each time, so they are compared by their contents. */
function orderIn(match: Match, seat: Seat, text: string, known?: AnyOrder): AnyOrder | undefined {
  const { name, rules, position } = match;
  const digest = digests.get(position) ?? hash('sha256', JSON.stringify(position));
  digests.set(position, digest);
  const key = [name, digest, seat, text].join('\n');
  const order = readings.get(key)?.order ?? known ?? rules.read(text, undefined, position, seat).order;
  readings.set(key, { order }, { size: key.length });
  return order;
}

/** Orders are kept as text, which any later version can still read. */
export function savedOrder(match: Match, { order, name }: Readonly<SeatRow>): AnyOrder | undefined {
  return order ? orderIn(match, name, order.text) : undefined;
}

type OrderState = Partial<Omit<SavedOrder, 'text'>> & Pick<SavedOrder, 'ready'>;

export function asSaved(
  match: Match,
  seat: Seat,
  order: AnyOrder,
  { typed = [], ...state }: OrderState,
): SavedOrder {
  const text = match.rules.write(order, 'en');
  orderIn(match, seat, text, order);
  return { text, typed, ...state };
}

export function saveOrder(match: WritableMatch, seat: SeatRow, order: AnyOrder, state: OrderState): void {
  seat.order = asSaved(match, seat.name, order, state);
}

/** A seat's orders for this turn and those after it. A `null` holds this turn's place where it has none. */
export function ordersInLine(match: Match, seat: Readonly<SeatRow>): (string | null)[] {
  const { order, ahead } = seat;
  const hasPlace = hasMove(match, seat) && (order !== null || ahead.length > 0);
  return hasPlace ? [order?.text ?? null, ...ahead] : [...ahead];
}

export function ordersOf({ order, ahead, standing, autopilot }: SeatOrders): SeatOrders {
  return { order, ahead, standing, autopilot };
}

export function looksLikeSlip(match: Match, seat: Readonly<SeatRow>): boolean {
  const order = savedOrder(match, seat);
  return order !== undefined && match.rules.doubt?.(match.position, seat.name, order) !== undefined;
}

export function areClean(match: Match, seats: readonly Readonly<SeatRow>[]): boolean {
  return !seats.some((seat) => seat.refused !== null || looksLikeSlip(match, seat));
}
