import { sumBy } from 'es-toolkit/math';
import type { Seat, Step } from '../../../engine/rules.js';
import { neighbours, type Cell } from './cells.js';
import { eventsOf, type Attacker, type Event, type EventOf } from './events.js';
import {
  endCellOf,
  findShip,
  fleetsStillIn,
  pass,
  type Build,
  type Fleet,
  type Options,
  type Order,
  type Position,
} from './model.js';
import { salvoOf, shortestRoute } from './route.js';
import { compareIds, shipId, type Ship } from './ships.js';
import { placeInZone } from './zones.js';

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

/** W13. */
export function repair(turn: Turn): Turn {
  return allAtOnce(turn, (fleet, order) => {
    const events = fleet.ships.flatMap(({ id, at, shields }): EventOf<'repaired'>[] => {
      const units = order.repairs.find(({ ship }) => ship === id)?.units;
      if (!units) return [];
      return [{ kind: 'repaired', seat: fleet.seat, ship: id, at, before: shields, after: shields + units }];
    });
    return { fleet: { ...fleet, ships: withShields(fleet.ships, events) }, events };
  });
}

/** W14. The missiles leave on the way, and land in the next step. */
export function move(turn: Turn): Turn {
  const { options, fleets } = turn.position;

  return allAtOnce(turn, (fleet, order) => {
    const enemyCells = new Set<Cell>(
      fleets
        .filter((enemy) => enemy !== fleet)
        .flatMap(({ seat, ships }) => ships.map((ship) => endCellOf(ship, turn.orders.get(seat) ?? pass))),
    );
    const events = fleet.ships.flatMap((ship): EventOf<'flew'>[] => {
      const sortie = order.sorties.find((each) => each.ship === ship.id);
      const route = sortie && shortestRoute(ship, sortie, options);
      if (!route || route.length + sortie.targets.length === 0) return [];
      const shots = salvoOf(sortie.targets).map((shot) => ({ ...shot, hitEnemy: enemyCells.has(shot.at) }));
      return [{ kind: 'flew', seat: fleet.seat, ship: ship.id, route, shots }];
    });
    const ships = fleet.ships.map((ship) => ({ ...ship, at: endCellOf(ship, order) }));
    return { fleet: { ...fleet, ships }, events };
  });
}

/** W15 and W16. */
export function fire(turn: Turn): Turn {
  const { classes, friendlyFire } = turn.position.options;
  const missiles = eventsOf(turn.events, 'flew').flatMap(({ seat, ship, shots }) =>
    shots.map(({ at, missiles: hits }) => ({ at, attacker: { seat, ship, hits } })),
  );

  return allAtOnce(turn, (fleet) => {
    const { seat } = fleet;
    const events = fleet.ships.flatMap(({ id, class: shipClass, at, shields }): EventOf<'hit'>[] => {
      const by = missiles
        .filter((missile) => missile.at === at && (friendlyFire || missile.attacker.seat !== seat))
        .map(({ attacker }) => attacker);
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

/** W17, and the scores of W21. */
export function removeWrecks(turn: Turn): Turn {
  const wrecks = eventsOf(turn.events, 'hit').flatMap(({ seat, ship, wreck }) =>
    wreck ? [{ seat, ship, ...wreck }] : [],
  );

  return allAtOnce(turn, (fleet) => {
    const { seat } = fleet;
    const ships = fleet.ships.filter(
      ({ id }) => !wrecks.some((wreck) => wreck.seat === seat && wreck.ship === id),
    );
    const score = fleet.score + sumBy(wrecks, ({ scorers, share }) => (scorers.includes(seat) ? share : 0));
    if (ships.length > 0) return { fleet: { ...fleet, ships, score }, events: [] };
    const out = { turn: turn.start.turn, how: 'destroyed' } as const;
    return { fleet: { ...fleet, ships, score, out }, events: [{ kind: 'out', seat }] };
  });
}

/** W21: the enemies who hit the ship, or else all who began the turn. */
function scorersOf(turn: Turn, owner: Seat, attackers: readonly Attacker[]): Seat[] {
  const enemies = fleetsStillIn(turn.start)
    .map(({ seat }) => seat)
    .filter((seat) => seat !== owner);
  const hitters = enemies.filter((enemy) => attackers.some(({ seat }) => seat === enemy));
  return hitters.length > 0 ? hitters : enemies;
}

function withShields(ships: readonly Ship[], changes: readonly EventOf<'repaired' | 'hit'>[]): Ship[] {
  return ships.map((ship) => ({
    ...ship,
    shields: changes.find((change) => change.ship === ship.id)?.after ?? ship.shields,
  }));
}

/** A fleet while its new ships are being added. */
interface Yard {
  readonly fleet: Fleet;
  readonly events: readonly Event[];
}

/** W7. Ships are numbered as written, but those given no cell are placed after the rest. */
export function launchFleets(turn: Turn): Turn {
  const { options } = turn.position;

  return allAtOnce(turn, (fleet, { builds }) => {
    const taken = builds.flatMap(({ on }) => on ?? []);
    let yard: Yard = { fleet, events: [] };
    for (const build of builds) {
      const at = build.on ?? placeInZone(fleet.zone, taken, options.size);
      if (build.on === undefined) taken.push(at);
      yard = launch(yard, build, at, options);
    }
    return yard;
  });
}

/** W18. */
export function launchNewShips(turn: Turn): Turn {
  const { options, fleets } = turn.position;
  const survivors = fleets.flatMap(cellsOf);

  function place(fleet: Fleet, { on, station }: Build): Cell | undefined {
    if (fleet.out) return undefined;
    if (station === undefined) return on ?? placeInZone(fleet.zone, cellsOf(fleet), options.size);
    const builder = findShip(fleet, station);
    return builder && (on ?? placeBeside(builder.at, [...survivors, ...cellsOf(fleet)], options.size));
  }

  return allAtOnce(turn, (fleet, { builds }) =>
    builds.reduce<Yard>(
      (yard, build) => {
        const at = place(yard.fleet, build);
        return at === undefined ? drop(yard, build) : launch(yard, build, at, options);
      },
      { fleet, events: [] },
    ),
  );
}

function launch({ fleet, events }: Yard, build: Build, at: Cell, options: Options): Yard {
  const { class: shipClass, station } = build;
  const number = fleet.built[shipClass] + 1;
  const ship = {
    id: shipId(shipClass, number),
    class: shipClass,
    at,
    shields: options.classes[shipClass].shields,
  };
  return {
    fleet: {
      ...fleet,
      built: { ...fleet.built, [shipClass]: number },
      ships: [...fleet.ships, ship].sort((one, other) => compareIds(one.id, other.id)),
    },
    events: [
      ...events,
      { kind: 'launched', seat: fleet.seat, ship: ship.id, at, ...(station && { station }) },
    ],
  };
}

function drop({ fleet, events }: Yard, { class: shipClass, station }: Build): Yard {
  const why = fleet.out ? 'player-out' : 'station-lost';
  const dropped = {
    kind: 'dropped',
    seat: fleet.seat,
    class: shipClass,
    why,
    ...(station && { station }),
  } as const;
  return { fleet, events: [...events, dropped] };
}

function cellsOf(fleet: Fleet): Cell[] {
  return fleet.ships.map(({ at }) => at);
}

/** W18: the station's first free neighbour, clockwise from north, or else its first on the board. */
export function placeBeside(station: Cell, taken: readonly Cell[], size: number): Cell {
  return neighbours(station, size).reduce((best, cell) =>
    taken.includes(best) && !taken.includes(cell) ? cell : best,
  );
}
