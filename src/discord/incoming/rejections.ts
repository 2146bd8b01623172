// Why a request is not carried out, whatever it asks: its sender is too fast, or the bot has failed.
import type { Logger } from 'pino';
import { refuse, type Refusal } from '../../engine/outcome.js';
import { describeError } from '../../jobs/tasks.js';
import { isStorageFailure } from '../../table/match.js';

const minute = 60_000;

/** Counts each person's commands, presses and messages, a minute at a time. */
export class RateLimiter {
  readonly #counts = new Map<string, number>();
  #since = -Infinity;

  constructor(private readonly most: number) {}

  /** Counts a request. Refuses it if it is one too many. */
  check(personId: string, now: number): Refusal | undefined {
    if (Math.abs(now - this.#since) >= minute) {
      this.#counts.clear();
      this.#since = now;
    }
    const count = (this.#counts.get(personId) ?? 0) + 1;
    this.#counts.set(personId, count);
    return count <= this.most ? undefined : refuse('bot-too-fast', { most: this.most });
  }
}

/** Logs a failure, and gives what to tell the person who met it. */
export function apologyFor(error: unknown, log: Logger): Refusal {
  const isStorage = isStorageFailure(error);
  const what = isStorage ? 'The database cannot be written' : 'A request failed';
  log.error({ error: describeError(error) }, what);
  return refuse(isStorage ? 'bot-not-saved' : 'bot-failed');
}
