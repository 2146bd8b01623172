import { phrase } from '../../../../language/phrase.js';
import { spell } from '../../../../language/tokens.js';
import { rowOf, type Cell } from '../../rules/cells.js';
import { shipsByClass, type Build } from '../../rules/model.js';
import { shipId, type Ship, type ShipClass, type ShipId } from '../../rules/ships.js';
import { supplies, type Instruction } from '../instruction.js';
import { fail, joiners, maxShipsInLine, type Cursor } from './cursor.js';
import { readSum, readSupplies, skipPrice } from './forecasts.js';
import { isPlural, isRussianId, readShips, shipsCalled, theOnly, type Subject } from './ships.js';
import { blockOf, readBlock, readBoardCell, repeated } from './targets.js';
import { directions, type Term } from './terms.js';

/** What is to be bought, before any word of where. */
interface Purchase {
  readonly word: Term;
  readonly class: ShipClass;
  readonly count?: number;
  readonly id?: ShipId;
}

interface Lot extends Purchase {
  readonly cells: Cell[];
  readonly adds: boolean;
  station?: Ship;
}

/** A list of ships to buy, each with its cells and its station. In play it follows "build". */
export function readBuilds(cursor: Cursor, current: Subject | undefined): Instruction[] | undefined {
  if (!cursor.setUp && !cursor.take('build')) return undefined;
  cursor.skip(':', '-');
  const forecast = readSupplies(cursor) ?? readSum(cursor);
  if (forecast) return [forecast];
  const early = cursor.attempt(() => cursor.is('at', 'near', 'to') && readStation(cursor));
  const lots = [
    readLot(cursor) ?? cursor.stuck(phrase(cursor.setUp ? 'wars-order-fleet-how' : 'wars-order-build-what')),
    ...cursor.repeat(() => !cursor.setUp && beginsLot(cursor) && readLot(cursor)),
  ];

  const stations = early ? [early] : stationsMeant(cursor, current);
  // In "a fighter and a cruiser at ST1" the station is both ships'.
  const withStation = lots.flatMap(({ station }, index) => (station ? { station, index } : []));
  return lots.map((lot, at) => {
    const later = withStation.find(({ index }) => index >= at)?.station;
    return buildOf(cursor, lot, later ? [later] : stations);
  });
}

/** The stations that the line is about, or else any of the player's. */
function stationsMeant({ fleet }: Cursor, current: Subject | undefined): readonly Ship[] {
  const named = current?.ships.filter((ship) => ship.class === 'station') ?? [];
  return named.length > 0 ? named : shipsByClass(fleet).station;
}

/** After "build a fighter", "and a cruiser" is another ship to build, and "and cruiser 1 fires" is not. */
function beginsLot(cursor: Cursor): boolean {
  cursor.skip(',', 'and');
  return !(cursor.is('class') && cursor.isAhead(1, 'number', 'move', 'fire', 'hold', 'upon', ...directions));
}

function readLot(cursor: Cursor): Lot | undefined {
  const placed = cursor.setUp && cursor.attempt(() => readCellFirst(cursor));
  if (placed) return placed;
  const purchase = readPurchase(cursor);
  if (!purchase) return undefined;
  const lot: Lot = { ...purchase, cells: [], adds: cursor.saysMore() };
  const { cost } = cursor.options.classes[lot.class];
  if (lot.count !== undefined) skipPrice(cursor, cost, lot.count);
  for (const cells of cursor.repeat(() => readPlace(cursor, lot))) {
    lot.cells.push(...cells);
    if (cells.length > 0) checkedCount(lot.cells.length);
  }
  return lot;
}

/** "H2 station". */
function readCellFirst(cursor: Cursor): Lot | undefined {
  const preposition = cursor.take('to', 'at', 'into');
  const term = cursor.peek();
  const cell = term && (preposition !== undefined || !isRussianId(term)) ? readBoardCell(cursor) : undefined;
  cursor.take(':', '-');
  const purchase = cell !== undefined && cursor.is('class', 'number') && readPurchase(cursor);
  return purchase ? { ...purchase, cells: [cell], adds: cursor.saysMore() } : undefined;
}

/** A dash may join a list or a row. In "4 fighters A1-D1" the count says which. */
function readRow(cursor: Cursor, { count, cells }: Lot): Cell[] | undefined {
  const first = readBoardCell(cursor);
  const last = cursor.take('-') && readBoardCell(cursor);
  const row = first === undefined || last === undefined ? undefined : blockOf(first, last);
  return cells.length === 0 && row?.length === count ? row : undefined;
}

/** The next of a lot's cells. If its station comes next instead, that is noted in the lot, and no cells are given. */
function readPlace(cursor: Cursor, lot: Lot): readonly Cell[] | false {
  const between = cursor.skip(':', '-', ...joiners);
  const separated = between.some((term) => joiners.includes(term.kind));
  const station =
    lot.station || (separated && cursor.is('class'))
      ? undefined
      : cursor.attempt(() => readStation(cursor, lot));
  if (station) {
    lot.station = station;
    return [];
  }
  const preposition = cursor.take('to', 'at', 'into');
  cursor.take('cells');
  const term = cursor.peek();
  if (term?.kind !== 'cell' || (lot.id !== undefined && lot.cells.length > 0)) return false;
  const mayOpenOrder =
    separated && !preposition && cursor.peek(1) !== undefined && !cursor.isAhead(1, 'multiply', ...joiners);
  if (lot.cells.length > 0 && between.some((mark) => mark.kind === '-')) fail('wars-order-dash-in-targets');
  if (!preposition && isRussianId(term)) refuseShortId(cursor, lot, term, mayOpenOrder);
  if (mayOpenOrder && shipsCalled(cursor, term).length > 0) return false;
  refuseLoneAnd(lot, between);
  const cells = cursor.attempt(() => readRow(cursor, lot)) ?? readBlock(cursor) ?? [];
  const each = cursor.attempt(() => cursor.take('multiply') && cursor.cardinal()) ?? 1;
  checkedCount(checkedCount(each) * cells.length);
  return repeated(cells, each);
}

/** «К1» may be a cell, the id of the ship being bought, or at set-up the next ship of the list. */
function refuseShortId(cursor: Cursor, lot: Lot, term: Term, mayOpenOrder: boolean): void {
  const word = spell(term.tokens);
  if (term.classes?.[0] === lot.class && cursor.isAhead(1, 'to', 'into', '-', ':'))
    fail('wars-order-cell-or-id', { word });
  if (mayOpenOrder && cursor.setUp && cursor.isAhead(1, 'cell', 'to', '-'))
    fail('wars-order-cell-or-class', { word });
}

/** In «К G3 И F3» the «И» is "and" or a fighter. */
function refuseLoneAnd(lot: Lot, between: readonly Term[]): void {
  const and = between.find((joiner) => joiner.tokens[0].text === 'и');
  if (and && lot.count === undefined && lot.word.tokens[0].text.length <= 2) {
    fail('wars-order-cell-or-class', { word: spell(and.tokens) });
  }
}

/** "at ST1", «у станции», or "at H4" where a station is. */
function readStation(cursor: Cursor, lot?: Lot): Ship | undefined {
  if (cursor.setUp) return undefined;
  const prepositions = cursor.skip('at', 'near', 'to', 'into', 'from');
  const term = cursor.peek();
  if (!term) return undefined;
  if (term.kind === 'cell') {
    const isBeside =
      prepositions.some(({ kind }) => kind === 'at' || kind === 'near') && lot?.class !== 'station';
    const stations = isBeside ? shipsCalled(cursor, term).filter((ship) => ship.class === 'station') : [];
    return stations.length > 0 && cursor.take('cell') ? theOnly(stations, 'station') : undefined;
  }
  const isNamed =
    term.kind === 'class' &&
    (prepositions.length > 0 ||
      (term.classes?.[0] === 'station' && cursor.isAhead(1, 'number') && lot?.class !== 'station'));
  const subject = isNamed || term.numeral?.form === 'ordinal' ? readShips(cursor) : undefined;
  return subject && theOnly(subject.ships, 'station');
}

function buildOf(cursor: Cursor, lot: Lot, stations: readonly Ship[]): Instruction {
  const { cells, id, adds } = lot;
  if (cursor.setUp && lot.count === 0 && cells.length === 0) return { kind: 'no-change' };
  const count = checkedCount(lot.count ?? Math.max(1, cells.length));
  if (cells.length > 1 && cells.length !== count)
    fail('wars-order-cells-for-ships', { ships: count, cells: cells.length });
  const needsStation = !cursor.setUp && lot.class !== 'station' && stations.length > 0;
  const station = (lot.station ?? (needsStation ? theOnly(stations, 'station') : undefined))?.id;
  const build = { class: lot.class, ...(station !== undefined && { station }) };
  const placed = cells.map((on): Build => ({ ...build, on }));
  const builds = placed.length > 1 ? placed : Array<Build>(count).fill(placed[0] ?? build);
  return { kind: 'build', builds, adds, id };
}

function checkedCount(count: number): number {
  if (count === 0) fail('wars-order-zero');
  return count > maxShipsInLine ? fail('wars-order-too-many-ships', { limit: maxShipsInLine }) : count;
}

/** "2 cruisers", «4и», "fighters x4", «крейсеры: 2», "station", or an id such as "CR1". */
function readPurchase(cursor: Cursor): Purchase | undefined {
  return cursor.attempt(() => readCounted(cursor)) ?? readShortId(cursor) ?? readClassFirst(cursor);
}

function readCounted(cursor: Cursor): Purchase | undefined {
  const numeral = cursor.take('number')?.numeral;
  if (!numeral || numeral.form === 'times') return undefined;
  cursor.take('multiply');
  const purchase = readClass(cursor);
  if (purchase && numeral.form === 'ordinal') return named(cursor, purchase, numeral.value);
  return purchase && { ...purchase, count: numeral.value };
}

/** «К1 G3», at set-up. */
function readShortId(cursor: Cursor): Purchase | undefined {
  const word = cursor.peek();
  const [shipClass, another] = word?.classes ?? [];
  if (!cursor.setUp || word?.cell === undefined || !shipClass || another) return undefined;
  cursor.take('cell');
  return named(cursor, { word, class: shipClass }, rowOf(word.cell) + 1);
}

function readClassFirst(cursor: Cursor): Purchase | undefined {
  const purchase = readClass(cursor);
  if (!purchase) return undefined;
  const isId = cursor.take('numbered') !== undefined || cursor.peek()?.tokens[0].joined === true;
  const id = isId ? cursor.cardinal() : undefined;
  if (id !== undefined) return named(cursor, purchase, id);

  // «Крейсер-2» is read as «крейсер 2» is, since either may be a count or an id.
  if (cursor.isAhead(1, 'number') && [0, 1].every((ahead) => cursor.peek(ahead)?.tokens[0].joined))
    cursor.take('-');
  const count = cursor.attempt(
    () => cursor.skip(':', '-', 'multiply').length > 0 && !countsNext(cursor) && cursor.cardinal(),
  );
  if (count !== undefined) return { ...purchase, count };
  const number = countsNext(cursor) ? undefined : cursor.cardinal();
  if (number === undefined) return purchase;
  if (isPlural(purchase.word)) return { ...purchase, count: number };
  if (!cursor.setUp) fail('wars-order-count-or-id', { word: spell(purchase.word.tokens), number });
  // «Крейсер 2» is the second cruiser if it has one cell or follows «крейсер 1», and otherwise two cruisers.
  const hasOneCell = cursor.foresee(() => {
    cursor.skip(':', '-', 'to', 'at', 'into');
    const first = cursor.take('cell');
    cursor.skip(',', 'and');
    return first && !cursor.is('cell');
  });
  const follows = cursor.context.named.has(shipId(purchase.class, number - 1));
  return hasOneCell || follows || number === 1
    ? named(cursor, purchase, number, number > 1)
    : { ...purchase, count: number };
}

/** "station 2 cruisers" has its counts first; "stations 1 cruisers 2" ends on one, so it has them last. */
function countsNext(cursor: Cursor): boolean {
  let ahead = 0;
  while (cursor.isAhead(ahead, 'number') && cursor.isAhead(ahead + 1, 'class', ...supplies)) ahead += 2;
  return ahead > 0 && !cursor.isAhead(ahead, 'number');
}

function readClass(cursor: Cursor): Purchase | undefined {
  const word = cursor.take('class');
  const shipClass = word?.classes?.[0];
  return word && shipClass && { word, class: shipClass };
}

function named(cursor: Cursor, purchase: Purchase, number: number, isCertain = true): Purchase {
  const id = shipId(purchase.class, number);
  cursor.context.named.add(id);
  return isCertain ? { ...purchase, id } : { ...purchase, count: 1 };
}
