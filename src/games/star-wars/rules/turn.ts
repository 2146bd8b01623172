import type { Seat, Step } from '../../../engine/rules.js';
import type { Event } from './events.js';
import { pass, type Fleet, type Order, type Position } from './model.js';

/** A turn that is partly resolved: the position and the events so far. */
export interface Turn extends Step<Position, Event> {
  readonly start: Position;
  readonly orders: ReadonlyMap<Seat, Order>;
}

interface Change {
  readonly fleet: Fleet;
  readonly events: readonly Event[];
}

/** Changes every fleet that began the turn. No change can see another, so none depends on the seats' order. */
export function allAtOnce(turn: Turn, change: (fleet: Fleet, order: Order) => Change): Turn {
  const changes = turn.position.fleets.map((fleet, index) =>
    turn.start.fleets[index]?.out
      ? { fleet, events: [] }
      : change(fleet, turn.orders.get(fleet.seat) ?? pass),
  );
  return {
    ...turn,
    position: { ...turn.position, fleets: changes.map(({ fleet }) => fleet) },
    events: [...turn.events, ...changes.flatMap(({ events }) => events)],
  };
}
