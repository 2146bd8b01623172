import { phrase } from '../../../../language/phrase.js';
import { spell } from '../../../../language/tokens.js';
import type { Cell } from '../../rules/cells.js';
import type { Ship } from '../../rules/ships.js';
import type { Instruction } from '../instruction.js';
import { maxShipsInLine } from '../limits.js';
import { blockOf, readBlock, readBoardCell } from './blocks.js';
import { fail, joiners, type Cursor } from './cursor.js';
import { readSum, readSupplies, skipPrice } from './forecasts.js';
import { readPurchase, type Purchase } from './purchases.js';
import { isRussianId, readShips, shipsCalled, theOnly, type Subject } from './ships.js';
import { directions } from './steps.js';
import type { Term } from './term.js';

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
  return lots.flatMap((lot, index) => {
    const later = lots.slice(index).find((one) => one.station)?.station;
    return buildsOf(cursor, lot, later ? [later] : stations);
  });
}

/** Those that the line is about, or else any of the player's. */
function stationsMeant({ fleet }: Cursor, current: Subject | undefined): Ship[] {
  const isStation = (ship: Ship): boolean => ship.class === 'station';
  return (current?.ships.some(isStation) ? current.ships : fleet.ships).filter(isStation);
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
  const { cost } = cursor.setting.position.options.classes[lot.class];
  if (lot.count !== undefined) skipPrice(cursor, cost, lot.count);
  for (const cells of cursor.repeat(() => readPlace(cursor, lot))) {
    lot.cells.push(...cells);
    if (lot.cells.length > maxShipsInLine) fail('wars-order-too-many-ships', { limit: maxShipsInLine });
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

/** The next of a lot's cells. Its station is a place too, which is noted in the lot and adds no cell. */
function readPlace(cursor: Cursor, lot: Lot): Cell[] | false {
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
  return cells.flatMap((cell) => Array<Cell>(checkedCount(each)).fill(cell)).slice(0, maxShipsInLine + 1);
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

function buildsOf(cursor: Cursor, lot: Lot, stations: readonly Ship[]): Instruction[] {
  const { cells, id, adds } = lot;
  if (cursor.setUp && lot.count === 0 && cells.length === 0) return [{ kind: 'no-change' }];
  const count = checkedCount(lot.count ?? Math.max(1, cells.length));
  if (cells.length > 1 && cells.length !== count)
    fail('wars-order-cells-for-ships', { ships: count, cells: cells.length });
  const needsStation = !cursor.setUp && lot.class !== 'station' && stations.length > 0;
  const station = (lot.station ?? (needsStation ? theOnly(stations, 'station') : undefined))?.id;
  return Array.from({ length: count }, (_, index) => {
    const on = cells[index] ?? cells[0];
    const build = {
      class: lot.class,
      ...(station !== undefined && { station }),
      ...(on !== undefined && { on }),
    };
    return { kind: 'build', build, adds, ...(id !== undefined && { id }) };
  });
}

function checkedCount(count: number): number {
  if (count === 0) fail('wars-order-zero');
  return count > maxShipsInLine ? fail('wars-order-too-many-ships', { limit: maxShipsInLine }) : count;
}
