// Moves that leave the end cell to be worked out.
import { phrase } from '../../../../language/phrase.js';
import { findShip } from '../../rules/model.js';
import { enemiesOf } from '../../rules/reach.js';
import { idPhrase, type Ship } from '../../rules/ships.js';
import type { Instruction } from '../instruction.js';
import { crewOf, moving, secretOf } from './crew.js';
import { fail, type Cursor } from './cursor.js';
import { anyEnemy, beginsClass, beginsEnemy, readEnemy, type Quarry } from './enemies.js';
import { readCells } from './moves.js';
import { prepositions } from './salvos.js';
import { inPassing, readShips, type Subject } from './ships.js';

/** "dodge", "forward 2", "follow CR1", "chase CR5", «идёт к врагу». */
export function readCourse(cursor: Cursor, subject: Subject): Instruction[] | undefined {
  const verb = cursor.take('move');
  if (
    cursor.is('follow', 'chase', 'toward') ||
    cursor.foresee(() => cursor.take('to') && beginsEnemy(cursor))
  )
    return readPursuit(cursor, subject);

  const early = readCells(cursor);
  const way = cursor.take('dodge', 'forward', 'charge')?.kind;
  const advances = verb?.tokens[0].text.startsWith('advanc') === true && cursor.atPause();
  if (!way && !advances) return undefined;
  // In "forward to E5" the word only describes the move.
  if (way === 'forward' && cursor.is('to', 'into') && cursor.isAhead(1, 'cell')) return undefined;
  cursor.attempt(() => way === 'dodge' && cursor.take('move') && cursor.atPause());
  const cells = early ?? cursor.attempt(() => !cursor.isAhead(1, ...prepositions) && readCells(cursor));
  if (cells === 0) fail('wars-order-zero');
  if (way === 'dodge') {
    const secret = secretOf(cursor);
    return [moving(cursor, crewOf(subject), () => ({ kind: 'dodge', cells, secret }))];
  }

  const isNamed = cursor.attempt(
    () =>
      (cursor.take(...prepositions, 'chase', 'toward') ?? way === 'charge') &&
      (beginsEnemy(cursor) || beginsClass(cursor)),
  );
  return [approach(cursor, subject, isNamed ? readEnemy(cursor) : anyEnemy(cursor), cells)];
}

function approach(cursor: Cursor, subject: Subject, quarry: Quarry, cells?: number): Instruction {
  const secret = secretOf(cursor);
  return moving(cursor, crewOf(subject), (ship) => ({
    kind: 'approach',
    goal: quarry(ship).ship.at,
    cells,
    secret,
  }));
}

/** One follows one's own ships and chases the enemy's, unless the words say otherwise. */
function readPursuit(cursor: Cursor, subject: Subject): Instruction[] {
  const words = cursor.skip('follow', 'chase', 'toward', 'to').map(({ kind }) => kind);
  const [isOwn, isEnemy] = [cursor.peek()?.isOwn === true, beginsEnemy(cursor)];
  const isHostile = !isOwn && (words.includes('chase') || words.includes('toward'));
  if (isEnemy || isHostile || wasNeverOwn(cursor)) {
    const quarry = readEnemy(cursor);
    const [first] = subject.ships;
    const isUnsaid = first && !isEnemy && !words.includes('chase');
    const namesake = isUnsaid && findShip(cursor.fleet, quarry(first).ship.id);
    return [approach(cursor, subject, quarry), ...(namesake ? [whoseShip('enemy', namesake)] : [])];
  }

  const [leader, another] = inPassing(cursor, () => readShips(cursor))?.ships ?? [];
  if (!leader || another) return cursor.stuck(phrase('wars-intent-follow-whom'));
  const ships = subject.ships.filter((ship) => ship !== leader);
  if (ships.length === 0) fail('wars-intent-follow-self', { ship: idPhrase(leader.id) });
  const { position, seat } = cursor.context;
  const hasNamesake = !isOwn && enemiesOf(position, seat).some(({ ship }) => ship.id === leader.id);
  const secret = secretOf(cursor);
  return [
    moving(cursor, { ...crewOf(subject), ships }, () => ({ kind: 'follow', leader, secret })),
    ...(hasNamesake ? [whoseShip('own', leader)] : []),
  ];
}

/** Where both sides have a ship of that name, the player is told whose was taken. */
function whoseShip(side: 'own' | 'enemy', { id }: Ship): Instruction {
  return { kind: 'remark', remark: phrase('wars-intent-whose-ship', { side, ship: idPhrase(id) }) };
}

/** An id with a higher number than the player has built can only be the enemy's. */
function wasNeverOwn(cursor: Cursor): boolean {
  const [word, number] = [cursor.peek(), cursor.peek(1)?.numeral];
  const shipClass = word?.kind === 'class' && !word.isOwn ? word.classes?.[0] : undefined;
  return shipClass !== undefined && (number?.value ?? 1) > cursor.fleet.built[shipClass];
}
