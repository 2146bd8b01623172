// Playing a record's entries by the rules.
import type {
  AnyEvent,
  AnyOptions,
  AnyOrder,
  AnyPosition,
  AnyRules,
  AnyScene,
  GameDefinition,
} from '../engine/game.js';
import { refuse } from '../engine/outcome.js';
import { resultAt, type Closing, type GameResult } from '../engine/result.js';
import type { End, Occasion, PastOrder, Problem, Seat, Step } from '../engine/rules.js';
import { playResignation, playStep, startPosition } from '../engine/step.js';
import { phrase, type Phrase } from '../language/phrase.js';
import { recordedDice, secretOf, type DiceFor } from './chance.js';
import { halt, orHalt, untilFault, type Checked, type Fault, type Path } from './fault.js';
import type { GameRecord, RecordedTurn } from './record.js';
import { inAnyCase } from './schema.js';

interface GivenOrder extends PastOrder<AnyPosition, AnyOrder> {
  readonly warnings: readonly Phrase[];
}

/** One entry of a record, played. */
export interface PlayedTurn extends AnyScene {
  readonly turn: number;
  readonly attempt: number;
  readonly orders: ReadonlyMap<Seat, GivenOrder>;
  readonly rolls: readonly number[];
  readonly end?: End;
  /** The seats that have been left so far. */
  readonly left: readonly Seat[];
  readonly result: GameResult | null;
}

export interface Replay {
  readonly start: AnyPosition;
  readonly turns: readonly PlayedTurn[];
  /** After the last turn. */
  readonly position: AnyPosition;
  readonly result: GameResult | null;
}

/** Plays a record from its first entry to its last, or to the first thing that is wrong with it. */
export function replay(game: GameDefinition, record: GameRecord): Checked<Replay> {
  const { rules } = game;
  return untilFault(() => {
    const start = startOf(rules, record);
    const turns = [...playedTurns(game, record)];
    const last = turns.at(-1);
    if (!last) return { start, turns, position: start, result: resultAt(rules, start, closingOf(record)) };
    const closed = last.turn === rules.turn(last.after) ? rules.closeTurn?.(last.after) : undefined;
    return { start, turns, position: closed ?? last.after, result: last.result };
  });
}

/** Plays a record a turn at a time, and keeps none of them. It halts at a fault, so run it in `untilFault`. */
export function* playedTurns(
  { rules }: GameDefinition,
  record: GameRecord,
  diceFor = recordedDice(record.seed),
): Generator<PlayedTurn> {
  let position = startOf(rules, record);
  let closing = closingOf(record);
  let result = resultAt(rules, position, closing);
  let last: PlayedTurn | undefined;
  for (const [index, entry] of record.turns.entries()) {
    const [turn, lastOrders] = [rules.turn(position), last?.orders];
    const occasionFor: OccasionFor = (seat) => ({
      secret: () => secretOf(record, entry, turn, seat),
      lastPlayed: () => lastOrders?.get(seat),
    });
    const outcome: Checked<PlayedTurn> = result
      ? refuse('record-after-end')
      : untilFault(() => play(rules, closing, position, entry, diceFor, occasionFor));
    const dated: Checked<PlayedTurn> = outcome.ok ? outcome : { ...outcome, turn };
    const played: PlayedTurn = orHalt(dated, ['turns', index]);
    ({ after: position, result } = played);
    closing = { ...closing, left: played.left };
    last = played;
    yield played;
  }
}

type OccasionFor = (seat: Seat) => Occasion<AnyPosition, AnyOrder>;

/** What a record says of its result before any of its turns. */
export function closingOf({ players: seats, left = [] }: GameRecord): Closing {
  return { seats, left: left.map((name, index) => seatOf(name, seats, ['left', index])) };
}

export function optionsOf(rules: AnyRules, { options, players }: GameRecord): AnyOptions {
  return orHalt(rules.readOptions(options ?? {}, players), ['options']);
}

export function startOf(rules: AnyRules, record: GameRecord): AnyPosition {
  const { players, position, seed } = record;
  const options = optionsOf(rules, record);
  return position === undefined
    ? startPosition(rules, options, players, seed).position
    : orHalt(rules.readPosition(position, options, players), ['position']);
}

function play(
  rules: AnyRules,
  closing: Closing,
  before: AnyPosition,
  entry: RecordedTurn,
  diceFor: DiceFor,
  occasionFor: OccasionFor,
): PlayedTurn {
  const { seats } = closing;
  const left = new Set(closing.left);
  const turn = rules.turn(before);
  const texts = textsOf(entry, seats);

  let position = before;
  const events: AnyEvent[] = [];
  const take = (step: Step<AnyPosition, AnyEvent>): void => {
    position = step.position;
    events.push(...step.events);
  };

  for (const [index, name] of (entry.resign ?? []).entries()) {
    const seat = seatOf(name, seats, ['resign', index]);
    if (rules.part(position, seat) === 'out')
      blame(seat, refuse('record-already-out', {}, ['resign', index]));
    const step = playResignation(rules, position, seat);
    if (step) take(step);
    left.add(seat);
  }

  const end = rules.result(position) ? undefined : entry.end;
  const until = entry.until === undefined ? undefined : seatOf(entry.until, seats, ['until']);
  const isOpen = (): boolean => !rules.result(position) && rules.turn(position) === turn;
  const dice = diceFor(entry, turn);
  let given = new Map<Seat, GivenOrder>();
  if (isOpen() && (!end || until !== undefined)) {
    given = ordersOf(
      rules,
      position,
      until === undefined ? texts : textsBefore(rules, position, until, texts),
      occasionFor,
    );
    const orders = new Map(Array.from(given, ([seat, { order }]) => [seat, order]));
    const isCutShort = (): boolean => until !== undefined && rules.awaited(position).includes(until);
    while (isOpen() && !isCutShort()) take(playStep(rules, position, orders, dice));
  }
  if (entry.dice && entry.dice.length > dice.rolls.length) {
    halt(refuse('record-dice-left', { given: entry.dice.length, used: dice.rolls.length }, ['dice']));
  }
  const result = resultAt(rules, position, { seats, end, left: [...left] });
  const { attempt = 0 } = entry;
  const { rolls } = dice;
  return {
    turn,
    attempt,
    before,
    events,
    after: position,
    orders: given,
    rolls,
    left: [...left],
    result,
    ...(end && { end }),
  };
}

/** A turn that is cut short needs no orders from the seats that it does not reach. */
function textsBefore(
  rules: AnyRules,
  position: AnyPosition,
  until: Seat,
  texts: Map<Seat, string>,
): Map<Seat, string> {
  const lineUp = rules.lineUp?.(position) ?? [];
  if (!lineUp.includes(until) || rules.part(position, until) !== 'chooses')
    blame(until, refuse('record-never-up', {}, ['until']));
  const movers = lineUp.slice(0, lineUp.indexOf(until));
  return new Map([...texts].filter(([seat]) => movers.includes(seat)));
}

/** A text for every seat, in their order. It is empty where the entry has none. */
function textsOf(entry: RecordedTurn, seats: readonly Seat[]): Map<Seat, string> {
  const texts = new Map<Seat, string>();
  for (const [name, text] of Object.entries(entry.orders ?? {})) {
    const seat = seatOf(name, seats, ['orders', name]);
    if (texts.has(seat)) blame(seat, refuse('record-repeated-key', { key: name }, ['orders', name]));
    texts.set(seat, text);
  }
  if (entry.until !== undefined && !entry.end) halt(refuse('record-until-without-end', {}, ['until']));
  if (entry.end && entry.until === undefined && texts.size > 0)
    halt(refuse('record-end-with-orders', {}, ['end']));
  return new Map(seats.map((seat) => [seat, texts.get(seat) ?? '']));
}

function seatOf(name: string, seats: readonly Seat[], path: Path): Seat {
  return inAnyCase(name, seats) ?? blame(name, refuse('record-unknown-player', { players: seats }, path));
}

function ordersOf(
  rules: AnyRules,
  position: AnyPosition,
  texts: Map<Seat, string>,
  occasionFor: OccasionFor,
): Map<Seat, GivenOrder> {
  const orders = new Map<Seat, GivenOrder>();
  for (const [seat, text] of texts) {
    const part = rules.part(position, seat);
    if (part === 'idle') continue;
    const reading =
      text.trim() === '' ? undefined : rules.read(text, undefined, position, seat, occasionFor(seat));
    const [problem] = reading?.problems ?? [];
    if (problem) blameFor(seat, problem);
    if (part === 'out') continue;
    const order =
      reading?.order ??
      rules.fallback(position, seat) ??
      blame(seat, refuse('record-no-order', {}, ['orders']));
    orders.set(seat, { position, order, warnings: reading?.warnings ?? [] });
  }
  return orders;
}

function blameFor(seat: Seat, { line, text: words, reason }: Problem): never {
  return blame(seat, {
    ok: false,
    reason: words === undefined ? reason : phrase('record-at-words', { words, reason }),
    path: line === undefined ? ['orders', seat] : ['orders', seat, line - 1],
  });
}

function blame(player: Seat, fault: Fault): never {
  return halt({ ...fault, player });
}
