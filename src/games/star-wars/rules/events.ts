import type { Seat } from '../../../engine/rules.js';
import type { Cell } from './cells.js';
import type { Route, Spending } from './model.js';
import type { Ship, ShipClass, ShipId } from './ships.js';

/** The missiles that one ship sent to one cell. */
interface Shot {
  readonly at: Cell;
  readonly missiles: number;
  /** An enemy ended the turn on that cell. */
  readonly hitEnemy: boolean;
}

export interface Attacker {
  readonly seat: Seat;
  readonly ship: ShipId;
  readonly hits: number;
}

export interface Ending {
  readonly reason: 'last-fleet' | 'no-fleet' | 'turn-limit' | 'no-missiles';
  readonly winners: readonly Seat[];
}

interface ShipEvent {
  readonly seat: Seat;
  readonly ship: ShipId;
}

/** What each kind of event says, in the order in which a turn brings them. */
interface EventFields {
  /** `before` and `after` are its shields. */
  repaired: ShipEvent & { readonly at: Cell; readonly before: number; readonly after: number };
  /** A ship moved, fired, or both. */
  flew: ShipEvent & { readonly route: Route; readonly shots: readonly Shot[] };
  /** `before` and `after` are its shields. A ship that did not survive has a `wreck`. */
  hit: ShipEvent & {
    readonly at: Cell;
    readonly by: readonly Attacker[];
    readonly before: number;
    readonly after: number;
    readonly wreck?: { readonly scorers: readonly Seat[]; readonly share: number };
  };
  /** The player has no ships left. */
  out: { readonly seat: Seat };
  /** Bought at set-up or built in play, in the order written. */
  launched: ShipEvent & { readonly at: Cell; readonly station?: ShipId };
  dropped: {
    readonly seat: Seat;
    readonly class: ShipClass;
    readonly station?: ShipId;
    readonly why: 'station-lost' | 'player-out';
  };
  /** One for each player who began the turn. */
  spent: { readonly seat: Seat; readonly spending: Spending };
  resigned: { readonly seat: Seat; readonly ships: readonly Ship[] };
  ended: Ending;
}

export type EventOf<Kind extends keyof EventFields> = { readonly kind: Kind } & EventFields[Kind];
export type Event = { [Kind in keyof EventFields]: EventOf<Kind> }[keyof EventFields];

export function eventsOf<Kind extends Event['kind']>(events: readonly Event[], kind: Kind): EventOf<Kind>[] {
  return events.filter((event): event is Event & EventOf<Kind> => event.kind === kind);
}
