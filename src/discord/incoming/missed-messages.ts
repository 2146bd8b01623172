import type { APIMessage } from 'discord.js';
import { Backoff } from '../../jobs/backoff.js';
import { describeError } from '../../jobs/tasks.js';
import { peopleWhoMayOrder, unreadSince } from '../../table/people.js';
import type { Wiring } from '../channels.js';
import { delaysAfter, troubleOf } from '../failures.js';
import { messagesToRead } from './direct-messages.js';

const urgentAtOnce = 8;

/** How long a game waits for messages that cannot be fetched. If they come later, they count as late. */
const longestHold = 10 * 60_000;

interface Unread {
  /** Fixed at the first attempt, so that a later message, read live, hides no earlier one. */
  since?: number;
  failingSince?: number;
  /** A precaution: the gateway has probably delivered every message, so only a deadline waits for it. */
  readonly isCheck?: boolean;
}

/**
 * Reads the direct messages that were sent while the bot was away. That takes a request for each player, so
 * those whom a game is waiting for go first, and the others are read one at a time.
 */
export class MissedMessages {
  readonly #unread = new Map<string, Unread>();
  readonly #urgent = new Set<string>();
  readonly #reading = new Map<string, Promise<void>>();
  readonly #backoff: Backoff<string>;
  /** Counts the calls of `readAll`, each of which makes earlier readings out of date. */
  #session = 0;

  constructor(
    private readonly wiring: Wiring,
    private readonly read: (message: APIMessage) => void,
    private readonly afterUrgent: () => void,
  ) {
    this.#backoff = new Backoff(wiring.table);
  }

  readAll(): void {
    this.#session += 1;
    for (const personId of peopleWhoMayOrder(this.wiring.table))
      this.#unread.set(personId, { since: this.#unread.get(personId)?.since });
    this.readOn();
  }

  /** For messages that the gateway may have lost. */
  readAgain(people: readonly string[]): void {
    for (const personId of people)
      this.#unread.set(personId, { ...(this.#unread.get(personId) ?? { isCheck: true }) });
  }

  hasUnread(people: readonly string[]): boolean {
    return people.some((personId) => this.#unread.has(personId));
  }

  /** Whether a game must wait for these people's messages. If so, they move to the front. */
  holdsUp(people: readonly string[], { atDeadline } = { atDeadline: false }): boolean {
    const awaited = people.filter((personId) => {
      const unread = this.#unread.get(personId);
      if (!unread || (unread.isCheck && !atDeadline)) return false;
      return this.wiring.table.now() < (unread.failingSince ?? Infinity) + longestHold;
    });
    const fresh = awaited.filter((personId) => !this.#urgent.has(personId));
    for (const personId of fresh) this.#urgent.add(personId);
    if (fresh.length > 0) this.readOn();
    return awaited.length > 0;
  }

  /** Ends once the person's missed messages have been read, or have failed to be. */
  async caughtUpWith(personId: string): Promise<void> {
    for (let tried; tried !== this.#session && this.#unread.has(personId);) {
      tried = this.#session;
      await this.#start(personId);
    }
  }

  readOn(): void {
    this.#startAmong(this.#urgent, urgentAtOnce);
    this.#startAmong(this.#unread.keys(), 1);
  }

  #startAmong(people: Iterable<string>, atOnce: number): void {
    for (const personId of people) {
      if (this.#reading.size >= atOnce) return;
      if (!this.#backoff.isWaiting(personId)) void this.#start(personId);
    }
  }

  #start(personId: string): Promise<void> | undefined {
    if (!this.#reading.has(personId)) {
      this.wiring.tasks.run('missed messages', () => {
        const reading = this.#readFrom(personId).then((isAnswered) => {
          this.#reading.delete(personId);
          // After a failure, reading waits for the next pulse, so that an outage is not met with a flood.
          if (isAnswered) this.readOn();
        });
        this.#reading.set(personId, reading);
        return reading;
      });
    }
    return this.#reading.get(personId);
  }

  async #readFrom(personId: string): Promise<boolean> {
    const asked = this.#unread.get(personId);
    try {
      for (const message of messagesToRead(await this.#fetch(personId), personId)) this.read(message);
    } catch (error) {
      this.wiring.log.warn({ error: describeError(error) }, 'Missed direct messages could not be read');
      if (!troubleOf(error)) {
        this.#putOff(personId, error);
        return false;
      }
    }
    this.#backoff.forget(personId);
    // Another reading was asked for during this one, which may have missed newer messages.
    if (this.#unread.get(personId) !== asked) return true;
    this.#unread.delete(personId);
    if (this.#urgent.delete(personId)) this.afterUrgent();
    return true;
  }

  async #fetch(personId: string): Promise<APIMessage[]> {
    const { table, channels } = this.wiring;
    const unread = this.#unread.get(personId) ?? {};
    const since = (unread.since ??= unreadSince(table, personId));
    if (since === undefined) return [];
    return channels.messagesSince(await channels.directChannel(table, personId), since);
  }

  /** To the back of the line, so that a failing channel holds up nobody else. */
  #putOff(personId: string, error: unknown): void {
    const unread = this.#unread.get(personId);
    this.#backoff.failed(personId, delaysAfter(error));
    this.#urgent.delete(personId);
    this.#unread.delete(personId);
    this.#unread.set(personId, { failingSince: this.wiring.table.now(), ...unread });
  }
}
