import { sumBy } from 'es-toolkit/math';
import type { Seat, Step } from '../../../engine/rules.js';
import { withEnding } from './ending.js';
import { eventsOf, type Event } from './events.js';
import { costOf, totalOf } from './ledger.js';
import { fleetOf, setUpTurn, type Fleet, type Order, type Position } from './model.js';
import {
  allAtOnce,
  fire,
  launchFleets,
  launchNewShips,
  move,
  removeWrecks,
  repair,
  type Turn,
} from './steps.js';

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

/** W22. */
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

/** W12 has made sure that the purse covers every step, so paying once comes to the same as paying in each. */
function pay(turn: Turn): Turn {
  const { classes } = turn.position.options;

  return allAtOnce(turn, (fleet, order) => {
    const { seat } = fleet;
    const cost = costOf(turn.start, seat, order);
    const dropped = eventsOf(turn.events, 'dropped').filter((build) => build.seat === seat);
    const spending = { ...cost, ships: cost.ships - sumBy(dropped, (build) => classes[build.class].cost) };
    return {
      fleet: { ...fleet, budget: fleet.budget - totalOf(spending) },
      events: [{ kind: 'spent', seat, spending }],
    };
  });
}
