import { minBy } from 'es-toolkit/array';
import type { Seat } from '../../../engine/rules.js';
import { heading, line, type Passage } from '../../../language/passage.js';
import type { KeyTaking, PlainKey, Say } from '../../../language/phrase.js';
import { cellsWithin, distance, straightLine, type Cell } from '../rules/cells.js';
import { checkOrder } from '../rules/checking.js';
import { fleetOf, pass, setUpTurn, type Options, type Order, type Position } from '../rules/model.js';
import type { Ship } from '../rules/ships.js';
import { placeInZone, zoneName } from '../rules/zones.js';
import { asOrder } from './parts.js';
import { countShips, readyFleets } from './ready-fleets.js';
import { writeOrder } from './write.js';

export function hint(position: Position, seat: Seat, say: Say): string {
  const { budget, zone } = fleetOf(position, seat);
  if (position.turn === setUpTurn) {
    return say('wars-order-hint-fleet', {
      budget,
      zone: zoneName(zone),
      ...fleetExamples(position, seat, say),
    });
  }
  const order =
    example('both', position, seat, say) ??
    example('fire', position, seat, say) ??
    example('move', position, seat, say);
  return order === undefined ? say('wars-order-hint-pass') : say('wars-order-hint', { order });
}

interface Lesson {
  readonly title: PlainKey;
  readonly text: Extract<KeyTaking<keyof Options['prices']>, `wars-order-lesson-${string}`>;
  readonly example?: ExampleKind;
}

/** One for each turn from the first. */
const syllabus: readonly Lesson[] = [
  { title: 'wars-order-lesson-move-title', text: 'wars-order-lesson-move', example: 'move' },
  { title: 'wars-order-lesson-fire-title', text: 'wars-order-lesson-fire', example: 'fire' },
  { title: 'wars-order-lesson-both-title', text: 'wars-order-lesson-both', example: 'both' },
  { title: 'wars-order-lesson-repair-title', text: 'wars-order-lesson-repair', example: 'repair' },
  { title: 'wars-order-lesson-build-title', text: 'wars-order-lesson-build', example: 'build' },
  { title: 'wars-order-lesson-change-title', text: 'wars-order-lesson-change' },
];

export function lesson(position: Position, seat: Seat, say: Say): Passage {
  const { budget, zone } = fleetOf(position, seat);
  if (position.turn === setUpTurn) {
    const { fleet, placed } = fleetExamples(position, seat, say);
    return [
      heading(say('wars-order-lesson-fleet-title')),
      line(say('wars-order-lesson-fleet', { budget, zone: zoneName(zone), placed })),
      line(fleet, say('wars-order-lesson-try')),
    ];
  }
  const today = syllabus[position.turn - 1];
  if (!today) return [];
  const order = today.example && example(today.example, position, seat, say);
  return [
    heading(say(today.title)),
    line(say(today.text, position.options.prices)),
    ...(order === undefined ? [] : [line(order, say('wars-order-lesson-try'))]),
  ];
}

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
