// Orders that give ships all of their turn at once.
import { phrase } from '../../../../language/phrase.js';
import { endCellOf, ordersFor } from '../../rules/model.js';
import type { Ship } from '../../rules/ships.js';
import type { Crew, Instruction } from '../instruction.js';
import { LastTurn } from '../intents/last-turn.js';
import { allowsSuggest } from '../intents/suggestion.js';
import { firing, moving, secretOf } from './crew.js';
import { countMentions, fail, type Cursor } from './cursor.js';
import { readShips, type Subject } from './ships.js';
import type { Kind } from './terms.js';

/** "Suggest" and "same as last turn". With no ships named, they are for the whole fleet. */
export function readWholeTurn(cursor: Cursor, subject?: Subject): Instruction[] | undefined {
  return (
    cursor.attempt(() => readSuggest(cursor, subject)) ?? cursor.attempt(() => readSame(cursor, subject))
  );
}

/** Whatever else the message says to these ships is a change to the turn. */
function crewOfTurn(ships: readonly Ship[]): Crew {
  return { ships, isLoose: true, yieldsTo: 'no-more' };
}

/** "suggest", "suggest a fleet", «предложи ход», "suggest for the others". */
function readSuggest(cursor: Cursor, current: Subject | undefined): Instruction[] | undefined {
  if (!cursor.take('suggest')) return undefined;
  const { context, fleet, options } = cursor;
  if (!allowsSuggest(options)) fail('wars-intent-suggest-off');
  cursor.skip('turn', 'move', 'again', 'repeat', 'new', 'upon');
  if (cursor.setUp) cursor.take('all');
  const subject = current ?? (cursor.setUp ? undefined : readShips(cursor));
  if (!cursor.atPause()) cursor.stuck();

  const order = context.suggestion(secretOf(cursor));
  const ships = subject?.ships ?? fleet.ships;
  const crew = crewOfTurn(ships);
  const isWhole = subject?.by !== 'name' && ships.length === fleet.ships.length;
  countMentions(context, order.builds.length);
  return [
    moving(cursor, crew, (ship) => ({ kind: 'exact', end: endCellOf(ship, order) })),
    firing(cursor, crew, (ship) => ({ kind: 'exact', targets: ordersFor(ship.id, order).targets })),
    { kind: 'repair', ...crew, unitsOf: (ship) => ordersFor(ship.id, order).repair },
    ...(isWhole ? [{ kind: 'build', builds: order.builds } as const] : []),
    { kind: 'remark', remark: phrase('wars-intent-suggested') },
  ];
}

// prettier-ignore
const ofRepeating: readonly Kind[] = [
  'same', 'repeat', 'again', 'as', 'last', 'into', 'to', 'turn', 'move', 'times',
];

/** The "again" of "CR1 again fires at F6" or "CR1 fire F6 again", which repeats nothing else. */
export function skipAgain(cursor: Cursor, isFirst: boolean): boolean {
  const standsAlone = (): boolean =>
    cursor.foresee(() => cursor.skip(...ofRepeating).length > 0 && cursor.atPause());
  return cursor.is('again') && !(isFirst && standsAlone()) && cursor.take('again') !== undefined;
}

/** "same as last turn", "repeat", "again", «как в прошлый ход», «то же самое», «повторить». */
function readSame(cursor: Cursor, current: Subject | undefined): Instruction[] | undefined {
  const words = cursor.skip(...ofRepeating);
  const has = (kind: Kind): boolean => words.some((word) => word.kind === kind);
  const looksBack = has('repeat') || has('again') || (has('last') && (has('same') || has('as')));
  if (!looksBack && !has('same')) return undefined;
  const subject = current ?? cursor.attempt(() => cursor.take('upon') && readShips(cursor));
  if (!cursor.atPause()) cursor.stuck();

  const { position, seat, occasion, hasOrderedShips } = cursor.context;
  if (!looksBack && subject && hasOrderedShips) fail('wars-intent-same-as-what');
  const played = position.turn > 1 ? occasion?.lastPlayed() : undefined;
  if (!played) return fail('wars-intent-no-last-turn');
  const last = new LastTurn(played, position, seat);
  const named = subject?.ships ?? cursor.fleet.ships;
  const ships = named.filter((ship) => last.earlier(ship));
  const { sorties, repairs, builds } = played.order;
  const isAmong = ({ ship }: { ship: string }): boolean => ships.some(({ id }) => id === ship);
  if (!sorties.some(isAmong)) fail('wars-intent-nothing-to-repeat');

  const crew = { ...crewOfTurn(ships), covers: named.length };
  const isPartial = repairs.some(isAmong) || ((!subject || subject.by === 'all') && builds.length > 0);
  return [
    moving(cursor, crew, (ship) => last.courseOf(ship)),
    firing(cursor, crew, (ship) => last.gunneryOf(ship, () => secretOf(cursor))),
    ...(isPartial ? [{ kind: 'remark', remark: phrase('wars-intent-not-repeated') } as const] : []),
  ];
}
