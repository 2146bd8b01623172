const minute = 60_000;

/** Counts each person's commands, presses and messages, a minute at a time. */
export class RateLimiter {
  readonly #counts = new Map<string, number>();
  #since = -Infinity;

  constructor(readonly most: number) {}

  allows(personId: string, now: number): boolean {
    if (Math.abs(now - this.#since) >= minute) {
      this.#counts.clear();
      this.#since = now;
    }
    const count = (this.#counts.get(personId) ?? 0) + 1;
    this.#counts.set(personId, count);
    return count <= this.most;
  }
}

import type { Logger } from 'pino';
import { phrase, type Phrase } from '../../language/phrase.js';
import { isStorageFailure } from '../../store/database.js';
import { describeError } from '../failures.js';

/** Logs a failure, and gives what to tell the person who met it. */
export function apologyFor(error: unknown, log: Logger): Phrase {
  const isStorage = isStorageFailure(error);
  log.error(
    { error: describeError(error) },
    isStorage ? 'The database cannot be written' : 'A request failed',
  );
  return phrase(isStorage ? 'bot-not-saved' : 'bot-failed');
}
