// The enemy's ships, as an intent names them.
import { maxBy, minBy, uniqBy } from 'es-toolkit/array';
import { clean } from '../../../../language/clean.js';
import { phrase } from '../../../../language/phrase.js';
import { spell, tokensOf } from '../../../../language/tokens.js';
import { rowOf, straightLine } from '../../rules/cells.js';
import { colours, oncePer, type Fleet } from '../../rules/model.js';
import { enemiesOf, type Enemy } from '../../rules/reach.js';
import { idPhrase, listed, listedIds, shipId, type Ship } from '../../rules/ships.js';
import { fail, type Cursor } from './cursor.js';
import { isPlural, isRussianId } from './ships.js';
import type { Term } from './terms.js';
import { pronouns } from './words.js';

/** The enemy that each of the player's ships is to go for. */
export type Quarry = (ship: Ship) => Enemy;

/** A ship is said to be the enemy's here: "enemy CR1", "Bob's cruiser", «К3 противника», "the nearest". */
export function beginsEnemy(cursor: Cursor): boolean {
  return cursor.foresee(() => {
    if (readOwners(cursor).length > 0) return true;
    return (cursor.take('cell') ?? readClass(cursor)) && readOwners(cursor).length > 0;
  });
}

/** A class or an id, which may be either side's. */
export function beginsClass(cursor: Cursor): boolean {
  return cursor.foresee(() => readClass(cursor));
}

/** "CR5", "his station", "red CR1", "CR1 on F6", «вражеский К3», "the nearest fighter", "the enemy". */
export function readEnemy(cursor: Cursor): Quarry {
  const { position, seat } = cursor.context;
  const from = cursor.remaining();
  if (from[0]?.isOwn) fail('wars-intent-own-ship');
  const early = readOwners(cursor);
  const name = readName(cursor);
  const owners = [...early, ...readOwners(cursor)];
  const place = cursor.attempt(() => cursor.take('to', 'at', 'into') && cursor.take('cell')?.cell);
  const words = spell(from.slice(0, from.length - cursor.remaining().length).flatMap(({ tokens }) => tokens));
  if (!name && !place && owners.every(({ tokens }) => pronouns.meaningOf(tokens[0].text)))
    cursor.stuck(phrase('wars-intent-name-enemy'));

  const theirs = enemiesOf(position, seat).filter(({ fleet }) => owners.every((word) => fits(word, fleet)));
  const named = theirs.filter(({ ship }) => name?.fits(ship) ?? true);
  const found = named.filter(({ ship }) => place === undefined || ship.at === place);
  const [first] = found;
  if (!first) {
    if (place !== undefined && named.length > 0) fail('wars-intent-not-there', { words, cell: place });
    const ships = uniqBy(theirs, ({ ship }) => ship.id).map(({ ship }) => ship);
    return fail('wars-intent-no-such-enemy', { words, ships: listedIds(ships), count: ships.length });
  }
  if ((name ? name.isPlural : place === undefined) || owners.some(({ kind }) => kind === 'nearest'))
    return nearestOf(found, first);

  // Ships of one class on one cell make one target.
  const apart = uniqBy(found, ({ ship }) => `${ship.class} ${ship.at}`);
  if (apart.length > 1) {
    const ships = listed(apart, ({ ship }) =>
      phrase('wars-intent-ship-on', { ship: idPhrase(ship.id), cell: ship.at }),
    );
    fail('wars-intent-which-enemy', { ships: { anyOf: ships } });
  }
  const richest = maxBy(found, ({ fleet }) => fleet.budget) ?? first;
  return () => richest;
}

/** For each ship, whichever enemy is nearest. */
export function anyEnemy({ context: { position, seat } }: Cursor): Quarry {
  const enemies = enemiesOf(position, seat);
  return nearestOf(enemies, enemies[0] ?? fail('wars-intent-name-enemy'));
}

function nearestOf(enemies: readonly Enemy[], first: Enemy): Quarry {
  return ({ at }) => minBy(enemies, ({ ship }) => straightLine(at, ship.at)) ?? first;
}

interface Name {
  readonly fits: (ship: Ship) => boolean;
  readonly isPlural?: boolean;
}

function readName(cursor: Cursor): Name | undefined {
  const [word, next] = [cursor.peek(), cursor.peek(1)];
  // «Крейсер К3».
  if (next && isRussianId(next) && next.classes?.[0] === word?.classes?.[0]) cursor.take('class');
  return cursor.attempt(() => readClass(cursor)) ?? readShortId(cursor);
}

/** "CR5", "cruiser 5", "second cruiser", "station". The 2 of "station 2 missiles" is left unread. */
function readClass(cursor: Cursor): Name | undefined {
  const ordinal = cursor.peek()?.numeral?.form === 'ordinal' ? cursor.take('number') : undefined;
  const word = cursor.take('class');
  const shipClass = word?.classes?.[0];
  if (!word || !shipClass || word.isMeans) return undefined;
  const number =
    ordinal?.numeral?.value ??
    cursor.attempt(() => {
      const isJoined = cursor.peek()?.tokens[0].joined === true;
      if (isJoined) cursor.take('-');
      cursor.take('numbered');
      const value = cursor.cardinal();
      return (isJoined || !cursor.is('missiles', 'times')) && value;
    });
  if (number !== undefined) return { fits: ({ id }) => id === shipId(shipClass, number) };
  return { fits: (ship) => ship.class === shipClass, isPlural: isPlural(word) };
}

/** «К3» is cruiser 3. In "enemy H8" the cell itself may be meant, so that fits no ship. */
function readShortId(cursor: Cursor): Name | undefined {
  const { cell, classes = [] } = cursor.take('cell') ?? {};
  if (cell === undefined) return undefined;
  const ids = classes.map((shipClass) => shipId(shipClass, rowOf(cell) + 1));
  return { fits: ({ id }) => ids.includes(id) };
}

/** The words that say whose ship it is, or which. */
function readOwners(cursor: Cursor): Term[] {
  const rivals = cursor.context.position.fleets.filter((fleet) => fleet !== cursor.fleet);
  const readOwner = (): Term | false | undefined => {
    const word = cursor.take('enemy', 'nearest', 'unknown', ...colours);
    return word && (word.kind !== 'unknown' || rivals.some((fleet) => fits(word, fleet))) && word;
  };
  return [...cursor.repeat(readOwner)];
}

const firstName = oncePer(
  ({ seat }: Fleet) => tokensOf(clean(seat)).find(({ kind }) => kind === 'word')?.text ?? seat,
);

/** A player is called by their colour or the first word of their name: "Bob's", «Боба», «Маши». */
function fits({ kind, tokens: [{ text }] }: Term, fleet: Fleet): boolean {
  if (kind === 'enemy' || kind === 'nearest' || kind === fleet.colour) return true;
  const name = firstName(fleet);
  const stem = name.replace(/[аяйь]$/, '');
  return [
    name,
    `${name}'s`,
    `${name}s`,
    ...['а', 'я', 'ы', 'и', 'у', 'ю', 'е'].map((ending) => stem + ending),
  ].includes(text);
}
