import { setTimeout as sleep } from 'node:timers/promises';
import type { APIMessage } from 'discord.js';
import { peopleInStartedGames } from '../../store/listings.js';
import { changeVenue, venueOfPerson } from '../../store/venues.js';
import { unreadSince } from '../../table/unread.js';
import { describeError, troubleOf } from '../failures.js';
import type { Wiring } from '../wiring.js';

const readers = 4;
const restAfterFailure = 2_000;

/**
 * Reads the direct messages that were sent while the bot was away. That takes a request for each player, so
 * those whom a game is waiting for go first, and the others are read one at a time.
 */
export class MissedMessages {
  readonly #unread = new Set<string>();
  readonly #urgent = new Set<string>();
  readonly #reading = new Map<string, Promise<void>>();
  #session = 0;

  constructor(
    private readonly wiring: Wiring,
    private readonly read: (message: APIMessage) => void,
    private readonly afterEach: () => void,
  ) {}

  get areAllRead(): boolean {
    return this.#unread.size === 0;
  }

  readAll(): void {
    this.#session += 1;
    for (const personId of peopleInStartedGames(this.wiring.table.store)) this.#unread.add(personId);
    this.#readOn();
  }

  /** Moves these people to the front. False if all their messages are read already. */
  hasten(people: readonly string[]): boolean {
    const unread = people.filter((personId) => this.#unread.has(personId));
    for (const personId of unread) this.#urgent.add(personId);
    this.#readOn();
    return unread.length > 0;
  }

  /** Ends once the person's missed messages have been read. */
  async caughtUpWith(personId: string): Promise<void> {
    while (this.#unread.has(personId) && !this.wiring.tasks.isClosed) await this.#start(personId);
  }

  #readOn(): void {
    for (const personId of this.#urgent) {
      if (this.#reading.size >= readers) return;
      void this.#start(personId);
    }
    const [next] = this.#unread;
    if (next !== undefined && this.#reading.size === 0) void this.#start(next);
  }

  #start(personId: string): Promise<void> | undefined {
    if (!this.#reading.has(personId)) {
      this.wiring.tasks.run('missed messages', () => {
        const reading = this.#readFrom(personId).then(() => {
          this.#reading.delete(personId);
          this.#readOn();
        });
        this.#reading.set(personId, reading);
        return reading;
      });
    }
    return this.#reading.get(personId);
  }

  async #readFrom(personId: string): Promise<void> {
    const session = this.#session;
    try {
      for (const message of await this.#fetch(personId))
        if (message.author.id === personId) this.read(message);
    } catch (error) {
      this.wiring.log.warn({ error: describeError(error) }, 'Missed direct messages could not be read');
      if (!troubleOf(error)) {
        await sleep(restAfterFailure, 0, { ref: false });
        // To the back of the line, so that one failing channel holds up nobody else.
        this.#urgent.delete(personId);
        this.#unread.delete(personId);
        this.#unread.add(personId);
        return;
      }
    }
    if (session !== this.#session) return;
    this.#unread.delete(personId);
    if (this.#urgent.delete(personId)) this.afterEach();
  }

  async #fetch(personId: string): Promise<APIMessage[]> {
    const { table, channels } = this.wiring;
    const since = unreadSince(table, personId);
    if (since === undefined) return [];
    const venue = venueOfPerson(table.store, personId);
    const threadId = venue.threadId ?? (await channels.openDirect(personId));
    if (venue.threadId === null) changeVenue(table.store, venue.id, { threadId });
    return channels.messagesSince(threadId, since);
  }
}
