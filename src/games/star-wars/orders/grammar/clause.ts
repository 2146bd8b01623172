import { sumBy } from 'es-toolkit/math';
import { accept, type Outcome } from '../../../../engine/outcome.js';
import { clean } from '../../../../language/clean.js';
import { phrase } from '../../../../language/phrase.js';
import { tokensOf, type Token } from '../../../../language/tokens.js';
import { idPhrase } from '../../rules/ships.js';
import { shipParts, type Instruction, type ShipPart } from '../instruction.js';
import { readBuilds } from './builds.js';
import {
  Cursor,
  fail,
  joiners,
  maxShipsInLine,
  maxShotsInLine,
  Misreading,
  type ReadingContext,
} from './cursor.js';
import { readAccounts, readSupplies } from './forecasts.js';
import { readIntent } from './intents.js';
import { readHold, readMove, readReturn, readStart } from './moves.js';
import { readRepairs } from './repairs.js';
import { beginsCountedCell, readCeasefire, readSalvo } from './salvos.js';
import {
  findDoer,
  isRussianId,
  readDoer,
  readShips,
  readSubject,
  shipsCalled,
  type Subject,
} from './ships.js';
import { directions } from './terms.js';
import { readWholeTurn, skipAgain } from './whole-turn.js';
import { vocabulary } from './words.js';

/**
 * The grammar, which is the same in both languages:
 *
 *     clause = heading? (ships action+ | (move | salvo) doer action* | repair | build | cancel | pass | whole)* accounts?
 *     action = start | intent | hold | return | move | salvo | ceasefire | repair | build | cancel
 *     intent = course | gunnery | whole
 *     whole  = suggest | same
 *
 * At set-up a clause is a list of purchases.
 */
export function readClause(tokens: readonly Token[], context: ReadingContext): Outcome<Instruction[]> {
  try {
    const cursor = new Cursor(withoutName(tokens, context.seat), context);
    readHeading(cursor);
    const instructions: Instruction[] = [];
    let [ships, shots] = [0, 0];
    for (const sentence of cursor.repeat(() => readSentence(cursor))) {
      for (const instruction of sentence) {
        // "The others" may be no ship at all.
        if (!('ships' in instruction) || instruction.ships.length > 0) instructions.push(instruction);
        if (instruction.kind === 'build') ships += instruction.builds.length;
        if (instruction.kind === 'fire')
          shots += sumBy(instruction.ships, (ship) => instruction.targetsOf(ship).length);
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

function readSentence(cursor: Cursor): Instruction[] | undefined {
  const isAfterStop = !cursor.peek(-1) || cursor.is('.');
  if (!cursor.setUp) cursor.beginSentence();
  cursor.skip(...joiners, ':', '-');
  if (!cursor.peek()) return undefined;
  const whole = readWholeTurn(cursor);
  if (whole) return whole;
  if (cursor.setUp) return readFleet(cursor);
  // A player's own sums must begin a sentence, since in "fire H8 H7, total 6" the total may be an order.
  return (isAfterStop ? readAccounts(cursor) : undefined) ?? readOrders(cursor);
}

function readFleet(cursor: Cursor): Instruction[] {
  if (cursor.is('cancel', 'pass')) fail('wars-order-fleet-anew');
  // «Мой флот:» and "I buy" may stand on a line of their own.
  if (cursor.take('build', 'place', 'all')) return [];
  return readBuilds(cursor, undefined) ?? [];
}

/** "pass", "skip turn", or "hold position" with no ship. */
function readPass(cursor: Cursor): boolean {
  if (cursor.take('pass')) {
    cursor.take('turn', 'move');
    return true;
  }
  const holds = cursor.attempt(() => {
    const verb = cursor.take('hold');
    cursor.skip('to', 'into', 'place');
    return verb !== undefined && !cursor.peek();
  });
  return holds ?? false;
}

function readOrders(cursor: Cursor): Instruction[] {
  if (readPass(cursor)) return [{ kind: 'pass' }];
  if (cursor.is('new')) fail('wars-order-say-build');
  const general = readGeneral(cursor, undefined);
  if (general) return general;
  const doer = readDoer(cursor) ?? readGroupAfterVerb(cursor);
  if (doer) return readActions(cursor, doer);
  // "Move CR1 to E5", «у КС1 строю истребитель».
  if (beginsSubjectAfterVerb(cursor)) cursor.take('move', 'at', 'near');
  if (cursor.isAhead(1, 'class')) cursor.take('to', 'from');
  const subject = readSubject(cursor);
  if (subject) return readActions(cursor, subject);
  if (cursor.is('number') && cursor.isAhead(1, 'class')) fail('wars-order-say-build');
  if (cursor.is('dodge', 'forward', 'charge', 'follow', 'chase', 'toward', 'focus'))
    fail('wars-intent-which-ships');
  if (!cursor.remaining().some((term) => term.kind === 'cell')) readSupplies(cursor);
  return cursor.stuck(
    cursor.is('fire', 'move', 'hold', 'wait') ? phrase('wars-order-begin-with-ship') : undefined,
  );
}

/** "Forward, everyone". One ship is not read so, since the CR1 of "dodge CR1" is the enemy's. */
function readGroupAfterVerb(cursor: Cursor): Subject | undefined {
  const ahead = cursor.isAhead(1, ',') ? 2 : 1;
  const isThere = cursor.is('forward', 'dodge') && cursor.isAhead(ahead, 'all', 'others');
  return isThere ? cursor.extract(ahead, () => readShips(cursor)) : undefined;
}

function beginsSubjectAfterVerb(cursor: Cursor): boolean {
  if (cursor.isAhead(1, 'cell')) return cursor.peek(2) !== undefined;
  return cursor.isAhead(1, 'class', 'all', 'others', 'number', 'from');
}

/** A repair, a build or a cancellation, which need no ship before them but may have one. */
function readGeneral(cursor: Cursor, subject: Subject | undefined): Instruction[] | undefined {
  return readRepairs(cursor, subject) ?? readBuilds(cursor, subject) ?? readCancel(cursor, subject);
}

function readActions(cursor: Cursor, named: Subject): Instruction[] {
  const actions: Instruction[][] = [];
  let subject = named;
  for (const step of cursor.repeat(() => readAction(cursor, subject, actions.at(-1)))) {
    if (step === 'start') subject = { ...subject, by: 'cell' };
    else actions.push(step);
  }
  const instructions = actions.flat();
  cursor.context.hasOrderedShips ||= instructions.some(
    (one) => (one.kind === 'move' || one.kind === 'fire') && one.yieldsTo !== 'no-more',
  );
  if (actions.length > 0) return instructions;
  cursor.skip(...joiners, ':', '-');
  if (cursor.peek()) return cursor.stuck();
  return fail('wars-order-no-action', { ships: subject.ships.slice(0, 3).map((ship) => idPhrase(ship.id)) });
}

/** `last` is the action before it. A start cell is checked, and is no action. */
function readAction(
  cursor: Cursor,
  subject: Subject,
  last: readonly Instruction[] | undefined,
): Instruction[] | 'start' | undefined {
  const isFirst = last === undefined;
  // "CR1 and 2 up" may be two ships.
  const number = isFirst && cursor.is('and') && cursor.isAhead(2, ...directions) && cursor.peek(1)?.numeral;
  if (number) fail('wars-order-number-or-steps', { number: number.value });
  const separated = cursor.skip(...joiners, ':', '-').some((term) => joiners.includes(term.kind));
  if (!isFirst && beginsSubject(cursor, separated)) return undefined;
  if (skipAgain(cursor, isFirst) && !isFirst) return [];
  if (readStart(cursor, subject)) return 'start';
  return (
    readCeasefire(cursor, subject) ??
    readIntent(cursor, subject, isFirst) ??
    readHold(cursor, subject) ??
    (last?.[0]?.kind === 'fire' ? readReturn(cursor, subject) : undefined) ??
    (isFirst && beginsCountedCell(cursor) ? undefined : readMove(cursor, subject)) ??
    readSalvo(cursor, subject, isFirst) ??
    readGeneral(cursor, subject)
  );
}

function beginsSubject(cursor: Cursor, separated: boolean): boolean {
  if (cursor.is('class', 'others') || (cursor.is('move') && cursor.isAhead(1, 'class'))) return true;
  if (separated && findDoer(cursor) !== undefined) return true;
  if (cursor.is('all')) return !cursor.isAhead(1, 'missiles');
  const term = cursor.peek();
  // In "FT3 B2, C3, D4" the C3 is no ship, even if one is there.
  if (term?.kind !== 'cell' || !cursor.peek(1) || (cursor.isAhead(1, ',') && !isRussianId(term)))
    return false;
  return isRussianId(term) || (separated && shipsCalled(cursor, term).length > 0);
}

/** A line pasted from a summary opens with the player's name. A name that could be an order is left to be read as one. */
function withoutName(tokens: readonly Token[], seat: string): readonly Token[] {
  const [first] = tokens;
  if (!first || first.text.length < 2 || vocabulary.meaningOf(first.text) !== undefined) return tokens;
  const name = tokensOf(clean(seat));
  const isSigned = first.kind === 'word' && name.every(({ text }, index) => tokens[index]?.text === text);
  return isSigned ? tokens.slice(name.length) : tokens;
}

/** Forum posts often open with "Turn 4" or «Мой ход:». Another turn's number means an old post. */
function readHeading(cursor: Cursor): void {
  const now = cursor.context.position.turn;
  const turn = cursor.attempt(() => {
    cursor.skip('upon', 'to');
    const early = cursor.take('number');
    const word = cursor.take('turn', 'move');
    cursor.take('numbered');
    const number = (early ?? cursor.take('number'))?.numeral?.value;
    const isTitle = number !== undefined || word?.kind === 'turn' || cursor.is(':');
    return word && isTitle && (cursor.atPause() || cursor.is(':', '-')) && (number ?? now);
  });
  if (turn !== undefined && turn !== now) fail('wars-order-other-turn', { turn, now });
}

/** "cancel CR1", "CR1 cancel", "cancel CR1 fire", «отмена ремонта КС1», "cancel builds", "cancel all". */
function readCancel(cursor: Cursor, current: Subject | undefined): Instruction[] | undefined {
  if (!cursor.take('cancel')) return undefined;
  cursor.skip(':', '-', 'upon');
  const isEverything = cursor.is('all') && !cursor.isAhead(1, 'class', 'others');
  if (isEverything) cursor.skip('all');
  if (cursor.take('build')) return [{ kind: 'cancel-builds' }];

  const early = readPart(cursor);
  if (early) cursor.take('upon', 'at');
  const ships = isEverything
    ? (current?.ships ?? cursor.fleet.ships)
    : (readSubject(cursor) ?? current ?? cursor.stuck(phrase('wars-order-cancel-what'))).ships;
  const part = early ?? cursor.attempt(() => readLatePart(cursor));
  const parts = part ? [part] : shipParts;
  const cancel = { kind: 'cancel', ships, parts } as const;
  return isEverything && !part && !current ? [cancel, { kind: 'cancel-builds' }] : [cancel];
}

function readLatePart(cursor: Cursor): ShipPart | false | undefined {
  const part = readPart(cursor);
  return cursor.atPause() && part;
}

function readPart(cursor: Cursor): ShipPart | undefined {
  return cursor.take('missiles') ? 'fire' : shipParts.find((part) => cursor.take(part));
}
