import type { Outcome } from '../../../../engine/outcome.js';
import type { Occasion, Seat } from '../../../../engine/rules.js';
import { phrase, type FactsFor, type MessageKey, type Phrase } from '../../../../language/phrase.js';
import { spell, type Token } from '../../../../language/tokens.js';
import { strangeWord } from '../../../../language/unknown-words.js';
import { lastCell } from '../../rules/cells.js';
import { mostShips } from '../../rules/checking.js';
import {
  fleetOf,
  oncePer,
  setUpTurn,
  type Fleet,
  type Options,
  type Order,
  type Position,
} from '../../rules/model.js';
import type { ShipId } from '../../rules/ships.js';
import { termsOf, type Kind, type Term } from './terms.js';

export const maxShipsInLine = mostShips;
export const maxShotsInLine = 2_000;
/** "All" names every ship, so a short message could otherwise ask for a million checks. */
export const maxMentions = 2_000;

/** What all the clauses of one message are read against. */
export interface ReadingContext {
  readonly position: Position;
  readonly seat: Seat;
  readonly occasion: Occasion<Position, Order> | undefined;
  /** The same order however often it is asked for, since it is slow to make. */
  readonly suggestion: (secret: string) => Order;
  readonly adviceOn: (token: Token) => Phrase | undefined;
  /** The ships that have orders or have been named so far; "the others" are the rest. */
  readonly named: Set<ShipId>;
  /** The ships that the clause being read has named. */
  readonly namedInClause: Set<ShipId>;
  /** How often ships have been named so far, "all" counting once for each, and again for each intent. */
  mentions: number;
}

/** Thrown to leave the grammar from any depth. `readClause` catches it and returns its reason. */
export class Misreading extends Error {
  constructor(readonly reason: Phrase) {
    // Nobody reads its stack, and a message of many bad lines would spend most of its time recording them.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(reason.key);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export function fail<Key extends MessageKey>(key: Key, ...facts: FactsFor<Key>): never {
  throw new Misreading(phrase(key, ...facts));
}

export function must<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Misreading(outcome.reason);
  return outcome.value;
}

export function countMentions(context: ReadingContext, ships: number): void {
  context.mentions += ships;
  if (context.mentions > maxMentions) fail('wars-order-too-many-mentions', { limit: maxMentions });
}

export const joiners: readonly Kind[] = [',', '.', 'and', 'then'];

const mostQuoted = 12;

const termsAtSetUp = oncePer((tokens: readonly Token[]) => termsOf(tokens, true));
const termsInPlay = oncePer((tokens: readonly Token[]) => termsOf(tokens, false));

/** A place in one clause's terms. */
export class Cursor {
  readonly fleet: Fleet;
  readonly options: Options;
  readonly setUp: boolean;
  private terms: readonly Term[];
  private at = 0;
  private sentenceStart = 0;

  constructor(
    private readonly tokens: readonly Token[],
    readonly context: ReadingContext,
  ) {
    this.fleet = fleetOf(context.position, context.seat);
    this.options = context.position.options;
    this.setUp = context.position.turn === setUpTurn;
    this.terms = (this.setUp ? termsAtSetUp : termsInPlay)(tokens);
  }

  peek(ahead = 0): Term | undefined {
    return this.terms[this.at + ahead];
  }

  is(...kinds: readonly Kind[]): boolean {
    const term = this.peek();
    return term !== undefined && kinds.includes(term.kind);
  }

  isAhead(ahead: number, ...kinds: readonly Kind[]): boolean {
    const term = this.peek(ahead);
    return term !== undefined && kinds.includes(term.kind);
  }

  /** Nothing more belongs to what has just been read. */
  atPause(): boolean {
    return !this.peek() || this.is(...joiners);
  }

  beginSentence(): void {
    this.sentenceStart = this.at;
  }

  /** The sentence has said so far that it adds to the saved orders, as "another" or «ещё» does. */
  saysMore(): boolean {
    return this.terms.slice(this.sentenceStart, this.at).some((term) => term.isMore);
  }

  remaining(): readonly Term[] {
    return this.terms.slice(this.at);
  }

  take(...kinds: readonly Kind[]): Term | undefined {
    const term = this.peek();
    return term && kinds.includes(term.kind) ? this.terms[this.at++] : undefined;
  }

  skip(...kinds: readonly Kind[]): Term[] {
    const from = this.at;
    while (this.is(...kinds)) this.at++;
    return this.terms.slice(from, this.at);
  }

  /** A plain number, not "2nd" or "twice". */
  cardinal(): number | undefined {
    return this.peek()?.numeral?.form === 'cardinal' ? this.take('number')?.numeral?.value : undefined;
  }

  /** Steps back again if `read` finds nothing. */
  attempt<Value>(read: () => Value | false | undefined): Value | undefined {
    const from = this.at;
    const value = read();
    if (value !== undefined && value !== false) return value;
    this.at = from;
    return undefined;
  }

  /**
   * What `read` finds, for as long as it finds anything. Every repetition in the grammar goes through here:
   * a step that uses up no term is a problem, so no text can make the reading loop.
   */
  *repeat<Value>(read: () => Value | false | undefined): Generator<Value> {
    for (;;) {
      const left = this.terms.length - this.at;
      const value = this.attempt(read);
      if (value === undefined) return;
      if (this.terms.length - this.at >= left) this.stuck();
      yield value;
    }
  }

  /** Whether `read` would find anything, without moving. */
  foresee(read: () => unknown): boolean {
    const from = this.at;
    const found = Boolean(read());
    this.at = from;
    return found;
  }

  /** Reads something further on, and removes it from what is left to read. */
  extract<Value>(ahead: number, read: () => Value): Value {
    const from = this.at;
    this.at += ahead;
    const value = read();
    this.terms = this.terms.toSpliced(from + ahead, this.at - from - ahead);
    this.at = from;
    return value;
  }

  /** Gives up here. A misspelt word just ahead is the likeliest cause; failing that, `reason` is given. */
  stuck(reason?: Phrase): never {
    const [next, ...ahead] = this.terms.slice(this.at, this.at + 3);
    const unknown = [next, ...ahead].find((term) => term?.kind === 'unknown');
    const advice = unknown && this.adviceOn(unknown.tokens[0]);
    if (advice) throw new Misreading(advice);
    if (unknown && unknown === this.terms[0]) throw new Misreading(strangeWord(unknown.tokens[0]));
    if (reason) throw new Misreading(reason);
    const after = this.lastWords();
    if (after === undefined) fail('wars-order-begin-with-ship');
    if (!next) fail('wars-order-unfinished', { after });
    const from = this.tokens.indexOf(next.tokens[0]);
    const words = spell(from < 0 ? next.tokens : this.tokens.slice(from, from + mostQuoted));
    fail('wars-order-words-after', { after, words });
  }

  private adviceOn(token: Token): Phrase | undefined {
    const row = this.tokens[this.tokens.indexOf(token) + 1];
    if (!/^\p{L}$/u.test(token.text) || row?.kind !== 'number') return this.context.adviceOn(token);
    const last = lastCell(this.options.size);
    return phrase('wars-order-no-such-column', { word: spell([token, row]), last });
  }

  /** The last word that was read, and for a number the word before it too: "CR1", not "1". */
  private lastWords(): string | undefined {
    const read = this.terms.slice(0, this.at);
    const end = read.findLastIndex((term) => term.tokens[0].kind !== 'mark');
    const start = read[end]?.kind === 'number' ? Math.max(0, end - 1) : end;
    return end < 0 ? undefined : spell(read.slice(start, end + 1).flatMap((term) => term.tokens));
  }
}
