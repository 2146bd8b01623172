import type { APIMessage } from 'discord.js';
import { Backoff } from '../../jobs/backoff.js';
import { describeError } from '../../jobs/tasks.js';
import { peopleWhoMayOrder, unreadSince } from '../../table/people.js';
import { timeOf } from '../channels.js';
import type { Wiring } from '../wiring.js';
import { TooSoonToOpen } from '../direct-channels.js';
import { delaysAfter, troubleOf } from '../failures.js';
import { writtenAt, type DirectMessages } from './direct-messages.js';

/** A person's messages in the order that they were written, without those that their sender was told to send again. */
function messagesToRead(history: readonly APIMessage[], personId: string): APIMessage[] {
  // Only an apology is sent as a reply. When the disk is full, nothing else records that it was given.
  const answers = history.filter(({ author }) => author.id !== personId);
  const refusedAt = new Map(answers.map(({ id, message_reference: to }) => [to?.message_id, timeOf(id)]));
  return history
    .filter(({ author }) => author.id === personId)
    .filter((message) => writtenAt(message) > (refusedAt.get(message.id) ?? 0))
    .sort((one, other) => writtenAt(one) - writtenAt(other));
}

const urgentAtOnce = 8;

/** How long a game waits for messages that cannot be fetched. If they come later, they count as late. */
export const longestHold = 10 * 60_000;

interface Unread {
  /** Where reading starts. It is fixed at the first attempt, or a message read live would move it past missed ones. */
  since?: number;
  failingSince?: number;
  /** A precaution: the gateway has probably delivered every message, so only a deadline waits for it. */
  readonly isCheck?: boolean;
}

/**
 * Reads the direct messages that were sent while the bot was away. That takes a request for each player, so
 * those whom a game is waiting for go first, and the others are read one at a time. A player whose channel is not
 * known is read when it becomes so.
 */
export class MissedMessages {
  readonly #unread = new Map<string, Unread>();
  /** People who may have written, and whose channel is not known. They hold nothing up. */
  readonly #withoutChannel = new Set<string>();
  readonly #opening = new Set<string>();
  readonly #urgent = new Set<string>();
  readonly #reading = new Map<string, Promise<void>>();
  readonly #backoff: Backoff<string>;
  /** Counts the gateway's sessions. A new one may have missed messages, so earlier readings are out of date. */
  #session = 0;

  constructor(
    private readonly wiring: Wiring,
    private readonly directMessages: DirectMessages,
    private readonly onProgress: () => void,
  ) {
    this.#backoff = new Backoff(wiring.table);
  }

  readAll(): void {
    this.#session += 1;
    for (const personId of peopleWhoMayOrder(this.wiring.table))
      this.#note(personId, { since: this.#unread.get(personId)?.since });
    this.readOn();
  }

  /** For messages that the gateway may have lost. */
  readAgain(people: readonly string[]): void {
    for (const personId of people)
      this.#note(personId, { ...(this.#unread.get(personId) ?? { isCheck: true }) });
  }

  channelLearnt(personId: string): void {
    if (this.#withoutChannel.delete(personId)) this.#unread.set(personId, {});
  }

  /** Any of these people may have written in a channel that is not known. */
  lacksChannel(people: readonly string[]): boolean {
    return people.some((personId) => this.#withoutChannel.has(personId));
  }

  /** Opens those of their channels that are not known, as far as may be done now. */
  openChannels(people: readonly string[]): void {
    const { directChannels, tasks } = this.wiring;
    const sought = people.filter((personId) => this.#withoutChannel.has(personId));
    for (const personId of sought) {
      if (directChannels.mayOpen && !this.#opening.has(personId))
        tasks.run('direct channel', () => this.#open(personId));
    }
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

  #note(personId: string, unread: Unread): void {
    if (this.wiring.directChannels.known(personId) === undefined) this.#withoutChannel.add(personId);
    else this.#unread.set(personId, unread);
  }

  async #open(personId: string): Promise<void> {
    this.#opening.add(personId);
    try {
      await this.wiring.directChannels.reach(personId);
    } catch (error) {
      if (error instanceof TooSoonToOpen) return;
      this.wiring.log.warn({ error: describeError(error) }, 'A direct channel could not be opened');
      if (!troubleOf(error)) return;
      this.#withoutChannel.delete(personId);
    } finally {
      this.#opening.delete(personId);
    }
    this.onProgress();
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
      for (const message of messagesToRead(await this.#fetch(personId), personId))
        this.directMessages.read(message, { isMissed: true });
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
    if (this.#urgent.delete(personId)) this.onProgress();
    return true;
  }

  async #fetch(personId: string): Promise<APIMessage[]> {
    const { table, channels, directChannels } = this.wiring;
    const unread = this.#unread.get(personId) ?? {};
    const since = (unread.since ??= unreadSince(table, personId));
    const channelId = directChannels.known(personId);
    return since === undefined || channelId === undefined ? [] : channels.messagesSince(channelId, since);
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
