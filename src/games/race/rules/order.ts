export const stances = ['rest', 'standard', 'brake', 'attack', 'burst'] as const;
export type Stance = (typeof stances)[number];

export const ways = ['best', 'main', 'alt'] as const;
export type Way = (typeof ways)[number];

export const gears = [1, 2, 3, 4, 5, 6] as const;
export type Gear = (typeof gears)[number];

/** An order to move. A roll has a stance exactly when energy is on, and a way exactly in `lanes`. */
export type Drive =
  | { readonly kind: 'roll'; readonly stance?: Stance; readonly way?: Way }
  | { readonly kind: 'gear'; readonly gear: Gear };

export type Order = Drive | { readonly kind: 'pit' };

/** The one order of `simple` mode without energy. */
export function isPlainRoll(order: Order): boolean {
  return order.kind === 'roll' && !order.stance && !order.way;
}
