// Moves that leave the end cell to be worked out.
import { phrase } from '../../../../language/phrase.js';
import { idPhrase } from '../../rules/ships.js';
import type { Instruction } from '../instruction.js';
import { crewOf, moving, secretOf } from './crew.js';
import { fail, type Cursor } from './cursor.js';
import { anyEnemy, beginsClass, beginsEnemy, readEnemy } from './enemies.js';
import { readCells } from './moves.js';
import { prepositions } from './salvos.js';
import { readShips, type Subject } from './ships.js';

/** "dodge", "forward 2", "follow CR1", "chase CR5", «идёт к врагу». */
export function readCourse(cursor: Cursor, subject: Subject): Instruction[] | undefined {
  const verb = cursor.take('move');
  if (cursor.is('follow', 'chase') || cursor.foresee(() => cursor.take('to') && beginsEnemy(cursor)))
    return [readPursuit(cursor, subject)];

  const early = readCells(cursor);
  const way = cursor.take('dodge', 'forward', 'charge')?.kind;
  const advances = verb?.tokens[0].text.startsWith('advanc') === true && cursor.atPause();
  if (!way && !advances) return undefined;
  // In "forward to E5" the word only describes the move.
  if (way === 'forward' && cursor.is('to', 'into') && cursor.isAhead(1, 'cell')) return undefined;
  cursor.attempt(() => way === 'dodge' && cursor.take('move') && cursor.atPause());
  const cells = early ?? cursor.attempt(() => !cursor.isAhead(1, ...prepositions) && readCells(cursor));
  if (cells === 0) fail('wars-order-zero');
  const secret = secretOf(cursor);
  if (way === 'dodge') return [moving(cursor, crewOf(subject), () => ({ kind: 'dodge', cells, secret }))];

  const isNamed = cursor.attempt(
    () => cursor.take(...prepositions, 'chase') && (beginsEnemy(cursor) || beginsClass(cursor)),
  );
  const quarry = isNamed ? readEnemy(cursor) : anyEnemy(cursor);
  return [
    moving(cursor, crewOf(subject), (ship) => ({
      kind: 'approach',
      goal: quarry(ship).ship.at,
      cells,
      secret,
    })),
  ];
}

/** One follows one's own ships and chases the enemy's, unless the words say otherwise. */
function readPursuit(cursor: Cursor, subject: Subject): Instruction {
  const words = cursor.skip('follow', 'chase', 'to');
  const secret = secretOf(cursor);
  const isChase = words.some(({ kind }) => kind === 'chase') && !cursor.peek()?.isOwn;
  if (isChase || beginsEnemy(cursor) || wasNeverOwn(cursor)) {
    const quarry = readEnemy(cursor);
    return moving(cursor, crewOf(subject), (ship) => ({
      kind: 'approach',
      goal: quarry(ship).ship.at,
      secret,
    }));
  }

  const [leader, another] = readLeader(cursor)?.ships ?? [];
  if (!leader || another) return cursor.stuck(phrase('wars-intent-follow-whom'));
  const ships = subject.ships.filter((ship) => ship !== leader);
  if (ships.length === 0) fail('wars-intent-follow-self', { ship: idPhrase(leader.id) });
  return moving(cursor, { ...crewOf(subject), ships }, () => ({ kind: 'follow', leader, secret }));
}

/** A leader is given no order by being followed, so it is still one of "the others". */
function readLeader(cursor: Cursor): Subject | undefined {
  const { named, namedInClause } = cursor.context;
  const [before, beforeInClause] = [new Set(named), new Set(namedInClause)];
  const leaders = readShips(cursor);
  for (const { id } of leaders?.ships ?? []) {
    if (!before.has(id)) named.delete(id);
    if (!beforeInClause.has(id)) namedInClause.delete(id);
  }
  return leaders;
}

/** An id with a higher number than the player has built can only be the enemy's. */
function wasNeverOwn(cursor: Cursor): boolean {
  const [word, number] = [cursor.peek(), cursor.peek(1)?.numeral];
  const shipClass = word?.kind === 'class' && !word.isOwn ? word.classes?.[0] : undefined;
  return shipClass !== undefined && (number?.value ?? 1) > cursor.fleet.built[shipClass];
}
