import { MessageType, type APIMessage } from 'discord.js';
import pLimit, { type LimitFunction } from 'p-limit';
import { Backoff } from '../../jobs/backoff.js';
import { describeError } from '../../jobs/tasks.js';
import { line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import { likelyGames } from '../../table/find-game.js';
import { sendOrderOnce } from '../../table/orders/messages.js';
import {
  languageForMessage,
  peopleWhoMayOrder,
  skipMessage,
  unreadSince,
  type MessageVersion,
} from '../../table/people.js';
import { timeOf, type Wiring } from '../channels.js';
import { delaysAfter, troubleOf } from '../failures.js';
import { voiceOf } from '../layout/text.js';
import { pagesOf, withUploads, type View } from '../layout/view.js';
import { handlingView } from '../views/handling.js';
import { apologyFor, type RateLimiter } from './rejections.js';

/** Orders sent in plain text. Each person's are saved, and answered, in the order that they were written. */
export class DirectMessages {
  readonly #queues = new Map<string, LimitFunction>();

  constructor(
    private readonly wiring: Wiring,
    private readonly rateLimiter: RateLimiter,
  ) {}

  /** What the message orders is on disk by the time this returns. A message read before is passed over. */
  read(message: APIMessage, { isMissed } = { isMissed: false }): void {
    if (message.type !== MessageType.Default && message.type !== MessageType.Reply) return;
    const { table } = this.wiring;
    const version = { personId: message.author.id, id: message.id, writtenAt: writtenAt(message) };
    const say = voiceOf(table.catalogues[languageForMessage(table, version.personId, message.content)]);

    try {
      const view = this.#actOn(message, version, isMissed, say);
      if (view) this.#enqueue(version.personId, () => this.#send(message, 'answer', view, say));
    } catch (error) {
      const view = { text: [line(say(apologyFor(error, this.wiring.log).reason))] };
      this.#enqueue(version.personId, () => this.#send(message, 'apology', view, say));
    }
  }

  #actOn(message: APIMessage, version: MessageVersion, isMissed: boolean, say: Say): View | undefined {
    const { table } = this.wiring;
    const { content: text, attachments } = message;
    const tooFast = isMissed ? undefined : this.rateLimiter.check(version.personId, table.now())?.reason;
    if (tooFast || text.trim() === '' || attachments.length > 0)
      return skipMessage(table, version) ? { text: [line(say(tooFast ?? 'bot-text-only'))] } : undefined;
    const games = likelyGames(table, version.personId, { kind: 'direct' });
    const order = { text, sentAt: timeOf(message.id), editedAt: version.writtenAt, whole: false };
    const outcome = sendOrderOnce(table, version, games, order);
    // The text is still on its sender's screen, so a refusal need not hand it back.
    return outcome && handlingView(outcome, '', say);
  }

  #enqueue(personId: string, send: () => Promise<void>): void {
    this.wiring.tasks.run('direct message', () => {
      const queue = this.#queues.get(personId) ?? pLimit(1);
      this.#queues.set(personId, queue);
      return queue(() =>
        send().finally(() => {
          if (queue.pendingCount === 0) this.#queues.delete(personId);
        }),
      );
    });
  }

  async #send(message: APIMessage, kind: 'answer' | 'apology', view: View, say: Say): Promise<void> {
    const { channels, log } = this.wiring;
    // An apology is a reply, by which `messagesToRead` knows after a restart not to read that message.
    const replyTo = kind === 'apology' ? message.id : undefined;
    try {
      for (const [part, page] of pagesOf(view, say).entries()) {
        const identity = [kind, message.id, writtenAt(message), part];
        await channels.send(message.channel_id, await withUploads(page, this.wiring), identity, replyTo);
      }
    } catch (error) {
      // Someone whose direct messages are closed can still write to the bot.
      if (!troubleOf(error)) throw error;
      log.info({ error: describeError(error) }, 'A direct message could not be answered');
    }
  }
}

/** When a message's present text was written. */
function writtenAt({ id, edited_timestamp: edited }: APIMessage): number {
  return edited === null ? timeOf(id) : Date.parse(edited);
}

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
const longestHold = 10 * 60_000;

interface Unread {
  /** Where reading starts. It is fixed at the first attempt, or a message read live would move it past missed ones. */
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
  /** Counts the gateway's sessions. A new one may have missed messages, so earlier readings are out of date. */
  #session = 0;

  constructor(
    private readonly wiring: Wiring,
    private readonly directMessages: DirectMessages,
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
