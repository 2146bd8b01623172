import { minBy } from 'es-toolkit/array';
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { cellsWithin, distance, straightLine, type Cell } from '../rules/cells.js';
import { checkOrder } from '../rules/checking.js';
import { fleetOf, pass, type Order, type Position } from '../rules/model.js';
import { placeInZone } from '../rules/placing.js';
import type { Ship } from '../rules/ships.js';
import { countShips, readyFleets } from './fleets.js';
import { asOrder } from './parts.js';
import { writeOrder } from './write.js';

export type ExampleKind = 'move' | 'fire' | 'both' | 'repair' | 'build';

/** A legal order of that kind, if the position allows one. It is made from public facts alone. */
export function example(kind: ExampleKind, position: Position, seat: Seat, say: Say): string | undefined {
  const { ships } = fleetOf(position, seat);
  const enemies = position.fleets.flatMap((fleet) =>
    fleet.seat === seat ? [] : fleet.ships.map(({ at }) => at),
  );
  const gapFrom = ({ at }: Ship): number => distance(at, nearest(enemies, at) ?? at);
  for (const ship of ships.toSorted((one, other) => gapFrom(one) - gapFrom(other))) {
    const order = attempt(kind, position, ship, nearest(enemies, ship.at) ?? ship.at, ships);
    if (order && checkOrder(position, seat, order).ok) return writeOrder(order, say.language);
  }
  return undefined;
}

/** A whole fleet by its numbers, and one ship on a cell of its own. */
export function fleetExamples(position: Position, seat: Seat, say: Say): { fleet: string; placed: string } {
  const { options } = position;
  const builds = readyFleets(options)[0]?.builds ?? [];
  const cell = placeInZone(fleetOf(position, seat).zone, [], options.size);
  const placed = builds.slice(0, 1).map((build) => `${say('wars-class', { class: build.class })} ${cell}`);
  return { fleet: countShips(builds, say), placed: placed.join('') };
}

function attempt(
  kind: ExampleKind,
  { options }: Position,
  ship: Ship,
  enemy: Cell,
  own: readonly Ship[],
): Order | undefined {
  if (kind === 'repair') return { ...pass, repairs: [{ ship: ship.id, units: 1 }] };
  if (kind === 'build') return { ...pass, builds: [{ class: 'fighter', station: ship.id }] };

  const { speed, range, salvo } = options.classes[ship.class];
  const towardsEnemy = (reach: number, from: Cell, taken: readonly Cell[]): Cell | undefined =>
    nearest(
      cellsWithin(reach, [from], options.size).filter((cell) => !taken.includes(cell)),
      enemy,
    );
  const friends = own.map(({ at }) => at);
  const to = kind === 'fire' ? ship.at : towardsEnemy(speed, ship.at, [...friends, enemy]);
  if (to === undefined) return undefined;
  if (kind === 'move') return asOrder({ ship: ship.id, to, targets: [], repair: 0 });
  const target = towardsEnemy(range, to, [...friends, to]);
  if (target === undefined || salvo === 0) return undefined;
  const targets = Array<Cell>(Math.min(2, salvo)).fill(target);
  return asOrder({ ship: ship.id, ...(kind === 'both' && { to }), targets, repair: 0 });
}

function nearest(cells: readonly Cell[], goal: Cell): Cell | undefined {
  return minBy(cells, (cell) => straightLine(cell, goal));
}
