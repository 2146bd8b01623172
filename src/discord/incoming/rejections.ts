// Why a request is not carried out, whatever it asks: its sender is too fast, or the bot has failed.
import type { Logger } from 'pino';
import { describeError } from '../../jobs/tasks.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { isStorageFailure } from '../../table/match.js';

const minute = 60_000;

/** Counts each person's commands, presses and messages, a minute at a time. */
export class RateLimiter {
  readonly #counts = new Map<string, number>();
  #since = -Infinity;

  constructor(private readonly most: number) {}

  /** Counts a request. If it is one too many, gives what to tell its sender. */
  check(personId: string, now: number): Phrase | undefined {
    if (Math.abs(now - this.#since) >= minute) {
      this.#counts.clear();
      this.#since = now;
    }
    const count = (this.#counts.get(personId) ?? 0) + 1;
    this.#counts.set(personId, count);
    return count <= this.most ? undefined : phrase('bot-too-fast', { most: this.most });
  }
}

/** Logs a failure, and gives what to tell the person who met it. */
export function apologyFor(error: unknown, log: Logger): Phrase {
  const isStorage = isStorageFailure(error);
  log.error(
    { error: describeError(error) },
    isStorage ? 'The database cannot be written' : 'A request failed',
  );
  return phrase(isStorage ? 'bot-not-saved' : 'bot-failed');
}
