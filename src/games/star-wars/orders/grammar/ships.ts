import { compact, union, uniq } from 'es-toolkit/array';
import type { Phrase } from '../../../../language/phrase.js';
import { spell } from '../../../../language/tokens.js';
import { distance, rowOf } from '../../rules/cells.js';
import { checkShip } from '../../rules/checking.js';
import { findShip, shipsByCell, shipsByClass } from '../../rules/model.js';
import {
  compareIds,
  idPhrase,
  listed,
  numberOf,
  shipId,
  type Ship,
  type ShipClass,
} from '../../rules/ships.js';
import { countMentions, fail, joiners, must, type Cursor } from './cursor.js';
import { readCount } from './targets.js';
import { directions, type Kind, type Term } from './terms.js';
import { plurals } from './words.js';

/** The ships that the words after them are about. */
export interface Subject {
  readonly ships: readonly Ship[];
  /** By id or class; by the cell that it is on; as "all"; as "the others". */
  readonly by: 'name' | 'cell' | 'all' | 'others';
}

export function isGroup({ by }: Subject): boolean {
  return by === 'all' || by === 'others';
}

/** One or more ships joined by commas or "and". */
export function readSubject(cursor: Cursor): Subject | undefined {
  const first = readShips(cursor);
  if (!first) return undefined;
  const readNext = (): Subject | false | undefined => {
    const joiner = cursor.skip(',', 'and').at(-1);
    const next = cursor.peek();
    if (next?.kind !== 'cell') return cursor.is('class', 'number') && readShips(cursor);
    // "CR1, F2" may be a move to F2; "К1, К2" is a list.
    const isListed = joiner?.kind === 'and' || (joiner !== undefined && isRussianId(next));
    return isListed && shipsCalled(cursor, next).length > 0 && readShips(cursor);
  };
  const subjects = [first, ...cursor.repeat(readNext)];
  return { ships: uniq(subjects.flatMap(({ ships }) => ships)), by: first.by };
}

/** "CR1", "second cruiser", "fighters 1 and 2", "C3", "all fighters", "the others". */
export function readShips(cursor: Cursor): Subject | undefined {
  const subject = readGroup(cursor) ?? readByClass(cursor) ?? readByCell(cursor);
  const { context } = cursor;
  for (const { id } of subject?.ships ?? []) {
    context.named.add(id);
    context.namedInClause.add(id);
  }
  countMentions(context, subject?.ships.length ?? 0);
  return subject;
}

/** The player's ships that a term such as "F1" could mean: fighter 1, and any that is on F1. */
export function shipsCalled({ fleet }: Cursor, { cell, classes = [] }: Term): readonly Ship[] {
  if (cell === undefined) return [];
  const there = shipsByCell(fleet)[cell] ?? [];
  if (classes.length === 0) return there;
  const named = compact(classes.map((shipClass) => findShip(fleet, shipId(shipClass, rowOf(cell) + 1))));
  return union(there, named).sort((one, other) => compareIds(one.id, other.id));
}

/** «К1» and «И2» are how Russians write ids, so they are likelier to be ships than "K1" and "F2" are. */
export function isRussianId(term: Term): boolean {
  return term.kind === 'cell' && 'ки'.includes(term.tokens[0].text);
}

export function isPlural(term: Term): boolean {
  return plurals.meaningOf(term.tokens[0].text) === 'certainly';
}

function shipsOfClass(cursor: Cursor, shipClass: ShipClass): readonly Ship[] {
  const ships = shipsByClass(cursor.fleet)[shipClass];
  return ships.length > 0 ? ships : fail('wars-order-none-of-class', { class: shipClass });
}

export function theOnly(ships: readonly Ship[], shipClass: ShipClass): Ship {
  const [ship, another] = ships;
  if (ship && !another) return ship;
  return fail('wars-order-which-of-class', { class: shipClass, ships: { anyOf: idsOf(ships) } });
}

function readGroup(cursor: Cursor): Subject | undefined {
  const words = cursor.skip('all', 'others');
  if (words.length === 0) return undefined;
  const by = words.some((word) => word.kind === 'others') ? 'others' : 'all';
  const shipClass = cursor.take('class')?.classes?.[0];
  const ships = shipClass ? shipsOfClass(cursor, shipClass) : cursor.fleet.ships;
  return { by, ships: by === 'all' ? ships : ships.filter((ship) => !cursor.context.named.has(ship.id)) };
}

function readByClass(cursor: Cursor): Subject | undefined {
  const ordinals = cursor.attempt(() => {
    const numbers = cursor.peek()?.numeral?.form === 'ordinal' && readNumbers(cursor);
    return cursor.is('class') && numbers;
  });
  const word = cursor.take('class');
  const shipClass = word?.classes?.[0];
  if (!word || !shipClass) return undefined;
  const ofClass = shipsOfClass(cursor, shipClass);
  const numbers = ordinals ?? cursor.attempt(() => readOwnNumbers(cursor, word, ofClass));
  if (numbers) return { by: 'name', ships: numbers.map((number) => numbered(cursor, shipClass, number)) };

  if (repeatsClass(cursor, ofClass)) return readByCell(cursor);

  const located = cursor.attempt(() => readLocation(cursor, ofClass));
  if (located) return { by: 'cell', ships: isPlural(word) ? located : [theOnly(located, shipClass)] };
  return isPlural(word)
    ? { by: 'all', ships: ofClass }
    : { by: 'name', ships: [theOnly(ofClass, shipClass)] };
}

/** «Крейсер К1» is one ship, unless a lone cruiser could be moving to K1. */
function repeatsClass(cursor: Cursor, [ship, another]: readonly Ship[]): boolean {
  const term = cursor.peek();
  if (!ship || term?.cell === undefined || !isRussianId(term) || term.classes?.[0] !== ship.class)
    return false;
  const { speed } = cursor.options.classes[ship.class];
  if (another || distance(ship.at, term.cell) > speed) return true;
  if (shipsCalled(cursor, term).includes(ship) && cursor.peek(1)) {
    fail('wars-order-cell-or-id', { word: spell(term.tokens) });
  }
  return false;
}

/** The numbers after a class, unless they count something else, as in "station 3 missiles at H8". */
function readOwnNumbers(cursor: Cursor, word: Term, ofClass: readonly Ship[]): number[] | undefined {
  const marked = cursor.peek()?.tokens[0].joined === true && !cursor.is(':', ',');
  if (marked) cursor.take('-', '.');
  const sign = cursor.take('numbered');
  const first = cursor.peek()?.numeral;
  if (!first || first.form === 'times') return undefined;
  if (!marked && !sign && first.form === 'cardinal') {
    if (cursor.isAhead(1, 'missiles', 'shields', 'cells', 'times')) return undefined;
    const hasWay =
      cursor.isAhead(1, ...directions) || (cursor.isAhead(1, 'forward') && !cursor.isAhead(2, 'into'));
    const mayBeSteps = hasWay && !cursor.isAhead(2, 'number', 'to', ...directions);
    const [only, another] = ofClass;
    if (mayBeSteps && (isPlural(word) || (only && !another && numberOf(only.id) === 1))) return undefined;
    if (mayBeSteps && !another && first.value > 1)
      fail('wars-order-number-or-steps', { number: first.value });
  }
  if (plurals.meaningOf(word.tokens[0].text)) return readNumbers(cursor);
  cursor.take('number');
  return [first.value];
}

function readNumbers(cursor: Cursor): number[] {
  const readNext = (): Term | false | undefined =>
    cursor.skip(',', 'and').length > 0 && cursor.take('number');
  return [cursor.take('number'), ...cursor.repeat(readNext)].flatMap((term) => term?.numeral?.value ?? []);
}

/** "cruiser from C3" and "cruiser C3-E5" say which cruiser; "cruiser C3" might be another one's move. */
function readLocation(cursor: Cursor, ofClass: readonly Ship[]): Ship[] | false {
  const preposition = cursor.take('from', 'at', 'to', 'into');
  const cell = cursor.take('cell')?.cell;
  const there = ofClass.filter((ship) => ship.at === cell);
  const movesOn =
    cursor.is('to', 'into', 'move', ...directions) || (cursor.is('-') && cursor.isAhead(1, 'cell'));
  return there.length > 0 && (preposition?.kind === 'from' || preposition?.kind === 'at' || movesOn) && there;
}

function numbered({ context }: Cursor, shipClass: ShipClass, number: number): Ship {
  return must(checkShip(context.position, context.seat, shipId(shipClass, number)));
}

function readByCell(cursor: Cursor): Subject | undefined {
  const term = cursor.attempt(() => {
    cursor.take('from');
    return cursor.take('cell');
  });
  if (term?.cell === undefined) return undefined;
  const ships = shipsCalled(cursor, term);
  const [ship, another] = ships;
  if (another) fail('wars-order-which-ship', { word: spell(term.tokens), ships: { anyOf: idsOf(ships) } });
  if (ship) return { by: ship.at === term.cell ? 'cell' : 'name', ships };
  const shipClass = isRussianId(term) && term.classes?.[0];
  if (shipClass) numbered(cursor, shipClass, rowOf(term.cell) + 1);
  return fail('wars-order-nobody-there', { cell: term.cell });
}

function idsOf(ships: readonly Ship[]): Phrase[] {
  return listed(ships, ({ id }) => idPhrase(id));
}

// A doer is a ship that is named after its verb: "fire at H8 with ST1", «стреляю станцией по H8».
// It must be marked as one, since the CR1 of "attack CR1 at F6" is the enemy's.

// prettier-ignore
const withinAction: readonly Kind[] = [
  'cell', 'cells', 'area', 'number', 'multiply', 'times', 'each', 'full', 'all', 'missiles',
  'at', 'upon', 'to', 'into', 'from', 'via', 'and', ',', ':', '-', ...directions,
];

const withinIntent: readonly Kind[] = ['enemy', 'nearest', 'around', 'focus'];

/** The search for a doer is made again at each target of a list, so it looks only this far ahead. */
const mostTermsInAction = 100;

/** How far ahead the doer is, if a move or a salvo begins here and has one. */
export function findDoer(cursor: Cursor): number | undefined {
  const isMove = cursor.is('move');
  const isSalvo = cursor.is('fire', 'upon', 'at') || (cursor.is('number') && cursor.isAhead(1, 'missiles'));
  if (!isMove && !isSalvo) return undefined;
  // Until a cell is named, a ship may be the enemy that is fired at.
  let mayNameEnemy = isSalvo;
  for (let ahead = 1; ahead <= mostTermsInAction; ahead++) {
    // A salvo comes from the ship that fires it, but a move "from the station" is another ship's.
    const isSource = isSalvo && cursor.isAhead(ahead, 'from');
    if (isSource ? namesShips(cursor, ahead + 1, false) : namesShips(cursor, ahead, true)) {
      const standsApart = cursor.isAhead(ahead - 1, ',', 'and', 'from');
      // «Хожу крейсером на E5» is read as "move CR1 to E5" is.
      return standsApart || (isMove && ahead === 1) ? undefined : ahead;
    }
    const isTarget =
      cursor.isAhead(ahead, ...withinIntent) || (mayNameEnemy && cursor.isAhead(ahead, 'class'));
    if (!isTarget && !cursor.isAhead(ahead, ...withinAction)) return undefined;
    mayNameEnemy &&= !cursor.isAhead(ahead, 'cell', ',', 'and');
  }
  return undefined;
}

/** Takes the doer out of its action, which can then be read as if the doer had come first. */
export function readDoer(cursor: Cursor): Subject | undefined {
  const ahead = findDoer(cursor);
  if (ahead === undefined) return undefined;
  const followsVerb = cursor.is('fire') && ahead === 1;
  return cursor.extract(ahead, () => {
    cursor.take('from');
    const subject = readSubject(cursor);
    return followsVerb || cursor.foresee(() => endsAction(cursor, subject))
      ? subject
      : fail('wars-order-begin-with-ship');
  });
}

/** The C6 of "with CR2, C6" may be a target or a move, and the FT1 of "with CR2, FT1 D4" may fire or not. */
function endsAction(cursor: Cursor, doer: Subject | undefined): boolean {
  readCount(cursor);
  const isSeparated = cursor.skip(...joiners).length > 0;
  return !cursor.peek() || (isSeparated && doer?.ships.length === 1 && !cursor.is('cell'));
}

function namesShips(cursor: Cursor, ahead: number, asMeans: boolean): boolean {
  const [first, second] = [cursor.peek(ahead), cursor.peek(ahead + 1)];
  const isOrdinal = first?.numeral?.form === 'ordinal';
  const noun = isOrdinal || cursor.isAhead(ahead, 'all', 'others') ? second : first;
  const isMeans = first?.isMeans === true || (isOrdinal && noun?.isMeans === true);
  return noun?.kind === 'class' && isMeans === asMeans;
}
