import { uniq } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { columnOf, distance, isOnBoard, lastCell, rowOf, stepFrom, type Cell } from '../../rules/cells.js';
import { checkShip, checkSortie } from '../../rules/checking.js';
import { idPhrase, type Ship } from '../../rules/ships.js';
import type { Instruction } from '../instruction.js';
import type { Course } from '../intents/intent.js';
import { countMentions, fail, joiners, must, type Cursor } from './cursor.js';
import { isGroup, isRussianId, shipsCalled, type Subject } from './ships.js';
import { compass, directions, type Offset } from './terms.js';

interface Steps extends Offset {
  /** It says how far, and not only which way. */
  readonly counted: boolean;
}

interface Leg {
  readonly heading: Offset;
  readonly cells: number | undefined;
}

/** "from C3", or the ship's own cell before a move. The ship must be on that cell (W8), and it orders nothing. */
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
  return by === 'others' ? [{ kind: 'no-change' }] : [hold(ships)];
}

/** "and come back", after a salvo. */
export function readReturn(cursor: Cursor, { ships }: Subject): Instruction[] | undefined {
  const found = cursor.attempt(() => {
    cursor.take('move');
    return cursor.skip('back').length > 0 && cursor.atPause();
  });
  return found && [hold(ships)];
}

/** An end cell, a path of cells, or steps in some direction. */
export function readMove(cursor: Cursor, subject: Subject): Instruction[] | undefined {
  const verb = cursor.take('move');
  if (verb) cursor.take(':', '-');
  if (cursor.isAhead(1, 'to', 'into') && cursor.isAhead(2, 'cell')) cursor.take('forward', 'back');
  const steps = readSteps(cursor);
  if (steps) return [takeSteps(cursor, subject, steps)];
  const path = cursor.attempt(() => readPath(cursor, subject));
  if (path) return [follow(cursor, subject, path)];
  return verb && cursor.stuck();
}

/** In "up to C5" the direction only describes the move. */
function takeSteps(cursor: Cursor, subject: Subject, steps: Steps): Instruction {
  const { ships } = subject;
  const goal = cursor.attempt(() => {
    const cell = !steps.counted && cursor.take('to', 'into') && cursor.take('cell')?.cell;
    return cell && ships.every((ship) => liesTowards(ship.at, cell, steps)) ? cell : undefined;
  });
  const { size } = cursor.options;
  const partial = forThoseThatCan(
    cursor,
    subject,
    ({ at }) => goal ?? stepFrom(at, steps.east, steps.north, size),
  );
  if (partial) return partial;
  const endOf = (ship: Ship): Cell => goal ?? stepped(cursor, ship, steps);
  for (const ship of ships) checkMove(cursor, ship, endOf(ship));
  return { kind: 'move', ships, endOf };
}

/** A group's move, if some of its ships can make it and some cannot. */
function forThoseThatCan(
  { options, context }: Cursor,
  subject: Subject,
  endOf: (ship: Ship) => Cell | undefined,
): Instruction | undefined {
  if (!isGroup(subject)) return undefined;
  const courseOf = (ship: Ship): Course => {
    const end = endOf(ship);
    if (end === undefined || !isOnBoard(end, options.size))
      return { kind: 'hopeless', obstacle: 'off-board' };
    const isNear = distance(ship.at, end) <= options.classes[ship.class].speed;
    return isNear ? { kind: 'exact', end } : { kind: 'hopeless', obstacle: 'too-far' };
  };
  const { ships } = subject;
  const can = (ship: Ship): boolean => courseOf(ship).kind === 'exact';
  if (ships.every(can) || !ships.some(can)) return undefined;
  countMentions(context, ships.length);
  return { kind: 'move', ships, isLoose: true, endOf: (ship) => ship.at, courseOf };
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

/** The rules choose the route (W9), so the cells on the way are checked and then only remarked on. */
function follow(cursor: Cursor, subject: Subject, path: readonly Cell[]): Instruction {
  const { ships } = subject;
  const { classes, size } = cursor.options;
  const [first = '', end = first] = [path[0], path.at(-1)];
  const partial = path.length === 1 && forThoseThatCan(cursor, subject, () => end);
  if (partial) return partial;
  const [withFirst, afterFirst] = [uniq(path.slice(0, -1)), uniq(path.slice(1, -1))];
  const waypointsOf = (ship: Ship): Cell[] => (ship.at === first ? afterFirst : withFirst);
  const length = sumBy(path, (cell, index) => distance(path[index - 1] ?? cell, cell));
  const offBoard = path.find((cell) => !isOnBoard(cell, size));
  for (const ship of ships) {
    checkMove(cursor, ship, end);
    if (path.length === 1) continue;
    const needs = distance(ship.at, first) + length;
    const { speed } = classes[ship.class];
    if (needs > speed) fail('wars-order-path-too-long', { ship: idPhrase(ship.id), needs, speed });
    if (offBoard !== undefined) checkMove(cursor, ship, offBoard);
  }
  return { kind: 'move', ships, endOf: () => end, waypointsOf };
}

function stepped(cursor: Cursor, ship: Ship, { east, north }: Offset): Cell {
  const { size } = cursor.options;
  const end = stepFrom(ship.at, east, north, size);
  if (end !== undefined) return end;
  return fail('wars-order-steps-off-board', { ship: idPhrase(ship.id), at: ship.at, last: lastCell(size) });
}

function hold(ships: readonly Ship[]): Instruction {
  return { kind: 'move', ships, endOf: (ship) => ship.at };
}

/** This runs for every ship at every move, so the rules' own check is asked only for the reason to refuse. */
function checkMove({ context: { position, seat } }: Cursor, ship: Ship, to: Cell): void {
  const { classes, size } = position.options;
  if (isOnBoard(to, size) && distance(ship.at, to) <= classes[ship.class].speed) return;
  must(checkSortie(position, seat, { ship: ship.id, to, targets: [] }));
}

function checkStart({ context }: Cursor, ships: readonly Ship[], start: Cell): void {
  const stray = ships.find((ship) => ship.at !== start);
  if (stray) must(checkShip(context.position, context.seat, stray.id, start));
}

/** "3 right", «вверх на 2 клетки», "up-left 2", "2 up and 1 right". A lone direction is one cell. */
function readSteps(cursor: Cursor): Steps | undefined {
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

export function readCells(cursor: Cursor): number | undefined {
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
