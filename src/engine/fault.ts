import { phrase, type Phrase } from '../language/phrase.js';
import { accept, type Outcome, type Refusal } from './outcome.js';
import type { Seat } from './rules.js';

/** The keys and indices that lead to a value in a file. */
export type Path = NonNullable<Refusal['path']>;

/** What is wrong with a record, with the turn and the player where they apply. */
export interface Fault extends Refusal {
  readonly turn?: number;
  readonly player?: Seat;
}

export type Checked<Value> = Exclude<Outcome<Value>, Refusal> | Fault;

class Halt extends Error {
  constructor(readonly fault: Fault) {
    super(fault.reason.key);
  }
}

/** Leaves the nearest `untilFault` at once, even from a die that is rolled deep inside a game's rules. */
export function halt(fault: Fault): never {
  throw new Halt(fault);
}

export function untilFault<Value>(work: () => Value): Checked<Value> {
  try {
    return accept(work());
  } catch (error) {
    if (error instanceof Halt) return error.fault;
    throw error;
  }
}

/** The value, or a halt whose path is counted from `parent`. */
export function orHalt<Value>(outcome: Checked<Value>, parent: Path = []): Value {
  return outcome.ok ? outcome.value : halt({ ...outcome, path: [...parent, ...(outcome.path ?? [])] });
}

export function atLine(line: number | undefined, reason: Phrase): Phrase {
  return line === undefined ? reason : phrase('record-at-line', { line: String(line), reason });
}
