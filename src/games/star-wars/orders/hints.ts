import { minBy } from 'es-toolkit/array';
import type { Seat } from '../../../engine/rules.js';
import { heading, line, type Passage } from '../../../language/passage.js';
import type { KeyTaking, PlainKey, Say } from '../../../language/phrase.js';
import {
  cellsWithin,
  distance,
  nearest,
  placeInZone,
  straightLine,
  zoneName,
  type Cell,
} from '../rules/cells.js';
import { checkOrder } from '../rules/checking.js';
import {
  enemyCells,
  fleetOf,
  pass,
  setUpTurn,
  shipsByCell,
  type Fleet,
  type Options,
  type Order,
  type Position,
} from '../rules/model.js';
import type { Ship } from '../rules/ships.js';
import { countShips, readyFleets } from './ready-fleets.js';
import { writeOrder } from './write.js';

export function hint(position: Position, seat: Seat, say: Say): string {
  if (position.turn === setUpTurn) return say('wars-order-hint-fleet', setUpFacts(position, seat, say));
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
  if (position.turn === setUpTurn) {
    const { fleet, ...facts } = setUpFacts(position, seat, say);
    return [
      heading(say('wars-order-lesson-fleet-title')),
      line(say('wars-order-lesson-fleet', facts)),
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

type ExampleKind = 'move' | 'fire' | 'both' | 'repair' | 'build';

/** A legal order of that kind, if the position allows one. It is made from public facts alone. */
function example(kind: ExampleKind, position: Position, seat: Seat, say: Say): string | undefined {
  const fleet = fleetOf(position, seat);
  const enemies = enemyCells(position, fleet);
  const ships = fleet.ships
    .map((ship) => ({ ship, enemy: nearest(ship.at, enemies) }))
    .sort((one, other) => distance(one.ship.at, one.enemy) - distance(other.ship.at, other.enemy));
  for (const { ship, enemy } of ships) {
    const order = attempt(kind, position.options, fleet, ship, enemy);
    if (order && checkOrder(position, seat, order).ok) return writeOrder(order, say.language);
  }
  return undefined;
}

/** With two examples: a whole fleet by its numbers, and one ship on a cell of its own. */
function setUpFacts(
  position: Position,
  seat: Seat,
  say: Say,
): { budget: number; zone: string; fleet: string; placed: string } {
  const { budget, zone } = fleetOf(position, seat);
  const { options } = position;
  const builds = readyFleets(options)[0]?.builds ?? [];
  const cell = placeInZone(zone, options.size);
  const placed = builds.slice(0, 1).map((build) => `${say('wars-class', { class: build.class })} ${cell}`);
  return { budget, zone: zoneName(zone), fleet: countShips(builds, say), placed: placed.join('') };
}

function attempt(kind: ExampleKind, options: Options, fleet: Fleet, ship: Ship, enemy: Cell): Order | false {
  if (kind === 'repair') return { ...pass, repairs: [{ ship: ship.id, units: 1 }] };
  if (kind === 'build') return { ...pass, builds: [{ class: 'fighter', station: ship.id }] };

  const { speed, range, salvo } = options.classes[ship.class];
  if (salvo === 0 && kind !== 'move') return false;
  const friends = shipsByCell(fleet);
  const towardsEnemy = (reach: number, from: Cell, avoided: Cell): Cell | undefined =>
    minBy(
      cellsWithin(reach, [from], options.size).filter((cell) => cell !== avoided && !friends[cell]),
      (cell) => straightLine(cell, enemy),
    );
  const to = kind === 'fire' ? ship.at : towardsEnemy(speed, ship.at, enemy);
  if (to === undefined) return false;
  if (kind === 'move') return { ...pass, sorties: [{ ship: ship.id, to, targets: [] }] };
  const target = towardsEnemy(range, to, to);
  if (target === undefined) return false;
  const targets = Array<Cell>(Math.min(2, salvo)).fill(target);
  return { ...pass, sorties: [{ ship: ship.id, ...(kind === 'both' && { to }), targets }] };
}
