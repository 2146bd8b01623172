import type { SeatRow } from '../store/games.js';
import type { SavedOrder } from '../store/shapes.js';
import type { Sitting } from './sitting.js';

// An echo, its menu and its preview all want the same order, and a large one is slow to read.
const readings = new WeakMap<SavedOrder, { readonly position: unknown; readonly order: unknown }>();

/** Orders are kept as text, which any later version can still read. */
export function savedOrder({ rules, position }: Sitting, { order: saved, name }: SeatRow): unknown {
  if (!saved) return undefined;
  const known = readings.get(saved);
  if (known && known.position === position) return known.order;
  const { order } = rules.read(saved.text, undefined, position, name);
  readings.set(saved, { position, order });
  return order;
}

export function saveOrder(
  { rules }: Sitting,
  seat: SeatRow,
  order: unknown,
  { typed = [], ready, givenAt }: Partial<SavedOrder> & Pick<SavedOrder, 'ready'>,
): void {
  seat.order = { text: rules.write(order, 'en'), typed, ready, givenAt };
}
