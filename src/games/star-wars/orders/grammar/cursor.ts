import type { Outcome } from '../../../../engine/outcome.js';
import type { Seat } from '../../../../engine/rules.js';
import { unknownWord } from '../../../../language/message.js';
import { phrase, type Facts, type Phrase } from '../../../../language/phrase.js';
import { spell, type Token } from '../../../../language/tokens.js';
import { fleetOf, setUpTurn, type Fleet, type Position } from '../../model.js';
import type { ShipId } from '../../ships.js';
import { termsOf, type Kind, type Term } from './terms.js';
import { vocabulary } from './words.js';

/** What all the clauses of one message are read against. */
export interface Setting {
  readonly position: Position;
  readonly seat: Seat;
  /** The ships that have orders or have been named so far; "the others" are the rest. */
  readonly named: Set<ShipId>;
}

/** Unwinds the grammar from any depth. `readClause` turns it back into a value. */
export class Misreading extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.key);
  }
}

export function fail(key: string, facts?: Facts): never {
  throw new Misreading(phrase(key, facts));
}

export function must<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Misreading(outcome.reason);
  return outcome.value;
}

export const joiners: readonly Kind[] = [',', '.', 'and', 'then'];

/** A place in one clause's terms. */
export class Cursor {
  readonly fleet: Fleet;
  readonly setUp: boolean;
  private readonly terms: readonly Term[];
  private at = 0;

  constructor(
    private readonly tokens: readonly Token[],
    readonly setting: Setting,
  ) {
    this.fleet = fleetOf(setting.position, setting.seat);
    this.setUp = setting.position.turn === setUpTurn;
    this.terms = termsOf(tokens, this.setUp);
  }

  peek(ahead = 0): Term | undefined {
    return this.terms[this.at + ahead];
  }

  is(...kinds: readonly Kind[]): boolean {
    return this.isAhead(0, ...kinds);
  }

  isAhead(ahead: number, ...kinds: readonly Kind[]): boolean {
    const term = this.peek(ahead);
    return term !== undefined && kinds.includes(term.kind);
  }

  /** Nothing more belongs to what has just been read. */
  atPause(): boolean {
    return !this.peek() || this.is(...joiners);
  }

  remaining(): readonly Term[] {
    return this.terms.slice(this.at);
  }

  take(...kinds: readonly Kind[]): Term | undefined {
    return this.is(...kinds) ? this.terms[this.at++] : undefined;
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

  /** Whether `read` would find anything, without moving. */
  foresee(read: () => unknown): boolean {
    const from = this.at;
    const found = Boolean(read());
    this.at = from;
    return found;
  }

  /** Gives up here. A misspelt word just ahead is the likeliest cause; failing that, `reason` is given. */
  stuck(reason?: Phrase): never {
    const stranger = this.remaining()
      .slice(0, 3)
      .find((term) => term.kind === 'unknown')?.tokens[0];
    const why = stranger && unknownWord(stranger, vocabulary);
    const next = this.peek()?.tokens[0];
    const from = next ? this.tokens.indexOf(next) : -1;
    if (why && (why.key !== 'reading-unknown-word' || stranger === this.terms[0]?.tokens[0])) {
      throw new Misreading(why);
    }
    if (reason) throw new Misreading(reason);
    const previous = this.terms.slice(0, this.at).findLast((term) => term.tokens[0].kind !== 'mark');
    if (!previous) fail('wars-order-begin-with-ship');
    const after = spell(previous.tokens);
    if (!next) fail('wars-order-unfinished', { after });
    fail('wars-order-words-after', {
      after,
      words: spell(from < 0 ? [next] : this.tokens.slice(from, from + 12)),
    });
  }
}
