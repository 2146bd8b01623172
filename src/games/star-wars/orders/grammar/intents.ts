// Orders that say what is wanted, and leave the cells to be worked out.
import { memoize } from 'es-toolkit/function';
import { phrase } from '../../../../language/phrase.js';
import { areaAround, type Area } from '../../rules/cells.js';
import { endCellOf, ordersFor } from '../../rules/model.js';
import { idPhrase, type Ship } from '../../rules/ships.js';
import type { Instruction } from '../instruction.js';
import type { Course, Gunnery } from '../intents/intent.js';
import { LastTurn } from '../intents/last-turn.js';
import { endArea } from '../intents/reach.js';
import { allowsSuggest } from '../intents/suggestion.js';
import { countMentions, fail, joiners, type Cursor } from './cursor.js';
import { anyEnemy, beginsClass, beginsEnemy, readEnemy } from './enemies.js';
import { readCells } from './moves.js';
import { prepositions } from './salvos.js';
import { isGroup, isRussianId, readShips, shipsCalled, type Subject } from './ships.js';
import { readBoardCell, readCount, type Count } from './targets.js';
import type { Kind } from './terms.js';

/** Any intent, for the ships just named. */
export function readIntent(cursor: Cursor, subject: Subject): Instruction[] | undefined {
  return (
    readWholeTurn(cursor, subject) ??
    cursor.attempt(() => readCourse(cursor, subject)) ??
    cursor.attempt(() => readGunnery(cursor, subject))
  );
}

/** "Suggest" and "same as last turn". With no ships named, they are for the whole fleet. */
export function readWholeTurn(cursor: Cursor, subject?: Subject): Instruction[] | undefined {
  return (
    cursor.attempt(() => readSuggest(cursor, subject)) ?? cursor.attempt(() => readSame(cursor, subject))
  );
}

function secretOf({ context }: Cursor): string {
  return context.occasion?.secret() ?? fail('wars-intent-no-seed');
}

interface Crew {
  readonly ships: readonly Ship[];
  readonly isLoose: boolean;
}

function crewOf(subject: Subject): Crew {
  return { ships: subject.ships, isLoose: isGroup(subject) };
}

function moving(cursor: Cursor, crew: Crew, courseOf: (ship: Ship) => Course): Instruction {
  countMentions(cursor.context, crew.ships.length);
  return { kind: 'move', ...crew, endOf: (ship) => ship.at, courseOf: memoize(courseOf) };
}

/** Each ship's is found at once, since finding it may refuse the line. */
function firing(cursor: Cursor, crew: Crew, gunneryOf: (ship: Ship) => Gunnery | undefined): Instruction {
  countMentions(cursor.context, crew.ships.length);
  const all = new Map(crew.ships.map((ship) => [ship, gunneryOf(ship)]));
  return {
    kind: 'fire',
    ...crew,
    targetsOf: () => [],
    gunneryOf: (ship) => all.get(ship),
    adds: cursor.saysMore(),
  };
}

/** "suggest", "suggest a fleet", «предложи ход», "suggest for the others". */
function readSuggest(cursor: Cursor, current: Subject | undefined): Instruction[] | undefined {
  if (!cursor.take('suggest')) return undefined;
  const { context, fleet, options } = cursor;
  if (!allowsSuggest(options)) fail('wars-intent-suggest-off');
  cursor.skip('turn', 'move', 'again', 'new', 'upon');
  if (cursor.setUp) cursor.take('all');
  const subject = current ?? (cursor.setUp ? undefined : readShips(cursor));
  if (!cursor.atPause()) cursor.stuck();

  const order = context.suggestion(secretOf(cursor));
  const ships = subject?.ships ?? fleet.ships;
  const crew = { ships, isLoose: true };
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

/** "same as last turn", "repeat", "again", «как в прошлый ход», «то же самое», «повторить». */
function readSame(cursor: Cursor, current: Subject | undefined): Instruction[] | undefined {
  const words = cursor.skip('same', 'again', 'as', 'last', 'into', 'to', 'turn', 'move', 'times');
  const has = (kind: Kind): boolean => words.some((word) => word.kind === kind);
  if (!(has('same') || has('again') || (has('as') && has('last')))) return undefined;
  const subject = current ?? cursor.attempt(() => cursor.take('upon') && readShips(cursor));
  if (!cursor.atPause()) cursor.stuck();

  const { position, seat, occasion } = cursor.context;
  const played = position.turn > 1 ? occasion?.lastPlayed() : undefined;
  if (!played) return fail('wars-intent-no-last-turn');
  const last = new LastTurn(played, position, seat);
  const ships = (subject?.ships ?? cursor.fleet.ships).filter((ship) => last.earlier(ship));
  const { sorties, repairs, builds } = played.order;
  const isAmong = ({ ship }: { ship: string }): boolean => ships.some(({ id }) => id === ship);
  if (!sorties.some(isAmong)) fail('wars-intent-nothing-to-repeat');

  const crew = { ships, isLoose: true };
  const isPartial = repairs.some(isAmong) || ((!subject || subject.by === 'all') && builds.length > 0);
  return [
    moving(cursor, crew, (ship) => last.courseOf(ship)),
    firing(cursor, crew, (ship) => last.gunneryOf(ship, () => secretOf(cursor))),
    ...(isPartial ? [{ kind: 'remark', remark: phrase('wars-intent-not-repeated') } as const] : []),
  ];
}

/** "dodge", "forward 2", "follow CR1", "chase CR5", «идёт к врагу». */
function readCourse(cursor: Cursor, subject: Subject): Instruction[] | undefined {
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

/** "fire at CR5", "2 missiles at CR5 and FT1", "focus on CR5", "fire around I9", «по К3 противника». */
function readGunnery(cursor: Cursor, subject: Subject): Instruction[] | undefined {
  const verbs = cursor.skip('fire', 'focus');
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
  for (const areaOf of cursor.repeat(() => readFurtherEnemy(cursor)))
    aims.push({ areaOf, count: readCountAfter(cursor) });
  if (before && before.scope !== 'each' && aims.length > 1) fail('wars-order-count-each-target');
  const kind = readFocus(cursor) || saysFocus ? 'focus' : 'spread';
  refuseLooseCell(cursor);

  return aims.map(({ areaOf, count = before }) => {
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
    const isClear = hasPreposition || cursor.atPause() || cursor.is('multiply', 'focus');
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
    if (!isOver && (ships > 1 || (ships === 1 && cursor.isAhead(-1, ',', 'and'))))
      fail('wars-intent-target-or-own');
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
      return cursor.atPause();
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
    const preposition = cursor.take(...prepositions);
    const term = cursor.take('cell');
    if (term?.cell === undefined) return;
    const beginsShip = !preposition && isRussianId(term) && shipsCalled(cursor, term).length > 0;
    if (!beginsShip || cursor.atPause()) fail('wars-order-target-or-move', { cell: term.cell });
  });
}
