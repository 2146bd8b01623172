import type { AnyOrder, AnyPosition } from '../../engine/game.js';
import type { Language } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import type { SavedOrder } from '../../store/shapes.js';
import type { Match } from '../match.js';
import { hasMove } from '../players.js';

// An echo, its menu and its preview all want the same order, and a large one is slow to read.
const readings = new WeakMap<
  SavedOrder,
  { readonly position: AnyPosition; readonly order: AnyOrder | undefined }
>();

/** Orders are kept as text, which any later version can still read. */
export function savedOrder(
  { rules, position }: Match,
  { order: saved, name }: Pick<SeatRow, 'name' | 'order'>,
): AnyOrder | undefined {
  if (!saved) return undefined;
  const known = readings.get(saved);
  if (known && known.position === position) return known.order;
  const { order } = rules.read(saved.text, undefined, position, name);
  readings.set(saved, { position, order });
  return order;
}

export function saveOrder(
  { rules }: Match,
  seat: SeatRow,
  order: AnyOrder,
  { typed = [], ...state }: Partial<Omit<SavedOrder, 'text'>> & Pick<SavedOrder, 'ready'>,
): void {
  seat.order = { text: rules.write(order, 'en'), typed, ...state };
}

/** A seat's orders for this turn and those after it. A `null` holds this turn's place where it has none. */
export function ordersInLine(match: Match, seat: SeatRow): (string | null)[] {
  const { order, ahead } = seat;
  const hasPlace = hasMove(match, seat) && (order !== null || ahead.length > 0);
  return hasPlace ? [order?.text ?? null, ...ahead] : [...ahead];
}

/** All of a seat's orders, as a form would give them. */
export function writeSaved(match: Match, seat: SeatRow, language: Language): string {
  const { rules } = match;
  if (rules.plans) {
    // The standing order gives it again, and should still do so if it is changed.
    const line = seat.order?.isStanding && seat.ahead.length === 0 ? [] : ordersInLine(match, seat);
    return rules.plans.write(line, seat.standing, language);
  }
  const order = savedOrder(match, seat);
  return order === undefined ? '' : rules.write(order, language);
}
