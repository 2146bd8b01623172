import { groupBy } from 'es-toolkit/array';
import type { Seat, Step } from '../../../engine/rules.js';
import type { Ending, Event } from './events.js';
import { fleetOf, fleetsStillIn, setUpTurn, type Fleet, type Order, type Position } from './model.js';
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

/** The game ends with one fleet or none left (W19), at the turn limit, or when nobody can pay for a missile (W20). */
export function endingOf(position: Position): Ending | null {
  const reason = reasonToEnd(position);
  if (!reason) return null;
  // W22: if the last players resign together, nobody has begun the turn, so nobody is left to draw.
  const isDeserted = reason === 'no-fleet' && position.fleets.some(({ out }) => out?.turn === position.turn);
  return { reason, winners: isDeserted ? [] : (ranking(position)[0] ?? []) };
}

function withEnding(position: Position, events: readonly Event[]): Step<Position, Event> {
  const ending = endingOf(position);
  return { position, events: ending ? [...events, { kind: 'ended', ...ending }] : events };
}

/** Those still in by their scores, then the rest by how long they lasted. */
export function ranking(position: Position): Seat[][] {
  const behind = (fleet: Fleet): number => position.fleets.filter((other) => isAhead(other, fleet)).length;
  // An object lists whole-number keys in ascending order.
  return Object.values(groupBy(position.fleets, behind)).map((level) => level.map(({ seat }) => seat));
}

function reasonToEnd(position: Position): Ending['reason'] | undefined {
  const { turnLimit, prices } = position.options;
  const stillIn = fleetsStillIn(position);
  if (stillIn.length === 0) return 'no-fleet';
  if (stillIn.length === 1) return 'last-fleet';
  if (position.turn === setUpTurn) return undefined;
  if (turnLimit > 0 && position.turn > turnLimit) return 'turn-limit';
  return stillIn.every(({ budget }) => budget < prices.missile) ? 'no-missiles' : undefined;
}

function isAhead(one: Fleet, other: Fleet): boolean {
  return one.out || other.out ? turnsBegun(one) > turnsBegun(other) : one.score > other.score;
}

function turnsBegun({ out }: Fleet): number {
  if (!out) return Infinity;
  // W22: a player who resigns counts as not having begun that turn.
  return out.how === 'resigned' ? out.turn - 1 : out.turn;
}
