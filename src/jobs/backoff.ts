import { clamp } from 'es-toolkit';

/** The first delay after a failure, which doubles with each further one up to the longest. */
export interface Delays {
  readonly first: number;
  readonly longest: number;
  /** This one delay is no shorter, because the other side has asked for it. */
  readonly atLeast?: number;
}

export const usualDelays: Delays = { first: 1_000, longest: 60_000 };

/** Work that has failed, and when it may be tried again. `Place` is where it failed. */
export class Backoff<Key, Place = never> {
  readonly #failures = new Map<Key, { readonly place?: Place; readonly delay: number; until: number }>();

  constructor(private readonly clock: { now(): number }) {}

  /** The failed work whose delay is over. */
  get due(): Key[] {
    return [...this.#failures.keys()].filter((key) => !this.isWaiting(key));
  }

  hasFailed(key: Key): boolean {
    return this.#failures.has(key);
  }

  isWaiting(key: Key): boolean {
    return (this.#failures.get(key)?.until ?? -Infinity) > this.clock.now();
  }

  failed(key: Key, { first, longest, atLeast = 0 } = usualDelays, place?: Place): void {
    const delay = clamp(2 * (this.#failures.get(key)?.delay ?? 0), first, longest);
    this.#failures.set(key, { place, delay, until: this.clock.now() + Math.max(delay, atLeast) });
  }

  forget(key: Key): void {
    this.#failures.delete(key);
  }

  /** Ends the delay of what failed at a place where something has changed. */
  cutShort(isAffected: (place: Place) => boolean): void {
    for (const failure of this.#failures.values())
      if (failure.place && isAffected(failure.place)) failure.until = -Infinity;
  }
}
