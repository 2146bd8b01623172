import type { Destination } from '../store/destinations.js';
import { troubleOf, waitAskedBy } from './failures.js';

/** The first rest after a failure, and the longest. It doubles each time. */
const lengths = {
  passing: { first: 1_000, longest: 60_000 },
  // Discord bans a bot that keeps being refused.
  trouble: { first: 60_000, longest: 6 * 3_600_000 },
} as const;

interface Delay {
  readonly destination?: Destination;
  readonly length: number;
  until: number;
}

/** Work that has failed, and when it may be tried again. */
export class Backoff<Key> {
  readonly #backoff = new Map<Key, Delay>();

  constructor(private readonly clock: { now(): number }) {}

  /** The work that has rested long enough. */
  get due(): Key[] {
    return [...this.#backoff.keys()].filter((key) => !this.isWaiting(key));
  }

  hasFailed(key: Key): boolean {
    return this.#backoff.has(key);
  }

  isWaiting(key: Key): boolean {
    return (this.#backoff.get(key)?.until ?? -Infinity) > this.clock.now();
  }

  failed(key: Key, error: unknown, destination?: Destination): void {
    const { first, longest } = lengths[troubleOf(error) ? 'trouble' : 'passing'];
    const length = Math.min(longest, Math.max(first, 2 * (this.#backoff.get(key)?.length ?? 0)));
    this.#backoff.set(key, {
      destination,
      length,
      until: this.clock.now() + Math.max(length, waitAskedBy(error)),
    });
  }

  forget(key: Key): void {
    this.#backoff.delete(key);
  }

  cutShort(isAffected: (destination: Destination) => boolean): void {
    for (const rest of this.#backoff.values())
      if (rest.destination && isAffected(rest.destination)) rest.until = -Infinity;
  }
}
