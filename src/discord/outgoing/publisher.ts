import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from '../../picture/pool.js';
import { nextPost, postsAfter, removePost, type Pending } from '../../store/outbox.js';
import type { Venue } from '../../store/venues.js';
import { reportTrouble } from '../../table/venues.js';
import { describeError, troubleOf, waitAskedBy } from '../failures.js';
import type { Wiring } from '../wiring.js';
import type { Courier } from './courier.js';

/** The first rest after a failure, and the longest. It doubles each time. */
const rests = {
  passing: { first: 1_000, longest: 60_000 },
  // Discord bans a bot that keeps being refused.
  trouble: { first: 60_000, longest: 6 * 3_600_000 },
} as const;

/** So many posts are drawn and sent at once. One that takes longer than the lease makes way for the next. */
const windows = { count: 12, lease: 1_000 } as const;

interface Rest {
  readonly venue: Venue;
  readonly length: number;
  until: number;
}

/** Empties the outbox: each venue's posts in order, and no venue waiting for another. */
export class Publisher {
  readonly #windows = new Pool(Array.from({ length: windows.count }, (_, number) => number + 1));
  readonly #serving = new Map<number, Promise<void>>();
  readonly #resting = new Map<number, Rest>();
  #lastSeen = 0;

  constructor(
    private readonly wiring: Wiring,
    private readonly courier: Courier,
  ) {}

  /** Takes up the posts that are new, and those that have rested. */
  publish(): void {
    const { table } = this.wiring;
    for (const { id, venueId } of postsAfter(table.store, this.#lastSeen)) {
      this.#lastSeen = id;
      if (!this.#resting.has(venueId)) this.#serve(venueId);
    }
    for (const [venueId, { until }] of this.#resting) if (until <= table.now()) this.#serve(venueId);
  }

  /** Something has changed at these venues, so their posts are worth trying again. */
  retry(isAffected: (venue: Venue) => boolean): void {
    for (const rest of this.#resting.values()) if (isAffected(rest.venue)) rest.until = 0;
    this.publish();
  }

  /** Ends when the venue's posts are delivered, or have failed. */
  async published(venueId: number): Promise<void> {
    this.publish();
    await this.#serving.get(venueId);
  }

  #serve(venueId: number): void {
    if (this.#serving.has(venueId)) return;
    this.wiring.tasks.run('publish', () => {
      const serving = this.#drain(venueId);
      this.#serving.set(venueId, serving);
      return serving;
    });
  }

  async #drain(venueId: number): Promise<void> {
    const { table, tasks } = this.wiring;
    try {
      for (;;) {
        const leave = await this.#window();
        const pending = tasks.isClosed ? undefined : nextPost(table.store, venueId);
        const isDelivered = pending && (await this.#deliver(pending).finally(leave));
        if (!pending) leave();
        if (isDelivered !== false) this.#resting.delete(venueId);
        if (!isDelivered) return;
      }
    } finally {
      this.#serving.delete(venueId);
    }
  }

  /** Waits for a free window, and gives the means to leave it. */
  #window(): Promise<() => void> {
    return new Promise((enter) => {
      void this.#windows.lend(() =>
        Promise.race([new Promise<void>(enter), sleep(windows.lease, 0, { ref: false })]),
      );
    });
  }

  async #deliver(pending: Pending): Promise<boolean> {
    try {
      await this.courier.deliver(pending);
      return true;
    } catch (error) {
      const { table, log } = this.wiring;
      const { row, venue } = pending;
      const trouble = troubleOf(error);
      const { first, longest } = rests[trouble ? 'trouble' : 'passing'];
      const length = Math.min(longest, Math.max(first, 2 * (this.#resting.get(venue.id)?.length ?? 0)));
      const until = table.now() + Math.max(length, waitAskedBy(error));
      this.#resting.set(venue.id, { venue, length, until });
      log.warn({ game: row.gameId, trouble, error: describeError(error) }, 'A post was not delivered');
      if (!trouble) return false;

      // A private notice is a courtesy: a player whose direct messages are closed does without it.
      const isCourtesy = venue.personId !== null && row.post.kind === 'notice';
      if (isCourtesy) removePost(table.store, row.id);
      else reportTrouble(table, row.gameId, trouble);
      return isCourtesy;
    }
  }
}
