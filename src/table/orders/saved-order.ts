import type { AnyOrder, AnyPosition } from '../../engine/game.js';
import type { SeatRow } from '../../store/games.js';
import type { SavedOrder } from '../../store/shapes.js';
import type { Match, WritableMatch } from '../match.js';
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
  if (known?.position === position) return known.order;
  const { order } = rules.read(saved.text, undefined, position, name);
  readings.set(saved, { position, order });
  return order;
}

type OrderState = Partial<Omit<SavedOrder, 'text'>> & Pick<SavedOrder, 'ready'>;

export function asSaved({ rules }: Match, order: AnyOrder, { typed = [], ...state }: OrderState): SavedOrder {
  return { text: rules.write(order, 'en'), typed, ...state };
}

export function saveOrder(match: WritableMatch, seat: SeatRow, order: AnyOrder, state: OrderState): void {
  seat.order = asSaved(match, order, state);
}

/** A seat's orders for this turn and those after it. A `null` holds this turn's place where it has none. */
export function ordersInLine(match: Match, seat: Readonly<SeatRow>): (string | null)[] {
  const { order, ahead } = seat;
  const hasPlace = hasMove(match, seat) && (order !== null || ahead.length > 0);
  return hasPlace ? [order?.text ?? null, ...ahead] : [...ahead];
}
