import { sumBy } from 'es-toolkit/math';
import { phrase } from '../../../../language/phrase.js';
import { cellAt, columnOf, distance, lastCell, rowOf, type Cell } from '../../rules/cells.js';
import { checkShip, checkSortie } from '../../rules/checking.js';
import { idPhrase, type Ship } from '../../rules/ships.js';
import type { Instruction } from '../instruction.js';
import { fail, joiners, must, type Cursor } from './cursor.js';
import { isRussianId, shipsCalled, type Subject } from './ships.js';
import type { Kind } from './terms.js';

/** "from C3", or the ship's own cell before a move. It must be right (W8), and orders nothing. */
export function readStart(cursor: Cursor, { ships }: Subject): boolean {
  const start = cursor.attempt(() => {
    cursor.take('move');
    const preposition = cursor.take('from', 'at');
    const cell = cursor.take('cell')?.cell;
    const movesOn =
      cursor.is('cell', 'move', 'to', 'into', 'via', 'number', ':', ...directions) ||
      (cursor.is('-', ',') && cursor.isAhead(1, 'move', 'to', 'into'));
    return (preposition !== undefined || (movesOn && ships.every((ship) => ship.at === cell))) && cell;
  });
  if (start !== undefined) checkStart(cursor, ships, start);
  return start !== undefined;
}

export function readHold(cursor: Cursor, { ships, by }: Subject): Instruction[] | undefined {
  const words =
    cursor.attempt(() => cursor.take('not') && cursor.take('move')) ??
    cursor.take('hold', 'wait', 'pass') ??
    (cursor.isAhead(1, 'place') && !cursor.isAhead(2, 'cell') ? cursor.take('to', 'into') : undefined);
  if (!words) return undefined;
  cursor.attempt(() => {
    cursor.take('to', 'into');
    return cursor.take('place');
  });
  // The others hold already, and a later line may still give one of them a move.
  return by === 'others' ? [{ kind: 'no-change' }] : ships.map((ship) => moveTo(cursor, ship, ship.at));
}

/** "and come back", after a salvo. */
export function readReturn(cursor: Cursor, { ships }: Subject): Instruction[] | undefined {
  const found = cursor.attempt(() => {
    cursor.take('move');
    return cursor.skip('back').length > 0 && cursor.atPause();
  });
  return found && ships.map((ship) => moveTo(cursor, ship, ship.at));
}

/** An end cell, a path of cells, or steps in some direction. */
export function readMove(cursor: Cursor, subject: Subject): Instruction[] | undefined {
  const verb = cursor.take('move');
  if (verb) cursor.take(':', '-');
  if (cursor.isAhead(1, 'to', 'into') && cursor.isAhead(2, 'cell')) cursor.take('forward', 'back');
  const steps = readSteps(cursor);
  if (steps) return takeSteps(cursor, subject, steps);
  const path = cursor.attempt(() => readPath(cursor, subject));
  if (path) return subject.ships.flatMap((ship) => follow(cursor, ship, path));
  return verb && cursor.stuck();
}

/** In "up to C5" the direction only describes the move. */
function takeSteps(cursor: Cursor, { ships }: Subject, steps: Steps): Instruction[] {
  const goal = cursor.attempt(() => {
    const cell = !steps.counted && cursor.take('to', 'into') && cursor.take('cell')?.cell;
    return cell && ships.every((ship) => liesTowards(ship.at, cell, steps)) ? cell : undefined;
  });
  return ships.map((ship) => moveTo(cursor, ship, goal ?? stepped(cursor, ship, steps)));
}

function liesTowards(from: Cell, to: Cell, { east, north }: Offset): boolean {
  const agrees = (way: number, change: number): boolean => way === 0 || way * change > 0;
  return agrees(east, columnOf(to) - columnOf(from)) && agrees(north, rowOf(to) - rowOf(from));
}

function readPath(cursor: Cursor, { ships, by }: Subject): Cell[] | undefined {
  const lead = cursor.take('to', 'into', 'via');
  cursor.take('cells', 'area', 'place');
  const first = cursor.take('cell')?.cell;
  if (first === undefined) return undefined;
  const readNext = (): Cell | false | undefined => {
    const link = cursor.take('-', 'to', 'into');
    // After "to E5", a second "to" is another end cell and not a path.
    const continues =
      link?.tokens[0].kind === 'mark' || (link !== undefined && (!lead || lead.kind === 'via'));
    return continues && cursor.take('cell')?.cell;
  };
  const path = [first, ...cursor.repeat(readNext)];
  if (lead?.kind === 'via' && path.length === 1) cursor.stuck();
  if (!lead && by !== 'cell' && path.length > 1) checkStart(cursor, ships, first);
  refuseSecondEnd(cursor, ships, path.at(-1) ?? first);
  const via = cursor.attempt(() => cursor.take('via') && cursor.take('cell')?.cell);
  return via === undefined ? path : path.toSpliced(-1, 0, via);
}

/** "CR1 E5 F6" most likely lacks its "fire", which is of more use to hear than that F6 is too far. */
function refuseSecondEnd(cursor: Cursor, [ship]: readonly Ship[], one: Cell): void {
  const term = cursor.peek();
  if (!ship || term?.cell === undefined || isRussianId(term) || shipsCalled(cursor, term).length > 0) return;
  fail('wars-order-two-ends', { ship: idPhrase(ship.id), one, other: term.cell });
}

/** W9 chooses the route, so the cells on the way are checked and then only remarked on. */
function follow(cursor: Cursor, ship: Ship, path: readonly Cell[]): Instruction[] {
  const cells = path[0] === ship.at ? path : [ship.at, ...path];
  const move = moveTo(cursor, ship, cells.at(-1) ?? ship.at);
  const between = cells.slice(1, -1);
  if (between.length === 0) return [move];
  const needs = sumBy([...cells.entries()], ([index, cell]) => distance(cells[index - 1] ?? cell, cell));
  const { speed } = cursor.setting.position.options.classes[ship.class];
  if (needs > speed) fail('wars-order-path-too-long', { ship: idPhrase(ship.id), needs, speed });
  for (const cell of between) moveTo(cursor, ship, cell);
  const remark = phrase('wars-order-waypoints', { ship: idPhrase(ship.id), cells: [...new Set(between)] });
  return [move, { kind: 'remark', remark }];
}

function stepped(cursor: Cursor, ship: Ship, { east, north }: Offset): Cell {
  const { size } = cursor.setting.position.options;
  const [column, row] = [columnOf(ship.at) + east, rowOf(ship.at) + north];
  if ([column, row].every((line) => line >= 0 && line < size)) return cellAt(column, row);
  return fail('wars-order-steps-off-board', {
    ship: idPhrase(ship.id),
    at: ship.at,
    last: lastCell(size),
  });
}

function moveTo(cursor: Cursor, ship: Ship, cell: Cell): Instruction {
  const { position, seat } = cursor.setting;
  const to = cell === ship.at ? undefined : cell;
  if (to !== undefined) must(checkSortie(position, seat, { ship: ship.id, to, targets: [] }));
  return { kind: 'move', ship: ship.id, to };
}

function checkStart({ setting }: Cursor, ships: readonly Ship[], start: Cell): void {
  for (const ship of ships) must(checkShip(setting.position, setting.seat, ship.id, start));
}

export interface Offset {
  readonly east: number;
  readonly north: number;
}

const compass = new Map<Kind, Offset>([
  ['north', { east: 0, north: 1 }],
  ['northEast', { east: 1, north: 1 }],
  ['east', { east: 1, north: 0 }],
  ['southEast', { east: 1, north: -1 }],
  ['south', { east: 0, north: -1 }],
  ['southWest', { east: -1, north: -1 }],
  ['west', { east: -1, north: 0 }],
  ['northWest', { east: -1, north: 1 }],
]);

export const directions = [...compass.keys()];

export interface Steps extends Offset {
  /** It says how far, and not only which way. */
  readonly counted: boolean;
}

interface Leg {
  readonly heading: Offset;
  readonly cells: number | undefined;
}

/** "3 right", «вверх на 2 клетки», "up-left 2", "2 up and 1 right". A lone direction is one cell. */
export function readSteps(cursor: Cursor): Steps | undefined {
  const legs: Leg[] = [];
  const readNext = (): Leg | undefined => {
    if (legs.length > 0) cursor.skip(...joiners);
    return readLeg(cursor);
  };
  for (const leg of cursor.repeat(readNext)) legs.push(leg);
  if (legs.length === 0) return undefined;
  // "2 up and right" may be two cells along the diagonal, or two up and one right.
  if (new Set(legs.map((leg) => leg.cells === undefined)).size > 1) fail('wars-order-count-each-leg');
  const along = (axis: keyof Offset): number =>
    sumBy(legs, ({ heading, cells = 1 }) => heading[axis] * cells);
  return { east: along('east'), north: along('north'), counted: legs[0]?.cells !== undefined };
}

function readLeg(cursor: Cursor): Leg | undefined {
  const slants = cursor.skip('diagonally');
  const before = readCells(cursor);
  slants.push(...cursor.skip('diagonally'));
  cursor.take('to');
  if (cursor.is('forward', 'back')) fail('wars-order-which-way');
  const heading = readDirection(cursor);
  slants.push(...cursor.skip('diagonally'));
  if (slants.length > 0 && !(heading?.east && heading.north)) fail('wars-order-which-way');
  return heading && { heading, cells: before ?? readCells(cursor) };
}

function readCells(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    cursor.take('to', 'at', 'upon', 'multiply');
    const cells = cursor.cardinal();
    const noun = cursor.take('cells');
    return !cursor.is('missiles', 'shields', 'times') && (cells ?? (noun && 1));
  });
}

function readDirection(cursor: Cursor): Offset | undefined {
  const take = (): Offset | undefined => compass.get(cursor.take(...directions)?.kind ?? 'unknown');
  const first = take();
  if (!first) return undefined;
  const diagonal = cursor.attempt(() => {
    cursor.take('-');
    const second = take();
    if (!second) return undefined;
    const sum = { east: first.east + second.east, north: first.north + second.north };
    return Math.abs(sum.east) === 1 && Math.abs(sum.north) === 1 && sum;
  });
  return diagonal ?? first;
}
