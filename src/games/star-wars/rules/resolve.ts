import type { Seat, Step } from '../../../engine/rules.js';
import { withEnding } from './ending.js';
import type { Event } from './events.js';
import { fleetOf, setUpTurn, type Fleet, type Order, type Position } from './model.js';
import { fire, launchFleets, launchNewShips, move, pay, removeWrecks, repair, type Turn } from './steps.js';

/** Every order must be one that `checkOrder` accepts. A seat with none passes. */
export function resolveTurn(start: Position, orders: ReadonlyMap<Seat, Order>): Step<Position, Event> {
  const steps =
    start.turn === setUpTurn ? [launchFleets, pay] : [repair, move, fire, removeWrecks, launchNewShips, pay];
  const { position, events } = steps.reduce<Turn>((soFar, step) => step(soFar), {
    start,
    orders,
    position: start,
    events: [],
  });
  return withEnding({ ...position, turn: start.turn + 1 }, events);
}

/** W22: the fleet leaves the board at once, and scores for nobody. */
export function resign(position: Position, seat: Seat): Step<Position, Event> {
  const { ships, out } = fleetOf(position, seat);
  if (out) return { position, events: [] };
  const fleets = position.fleets.map((fleet): Fleet =>
    fleet.seat === seat ? { ...fleet, ships: [], out: { turn: position.turn, how: 'resigned' } } : fleet,
  );
  return withEnding({ ...position, fleets }, [{ kind: 'resigned', seat, ships }]);
}

/** The order with the cell that the rules chose for each new ship. */
export function withPlacements(order: Order, seat: Seat, events: readonly Event[]): Order {
  const fates = events.filter(
    (event) => (event.kind === 'launched' || event.kind === 'dropped') && event.seat === seat,
  );
  const builds = order.builds.map((build, index) => {
    const fate = fates[index];
    return fate?.kind === 'launched' ? { ...build, on: fate.at } : build;
  });
  return { ...order, builds };
}
