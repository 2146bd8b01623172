import { groupBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Seat, Step } from '../../../engine/rules.js';
import { addTo, countCells, neighbours, placeInZone, type Cell } from './cells.js';
import { eventsOf, type Attacker, type Ending, type Event, type EventOf } from './events.js';
import { costOf, totalOf } from './ledger.js';
import {
  endCellOf,
  findShip,
  fleetOf,
  fleetsStillIn,
  ordersFor,
  pass,
  setUpTurn,
  shipCells,
  type Build,
  type Fleet,
  type Options,
  type Order,
  type Position,
} from './model.js';
import { shortestRoute } from './route.js';
import { compareIds, shipId, type Ship } from './ships.js';

/** Every order must be one that `checkOrder` accepts. A seat with none passes. */
export function resolveTurn(start: Position, orders: ReadonlyMap<Seat, Order>): Step<Position, Event> {
  const steps =
    start.turn === setUpTurn ? [launchFleets, pay] : [repair, move, fire, removeWrecks, launchNewShips, pay];
  const { position, events } = run(steps, start, orders);
  return withEnding({ ...position, turn: start.turn + 1 }, events);
}

/** What the orders would do if no missile hit. Nothing is paid. */
export function rehearseTurn(start: Position, orders: ReadonlyMap<Seat, Order>): Step<Position, Event> {
  return run(start.turn === setUpTurn ? [launchFleets] : [repair, move, launchNewShips], start, orders);
}

function run(steps: readonly ((turn: Turn) => Turn)[], start: Position, orders: Turn['orders']): Turn {
  return steps.reduce<Turn>((soFar, step) => step(soFar), { start, orders, position: start, events: [] });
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

/** A turn that is partly resolved: the position and the events so far. */
interface Turn extends Step<Position, Event> {
  readonly start: Position;
  readonly orders: ReadonlyMap<Seat, Order>;
}

interface Change {
  readonly fleet: Fleet;
  readonly events: readonly Event[];
}

/** Changes every fleet that began the turn. No change can see another, so none depends on the seats' order. */
function allAtOnce(turn: Turn, change: (fleet: Fleet, order: Order) => Change): Turn {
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

/** W13: repairs come first, so that they count against this turn's missiles. */
function repair(turn: Turn): Turn {
  return allAtOnce(turn, (fleet, order) => {
    const events = fleet.ships.flatMap(({ id, at, shields }): EventOf<'repaired'>[] => {
      const units = ordersFor(id, order).repair;
      if (!units) return [];
      return [{ kind: 'repaired', seat: fleet.seat, ship: id, at, before: shields, after: shields + units }];
    });
    return { fleet: { ...fleet, ships: withShields(fleet.ships, events) }, events };
  });
}

/** W14: ships fly to their end cells. The missiles leave on the way, and land in the next step. */
function move(turn: Turn): Turn {
  const { options, fleets } = turn.position;

  return allAtOnce(turn, (fleet, order) => {
    const enemyCells = new Set<Cell>(
      fleets
        .filter((enemy) => enemy !== fleet)
        .flatMap(({ seat, ships }) => ships.map((ship) => endCellOf(ship, turn.orders.get(seat) ?? pass))),
    );
    const events = fleet.ships.flatMap((ship): EventOf<'flew'>[] => {
      const sortie = ordersFor(ship.id, order);
      const route = shortestRoute(ship, sortie, options);
      if (!route || route.length + sortie.targets.length === 0) return [];
      const salvo = [...countCells(sortie.targets)];
      const shots = salvo.map(([at, missiles]) => ({ at, missiles, hitEnemy: enemyCells.has(at) }));
      return [{ kind: 'flew', seat: fleet.seat, ship: ship.id, route, shots }];
    });
    const ships = fleet.ships.map((ship) => ({ ...ship, at: endCellOf(ship, order) }));
    return { fleet: { ...fleet, ships }, events };
  });
}

/** A missile hits every ship that ends on its cell (W15), and takes a shield or destroys the ship (W16). */
function fire(turn: Turn): Turn {
  const { classes, friendlyFire } = turn.position.options;
  const attackers = new Map<Cell, Attacker[]>(turn.position.fleets.flatMap(shipCells).map((at) => [at, []]));
  for (const { seat, ship, shots } of eventsOf(turn.events, 'flew')) {
    for (const { at, missiles } of shots) attackers.get(at)?.push({ seat, ship, hits: missiles });
  }

  return allAtOnce(turn, (fleet) => {
    const { seat } = fleet;
    const events = fleet.ships.flatMap(({ id, class: shipClass, at, shields }): EventOf<'hit'>[] => {
      const all = attackers.get(at) ?? [];
      const by = friendlyFire ? all : all.filter((attacker) => attacker.seat !== seat);
      if (by.length === 0) return [];
      const left = shields - sumBy(by, ({ hits }) => hits);
      const hit = { kind: 'hit', seat, ship: id, at, by, before: shields, after: Math.max(0, left) } as const;
      if (left >= 0) return [hit];
      const scorers = scorersOf(turn, seat, by);
      return [{ ...hit, wreck: { scorers, share: classes[shipClass].cost / scorers.length } }];
    });
    return { fleet: { ...fleet, ships: withShields(fleet.ships, events) }, events };
  });
}

/** Wrecks are scored (W21) and removed, and a player with no ships left is out (W17). */
function removeWrecks(turn: Turn): Turn {
  const wrecks = eventsOf(turn.events, 'hit').flatMap(({ seat, ship, wreck }) =>
    wreck ? [{ seat, ship, ...wreck }] : [],
  );

  return allAtOnce(turn, (fleet) => {
    const { seat } = fleet;
    const lost = new Set(wrecks.filter((wreck) => wreck.seat === seat).map(({ ship }) => ship));
    const ships = fleet.ships.filter(({ id }) => !lost.has(id));
    const score = fleet.score + sumBy(wrecks, ({ scorers, share }) => (scorers.includes(seat) ? share : 0));
    if (ships.length > 0) return { fleet: { ...fleet, ships, score }, events: [] };
    const out = { turn: turn.start.turn, how: 'destroyed' } as const;
    return { fleet: { ...fleet, ships, score, out }, events: [{ kind: 'out', seat }] };
  });
}

/** W21: a wreck is scored by the enemies who hit it, or else by all the enemies who began the turn. */
function scorersOf(turn: Turn, owner: Seat, attackers: readonly Attacker[]): Seat[] {
  const enemies = fleetsStillIn(turn.start)
    .map(({ seat }) => seat)
    .filter((seat) => seat !== owner);
  const hitters = enemies.filter((enemy) => attackers.some(({ seat }) => seat === enemy));
  return hitters.length > 0 ? hitters : enemies;
}

function withShields(ships: readonly Ship[], changes: readonly EventOf<'repaired' | 'hit'>[]): Ship[] {
  const shields = new Map(changes.map(({ ship, after }) => [ship, after]));
  return ships.map((ship) => ({ ...ship, shields: shields.get(ship.id) ?? ship.shields }));
}

/** W7: the fleets appear. Ships are numbered as written, but those given no cell are placed after the rest. */
function launchFleets(turn: Turn): Turn {
  const { options } = turn.position;

  return allAtOnce(turn, (fleet, { builds }) => {
    const ships = countCells(builds.flatMap(({ on }) => on ?? []));
    return launch(fleet, builds, options, ({ on }) => {
      const at = on ?? placeInZone(fleet.zone, options.size, ships);
      if (on === undefined) addTo(ships, at, 1);
      return at;
    });
  });
}

/** W18: new ships appear in the order written, unless their station is destroyed or their player is out. */
function launchNewShips(turn: Turn): Turn {
  const { options, fleets } = turn.position;
  const survivors = new Set(fleets.flatMap(shipCells));

  return allAtOnce(turn, (fleet, { builds }) => {
    const own = countCells(shipCells(fleet));
    const isFree = (cell: Cell): boolean => !survivors.has(cell) && !own.has(cell);

    return launch(fleet, builds, options, ({ on, station }) => {
      const builder = station === undefined ? undefined : findShip(fleet, station);
      if (fleet.out || (station !== undefined && !builder)) return undefined;
      const around = builder ? neighbours(builder.at, options.size) : [];
      const at = on ?? around.find(isFree) ?? around[0] ?? placeInZone(fleet.zone, options.size, own);
      addTo(own, at, 1);
      return at;
    });
  });
}

/** Adds each build on the cell that `place` gives it, and drops those that are given none. */
function launch(
  fleet: Fleet,
  builds: readonly Build[],
  { classes }: Options,
  place: (build: Build) => Cell | undefined,
): Change {
  const { seat } = fleet;
  const built = { ...fleet.built };
  const ships = [...fleet.ships];
  const events = builds.map((build): Event => {
    const { class: shipClass, station } = build;
    const at = place(build);
    if (at === undefined) {
      const why = fleet.out ? 'player-out' : 'station-lost';
      return { kind: 'dropped', seat, class: shipClass, why, ...(station && { station }) };
    }
    const id = shipId(shipClass, ++built[shipClass]);
    ships.push({ id, class: shipClass, at, shields: classes[shipClass].shields });
    return { kind: 'launched', seat, ship: id, at, ...(station && { station }) };
  });
  if (builds.length > 0) ships.sort((one, other) => compareIds(one.id, other.id));
  return { fleet: { ...fleet, built, ships }, events };
}

/** The purse covers the whole order (W12), so paying once comes to the same as paying in each step. */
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
