import type { SeatRow } from '../store/games.js';
import type { SavedOrder } from '../store/shapes.js';
import type { Sitting } from './sitting.js';

/** Orders are kept as text, which any later version can still read. */
export function savedOrder({ rules, position }: Sitting, seat: SeatRow): unknown {
  return seat.order ? rules.read(seat.order.text, undefined, position, seat.name).order : undefined;
}

export function saveOrder(
  { rules }: Sitting,
  seat: SeatRow,
  order: unknown,
  { typed = [], ready, givenAt }: Partial<SavedOrder> & Pick<SavedOrder, 'ready'>,
): void {
  seat.order = { text: rules.write(order, 'en'), typed, ready, givenAt };
}
