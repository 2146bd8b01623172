import { phrase } from '../../../../language/phrase.js';
import { spell } from '../../../../language/tokens.js';
import { distance, rowOf, type Cell } from '../../rules/cells.js';
import { checkSortie } from '../../rules/checking.js';
import { findShip } from '../../rules/model.js';
import { idPhrase, shipId, type Ship, type ShipClass } from '../../rules/ships.js';
import type { Instruction } from '../instruction.js';
import { fail, joiners, maxShotsInLine, must, type Cursor } from './cursor.js';
import { findDoer, isGroup, isRussianId, shipsCalled, type Subject } from './ships.js';
import { readBlock, readCount, readRun, targetsOf, type Aim, type Count } from './targets.js';
import { directions, type Kind, type Term } from './terms.js';

export const prepositions: readonly Kind[] = ['at', 'upon', 'to', 'into'];
// prettier-ignore
const actionOpeners: readonly Kind[] = [
  'cell', 'move', 'wait', 'not', 'to', 'into', 'from', 'upon', 'repair', ':', ...directions,
];

/** "no fire", "hold fire", «не стреляет». "Hold, fire F6" is a salvo from a ship that stays still. */
export function readCeasefire(cursor: Cursor, { ships }: Subject): Instruction[] | undefined {
  const found = cursor.attempt(
    () => cursor.take('not', 'hold', 'wait') && cursor.take('fire') && cursor.atPause(),
  );
  return found && [{ kind: 'cancel', ships, parts: ['fire'] }];
}

export function beginsCountedCell(cursor: Cursor): boolean {
  return cursor.is('cell') && cursor.isAhead(1, 'multiply') && cursor.isAhead(2, 'number');
}

function beginsSalvo(cursor: Cursor): boolean {
  if (cursor.is('fire', 'upon', 'missiles', 'full')) return true;
  return cursor.foresee(() => {
    const count = readCount(cursor);
    return count && (cursor.isAhead(-1, 'missiles', 'multiply') || cursor.is('fire', 'upon', 'at'));
  });
}

/** As a ship's first order, "H8x10" needs no verb. */
export function readSalvo(cursor: Cursor, subject: Subject, isFirst: boolean): Instruction[] | undefined {
  const { ships } = subject;
  if (!beginsSalvo(cursor) && !(isFirst && beginsCountedCell(cursor))) return undefined;
  cursor.skip('fire', 'missiles', ':', '-');
  const lead = cursor.peek(cursor.is(...prepositions) ? 1 : 0);
  const first = readAim(cursor, ships);
  const adds = cursor.saysMore();
  const aims = [first];
  let cells = first.cells.length;
  for (const aim of cursor.repeat(
    () => hasMoreAims(cursor, ships, first.preposition) && readAim(cursor, ships),
  )) {
    aims.push(aim);
    cells += aim.cells.length;
    if (cells > maxShotsInLine) fail('wars-order-too-many-shots', { limit: maxShotsInLine });
  }
  const { position, seat } = cursor.context;
  const { classes } = position.options;
  const isForGroup = isGroup(subject) && ships.length > 1;
  const largest = Math.max(...ships.map((ship) => classes[ship.class].salvo));
  const targets = new Map<ShipClass, Cell[]>();
  for (const ship of ships) {
    if (targets.has(ship.class)) continue;
    const { salvo } = classes[ship.class];
    const cells = targetsOf(aims, salvo);
    // Range is checked once the whole message is read, since a later line may give the ship a move.
    if (cells.length > (isForGroup ? largest : salvo))
      must(checkSortie(position, seat, { ship: ship.id, targets: cells }));
    targets.set(ship.class, cells);
  }
  const targetsFor = (ship: Ship): Cell[] => targets.get(ship.class) ?? [];
  return [{ kind: 'fire', ships, targetsOf: targetsFor, adds, isForGroup }, ...cellOrEnemy(cursor, lead)];
}

/** «По К3» is a cell. If the enemy has a cruiser 3, the player is told how to name that. */
function cellOrEnemy({ context: { position, seat } }: Cursor, term: Term | undefined): Instruction[] {
  const { cell, classes: [shipClass] = [] } = term ?? {};
  if (!term || !cell || !shipClass || !isRussianId(term)) return [];
  const id = shipId(shipClass, rowOf(cell) + 1);
  if (!position.fleets.some((fleet) => fleet.seat !== seat && findShip(fleet, id))) return [];
  const remark = phrase('wars-intent-read-as-cell', { word: spell(term.tokens), cell, ship: idPhrase(id) });
  return [{ kind: 'remark', remark, isHint: true }];
}

function readAim(cursor: Cursor, ships: readonly Ship[]): Aim & { readonly preposition: Term | undefined } {
  const before = readCount(cursor);
  cursor.skip('fire', 'missiles', ':', '-');
  const preposition = cursor.take(...prepositions);
  cursor.skip('cells', ':');
  const cells =
    cursor.attempt(() => readRun(cursor, beginsStretch(cursor, ships))) ??
    readBlock(cursor) ??
    lacksTarget(cursor);
  if (cursor.is('-') && cursor.isAhead(1, 'cell')) fail('wars-order-dash-in-targets');
  const after = before ? undefined : cursor.attempt(() => readCountAfter(cursor));
  cursor.attempt(() => cursor.is('missiles') && !cursor.isAhead(1, 'cell') && cursor.take('missiles'));
  return { cells, before, after, preposition };
}

/** Steps over the "from" of "fire from E8 to I8", unless the ship could be firing from that cell. */
function beginsStretch(cursor: Cursor, ships: readonly Ship[]): boolean {
  const { classes } = cursor.options;
  const cell = cursor.peek(1)?.cell;
  const isOutOfReach =
    cell !== undefined && ships.every((ship) => distance(ship.at, cell) > classes[ship.class].speed);
  return isOutOfReach && cursor.take('from') !== undefined;
}

function lacksTarget(cursor: Cursor): never {
  const namesShip = cursor
    .remaining()
    .slice(0, 3)
    .some((term) => term.kind === 'enemy' || term.kind === 'class');
  return namesShip ? fail('wars-intent-own-line') : cursor.stuck(phrase('wars-order-no-target'));
}

function readCountAfter(cursor: Cursor): Count | undefined {
  const trailing = cursor.attempt(() => cursor.take(',') && readCountForEach(cursor));
  if (trailing) return trailing;
  const mark = cursor.take('-', ':');
  const first = cursor.peek();
  const count = readCount(cursor);
  if (!count || (count.missiles === 'full' && cursor.is('class', 'others'))) return undefined;
  if (first?.kind === 'multiply') return count;
  const isBare = cursor.isAhead(-1, 'number') && first?.numeral?.form !== 'times';
  if (isBare && cursor.is('cells', 'shields', ...directions)) return undefined;
  if (mark) return { ...count, scope: count.scope === 'each' ? 'each' : 'nearest' };
  if (cursor.is('cell') && cursor.peek()?.tokens[0].joined) return undefined;
  // In "F6 2 G7" the number may belong to either cell, but "F6 2 G7 1" has one after each.
  const isUnclear = cursor.foresee(() => {
    cursor.take('at', 'upon', 'into');
    return cursor.take('cell') && (cursor.is('multiply') || !readCount(cursor));
  });
  return isUnclear ? fail('wars-order-count-each-target') : count;
}

/** ", 2 each" or «, по 2 в каждую» closes a list, unlike the «, по 2 в F6» that goes on with it. */
function readCountForEach(cursor: Cursor): Count | false {
  const count = readCount(cursor);
  return count?.scope === 'each' && cursor.atPause() && count;
}

/** Steps over the joiners if the list goes on. What follows may instead be a move, or the next ship. */
function hasMoreAims(cursor: Cursor, ships: readonly Ship[], lead: Term | undefined): boolean {
  const between = cursor.skip(...joiners);
  if (between.length > 0 && findDoer(cursor) !== undefined) return false;
  const counted = cursor.foresee(() => {
    if (!readCount(cursor)) return false;
    cursor.take(...prepositions);
    return cursor.is('cell', 'area');
  });
  if (counted || cursor.is('area')) return true;
  const preposition = cursor.is(...prepositions) ? cursor.peek() : undefined;
  const target = cursor.peek(preposition ? 1 : 0);
  if (target?.cell === undefined) return false;
  if (preposition?.kind === 'at' || preposition?.kind === 'upon') return true;
  const repeatsLead = preposition?.tokens[0].text === lead?.tokens[0].text;
  if (preposition?.kind === 'to' && !repeatsLead) return false;
  if (!preposition && beginsNextShip(cursor, target, ships, between.length > 0)) return false;
  if (between.some((joiner) => joiner.kind === 'then') || (preposition && !repeatsLead)) {
    fail('wars-order-target-or-move', { cell: target.cell });
  }
  return true;
}

/** In «огонь F6, К2 E5» the "К2" is a cell or a cruiser. Where it could be both, the player is asked. */
function beginsNextShip(cursor: Cursor, term: Term, firers: readonly Ship[], separated: boolean): boolean {
  const { cell } = term;
  if (cell === undefined || !(separated || isRussianId(term))) return false;
  const ship = shipsCalled(cursor, term).find((one) => !firers.includes(one));
  if (!ship) return false;
  if (cursor.isAhead(1, 'fire', 'hold', '-')) return true;
  const countsSteps = cursor.isAhead(1, 'number') && cursor.isAhead(2, 'cells', ...directions);
  if (!countsSteps && !cursor.isAhead(1, ...actionOpeners)) return false;
  const { classes } = cursor.options;
  const inReach = firers.some(
    (firer) => distance(firer.at, cell) <= classes[firer.class].speed + classes[firer.class].range,
  );
  if (!inReach) return true;
  const next = cursor.peek(1)?.cell;
  if (next !== undefined && distance(ship.at, next) > classes[ship.class].speed) return false;
  return fail('wars-order-cell-or-ship', { word: spell(term.tokens), ship: idPhrase(ship.id) });
}
