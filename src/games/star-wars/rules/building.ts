import type { Cell } from './cells.js';
import type { Event } from './events.js';
import { findShip, type Build, type Fleet, type Options } from './model.js';
import { placeBeside, placeInZone } from './placing.js';
import { compareIds, shipId } from './ships.js';
import { allAtOnce, type Turn } from './turn.js';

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
