// Salvos that leave the cells to be worked out.
import { phrase } from '../../../../language/phrase.js';
import { areaAround, type Area } from '../../rules/cells.js';
import { endArea } from '../../rules/reach.js';
import type { Ship } from '../../rules/ships.js';
import type { Instruction } from '../instruction.js';
import { crewOf, firing, secretOf } from './crew.js';
import { fail, joiners, type Cursor } from './cursor.js';
import { beginsClass, beginsEnemy, readEnemy } from './enemies.js';
import { prepositions } from './salvos.js';
import { isRussianId, shipsCalled, type Subject } from './ships.js';
import { readBoardCell, readCount, type Count } from './targets.js';

/** Each one in a list is told from the next ship of the player's by a look through all the rest. */
const mostEnemies = 20;

/** "fire at CR5", "2 missiles at CR5 and FT1", "focus on CR5", "fire around I9", «по К3 противника». */
export function readGunnery(cursor: Cursor, subject: Subject): Instruction[] | undefined {
  const verbs = cursor.skip('fire', 'focus');
  if (verbs.length > 0) cursor.take('again');
  const before = cursor.attempt(() => !beginsClass(cursor) && readCount(cursor));
  verbs.push(...cursor.skip('fire', 'focus', 'missiles'));
  cursor.skip(':', '-');
  const preposition = cursor.take(...prepositions);
  const isFire = verbs.length > 0 || preposition?.kind === 'upon' || (before && preposition);
  if (!isFire) return undefined;
  const saysFocus = verbs.some(({ kind }) => kind === 'focus');

  const first = readArea(cursor, saysFocus, preposition !== undefined);
  if (!first) return saysFocus ? cursor.stuck(phrase('wars-intent-name-enemy')) : undefined;
  const aims = [{ areaOf: first, count: before ?? readCountAfter(cursor) }];
  for (const areaOf of cursor.repeat(() => readFurtherEnemy(cursor))) {
    aims.push({ areaOf, count: readCountAfter(cursor) });
    if (aims.length > mostEnemies) fail('wars-intent-too-many-enemies', { limit: mostEnemies });
  }
  if (before && before.scope !== 'each' && aims.length > 1) fail('wars-order-count-each-target');
  const kind = readFocus(cursor) || saysFocus ? 'focus' : 'spread';
  const countAfterFocus = aims.length === 1 && !aims[0]?.count ? readCountAfter(cursor) : undefined;
  // "Fire at CR5, spread" and «по КР5 веером».
  cursor.attempt(() => {
    cursor.take(',');
    return cursor.take('fire') && cursor.atPause();
  });
  refuseLooseCell(cursor);

  return aims.map(({ areaOf, count = before ?? countAfterFocus }) => {
    if (count?.missiles === 0) fail('wars-order-zero');
    const missiles = count?.missiles === 'full' ? undefined : count?.missiles;
    return firing(cursor, crewOf(subject), (ship) => ({
      kind,
      area: areaOf(ship),
      missiles,
      secret: secretOf(cursor),
    }));
  });
}

type AreaOf = (ship: Ship) => Area;

function readArea(cursor: Cursor, isFocus: boolean, hasPreposition: boolean): AreaOf | undefined {
  const isAround = cursor.take('around', 'near') !== undefined;
  if (isAround) cursor.take('from', 'to');
  if (beginsEnemy(cursor)) return readEnemyArea(cursor);
  if (beginsClass(cursor)) {
    const areaOf = readEnemyArea(cursor);
    // In "CR1 fire CR2 up" the target may have been left out, and CR2 be the player's own.
    const isClear =
      hasPreposition ||
      cursor.atPause() ||
      cursor.is('multiply', 'focus') ||
      cursor.foresee(() => readCountAfter(cursor));
    return isClear ? areaOf : fail('wars-order-no-target');
  }
  cursor.take('cells');
  const centre = isAround || isFocus ? readBoardCell(cursor) : undefined;
  return centre === undefined ? undefined : () => areaAround(centre, Number(isAround), cursor.options.size);
}

function readEnemyArea(cursor: Cursor): AreaOf {
  const quarry = readEnemy(cursor);
  return (ship) => endArea(quarry(ship), cursor.options);
}

/** After "fire at CR2", the CR3 of "and CR3" is another target, and that of "and CR3 dodges" is the player's. */
function readFurtherEnemy(cursor: Cursor): AreaOf | undefined {
  cursor.skip(',', 'and');
  const isTarget = cursor.take(...prepositions) !== undefined && !cursor.isAhead(-1, 'to');
  if (beginsEnemy(cursor) || (isTarget && beginsClass(cursor))) return readEnemyArea(cursor);
  const listEnds = (): boolean => {
    const { length: ships } = [...cursor.repeat(() => skipClass(cursor))];
    const isOver = cursor.skip('focus').length > 0 || !cursor.peek() || cursor.is('.');
    // "Fire at CR5, CR2 too" may add a target or a gun.
    const isUnclear = isOver ? cursor.endsInMore() : ships > 1 || cursor.isAhead(-1, ',', 'and');
    if (ships > 0 && isUnclear) fail('wars-intent-target-or-own');
    return ships > 0 && isOver;
  };
  return cursor.foresee(listEnds) ? readEnemyArea(cursor) : undefined;
}

function skipClass(cursor: Cursor): boolean {
  if (!cursor.take('class')) return false;
  cursor.take('number');
  cursor.attempt(() => cursor.take('multiply') && cursor.take('number'));
  cursor.skip(',', 'and');
  return true;
}

/** "x2", "twice", ", 2 missiles". A bare number counts only at the end, since in "2 up" it is a move's. */
function readCountAfter(cursor: Cursor): Count | undefined {
  return cursor.attempt(() => {
    cursor.take(',', '-', ':');
    const isSigned = cursor.is('multiply');
    const count = readCount(cursor);
    return (isSigned || cursor.atPause() || cursor.is('focus')) && count;
  });
}

/** ", focus" or «в одну клетку», after the target. */
function readFocus(cursor: Cursor): boolean {
  const found = cursor.attempt(() => {
    cursor.take(',');
    if (cursor.take('focus')) {
      cursor.take('fire');
      return cursor.atPause() || cursor.foresee(() => readCountAfter(cursor));
    }
    cursor.take(...prepositions);
    return cursor.cardinal() === 1 && cursor.take('cells') && cursor.atPause();
  });
  return found ?? false;
}

/** In "fire at CR5, E5" the cell may be a target, a move or where that ship is. */
function refuseLooseCell(cursor: Cursor): void {
  cursor.foresee(() => {
    cursor.skip(...joiners, ':', '-');
    const isFocus = cursor.take('focus') !== undefined;
    const preposition = cursor.take(...prepositions);
    if (isFocus && beginsEnemy(cursor)) return;
    const term = cursor.take('cell');
    if (term?.cell === undefined) return;
    if (isFocus) fail('wars-intent-ship-or-cell', { cell: term.cell });
    const beginsShip = !preposition && isRussianId(term) && shipsCalled(cursor, term).length > 0;
    if (!beginsShip || cursor.atPause()) fail('wars-order-target-or-move', { cell: term.cell });
  });
}
