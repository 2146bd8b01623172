import type { Venue } from '../store/destinations.js';
import { troubleOf, waitAskedBy } from './failures.js';

/** The first rest after a failure, and the longest. It doubles each time. */
const lengths = {
  passing: { first: 1_000, longest: 60_000 },
  // Discord bans a bot that keeps being refused.
  trouble: { first: 60_000, longest: 6 * 3_600_000 },
} as const;

interface Rest {
  readonly venue?: Venue;
  readonly length: number;
  until: number;
}

/** Work that has failed, and when it may be tried again. */
export class Rests<Key> {
  readonly #rests = new Map<Key, Rest>();

  constructor(private readonly clock: { now(): number }) {}

  /** The work that has rested long enough. */
  get rested(): Key[] {
    return [...this.#rests.keys()].filter((key) => !this.isResting(key));
  }

  hasFailed(key: Key): boolean {
    return this.#rests.has(key);
  }

  isResting(key: Key): boolean {
    return (this.#rests.get(key)?.until ?? -Infinity) > this.clock.now();
  }

  failed(key: Key, error: unknown, venue?: Venue): void {
    const { first, longest } = lengths[troubleOf(error) ? 'trouble' : 'passing'];
    const length = Math.min(longest, Math.max(first, 2 * (this.#rests.get(key)?.length ?? 0)));
    this.#rests.set(key, { venue, length, until: this.clock.now() + Math.max(length, waitAskedBy(error)) });
  }

  forget(key: Key): void {
    this.#rests.delete(key);
  }

  cutShort(isAffected: (venue: Venue) => boolean): void {
    for (const rest of this.#rests.values()) if (rest.venue && isAffected(rest.venue)) rest.until = -Infinity;
  }
}
