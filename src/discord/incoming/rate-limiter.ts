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
