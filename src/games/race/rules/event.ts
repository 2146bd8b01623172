import type { Seat } from '../../../engine/rules.js';
import type { Order } from './order.js';
import type { Spot } from './track.js';

/** A die that had to show one of the faces in `needs`. */
export interface Attempt {
  readonly die: number;
  readonly needs: readonly number[];
  readonly success: boolean;
}

/** Cars on consecutive cells of a route, and what came of meeting them. */
export interface Encounter {
  /** Nearest first. */
  readonly group: readonly Seat[];
  /** The overtaking rolls, up to the first failure. A parked car takes none. */
  readonly attempts: readonly (Attempt & { readonly rival: Seat })[];
  /** `no-room`: the route ended inside the group. `blocked`: in `lanes`, it holds a racing car. */
  readonly outcome: 'passed' | 'failed' | 'no-room' | 'blocked';
}

export interface Move {
  readonly kind: 'move';
  readonly die: number;
  /** What the die was worth under the order. */
  readonly cells: number;
  readonly from: Spot;
  /** The spots driven over, ending where the car stopped: on the last arrow if it went off. May be empty. */
  readonly route: readonly Spot[];
  readonly encounters: readonly Encounter[];
}

export type Incident =
  | Move
  /** The car ends a move on a sector. A boost is followed by another move. */
  | { readonly kind: 'boost' | 'pit' }
  /** The roll on a crash sector. On a success the car does not crash. */
  | ({ readonly kind: 'crash' } & Attempt)
  /** With `takenBy`, the car stays where it is. */
  | { readonly kind: 'shortcut'; readonly from: Spot; readonly to: Spot; readonly takenBy?: Seat }
  | { readonly kind: 'miss' }
  /** A roll to come back from a crash, or to be repaired in the garage. */
  | ({ readonly kind: 'restart' | 'repair' } & Attempt)
  | { readonly kind: 'off' }
  | { readonly kind: 'rejoin'; readonly to: Spot }
  /** `lap` is the number of the lap completed, the last included. */
  | { readonly kind: 'lap'; readonly lap: number }
  /** One more damage, which makes `total`. */
  | { readonly kind: 'damage'; readonly total: number }
  | { readonly kind: 'retire' }
  /** `placed` is for the last car left running, which need not reach the line. */
  | { readonly kind: 'finish' | 'placed'; readonly place: number };

/** One car's turn, or the placing of the last car. */
export interface Event {
  readonly seat: Seat;
  /** Absent if the turn took no order. */
  readonly order?: Order;
  /** In the order in which they happened. */
  readonly incidents: readonly Incident[];
}
