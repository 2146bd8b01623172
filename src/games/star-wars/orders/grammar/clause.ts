import { accept, type Outcome } from '../../../../engine/outcome.js';
import { phrase } from '../../../../language/phrase.js';
import type { Token } from '../../../../language/tokens.js';
import { idPhrase } from '../../ships.js';
import type { Instruction } from '../instruction.js';
import { maxShipsInLine, maxShotsInLine } from '../limits.js';
import { readBuilds } from './builds.js';
import { readCancel } from './cancels.js';
import { Cursor, fail, joiners, Misreading, type Setting } from './cursor.js';
import { readHold, readMove, readStart } from './moves.js';
import { readSupplies } from './purchases.js';
import { readRepairs } from './repairs.js';
import { readCeasefire, readSalvo } from './salvos.js';
import { isRussianId, readSubject, shipsCalled, type Subject } from './ships.js';

/**
 * The grammar, which is the same in both languages:
 *
 *     clause = heading? (ships action+ | repair | build | cancel | pass)*
 *     action = start | hold | move | salvo | ceasefire | repair | build | cancel
 *
 * At set-up a clause is a list of purchases.
 */
export function readClause(tokens: readonly Token[], setting: Setting): Outcome<Instruction[]> {
  try {
    const cursor = new Cursor(tokens, setting);
    readHeading(cursor);
    const instructions: Instruction[] = [];
    let [ships, shots] = [0, 0];
    while (!isFinished(cursor)) {
      for (const instruction of cursor.setUp ? readFleet(cursor) : readOrders(cursor)) {
        instructions.push(instruction);
        ships += instruction.kind === 'build' ? 1 : 0;
        shots += instruction.kind === 'fire' ? instruction.targets.length : 0;
        if (ships > maxShipsInLine) fail('wars-order-too-many-ships', { limit: maxShipsInLine });
        if (shots > maxShotsInLine) fail('wars-order-too-many-shots', { limit: maxShotsInLine });
      }
    }
    return accept(instructions);
  } catch (error) {
    if (error instanceof Misreading) return { ok: false, reason: error.reason };
    throw error;
  }
}

function isFinished(cursor: Cursor): boolean {
  cursor.skip(...joiners, ':', '-');
  return !cursor.peek();
}

/** Forum posts often open with "Turn 4". Another turn's number means an old post. */
function readHeading(cursor: Cursor): void {
  const turn = cursor.attempt(() => {
    cursor.skip('upon', 'to');
    if (!cursor.take('turn', 'move')) return undefined;
    cursor.take('numbered');
    const number = cursor.cardinal();
    return (cursor.atPause() || cursor.is(':', '-')) && number;
  });
  const now = cursor.setting.position.turn;
  if (turn !== undefined && turn !== now) fail('wars-order-other-turn', { turn, now });
}

function readFleet(cursor: Cursor): Instruction[] {
  if (cursor.is('cancel', 'pass')) fail('wars-order-fleet-anew');
  return readBuilds(cursor, undefined) ?? [];
}

function readOrders(cursor: Cursor): Instruction[] {
  if (cursor.take('pass')) {
    cursor.take('turn', 'move');
    return [{ kind: 'pass' }];
  }
  const general = readGeneral(cursor, undefined);
  if (general) return general;
  // "Move CR1 to E5", «у КС1 строю истребитель».
  if (cursor.isAhead(1, 'class', 'cell', 'all', 'others', 'number')) cursor.take('move', 'at');
  if (cursor.isAhead(1, 'class')) cursor.take('to');
  const subject = readSubject(cursor);
  if (subject) return readActions(cursor, subject);
  if (cursor.is('number') && cursor.isAhead(1, 'class')) fail('wars-order-say-build');
  if (!cursor.remaining().some((term) => term.kind === 'cell')) readSupplies(cursor);
  return cursor.stuck(cursor.is('fire', 'move', 'hold') ? phrase('wars-order-begin-with-ship') : undefined);
}

/** What needs no ship before it, but may have one. */
function readGeneral(cursor: Cursor, subject: Subject | undefined): Instruction[] | undefined {
  return readRepairs(cursor, subject) ?? readBuilds(cursor, subject) ?? readCancel(cursor, subject);
}

function readActions(cursor: Cursor, named: Subject): Instruction[] {
  const actions: Instruction[][] = [];
  let subject = named;
  for (;;) {
    const separated = cursor.skip(...joiners, ':', '-').some((term) => joiners.includes(term.kind));
    if (actions.length > 0 && beginsSubject(cursor, separated)) break;
    if (readStart(cursor, subject)) {
      subject = { ...subject, by: 'cell' };
      continue;
    }
    const action =
      readCeasefire(cursor, subject) ??
      readHold(cursor, subject) ??
      readMove(cursor, subject) ??
      readSalvo(cursor, subject) ??
      readGeneral(cursor, subject);
    if (!action) break;
    actions.push(action);
  }
  if (actions.length > 0) return actions.flat();
  if (cursor.peek()) return cursor.stuck();
  return fail('wars-order-no-action', { ships: subject.ships.slice(0, 3).map((ship) => idPhrase(ship.id)) });
}

function beginsSubject(cursor: Cursor, separated: boolean): boolean {
  if (cursor.is('class', 'others') || (cursor.is('move') && cursor.isAhead(1, 'class'))) return true;
  if (cursor.is('all')) return !cursor.isAhead(1, 'missiles');
  const term = cursor.peek();
  if (term?.kind !== 'cell' || !cursor.peek(1)) return false;
  return isRussianId(term) || (separated && shipsCalled(cursor, term).length > 0);
}
