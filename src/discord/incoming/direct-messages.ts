import { MessageType, type APIMessage } from 'discord.js';
import pLimit, { type LimitFunction } from 'p-limit';
import { describeError } from '../../jobs/tasks.js';
import { line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import { likelyGames } from '../../table/find-game.js';
import { sendOrderOnce } from '../../table/orders/messages.js';
import { languageForMessage, skipMessage, type MessageVersion } from '../../table/people.js';
import { timeOf } from '../channels.js';
import type { Wiring } from '../wiring.js';
import { troubleOf } from '../failures.js';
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
export function writtenAt({ id, edited_timestamp: edited }: APIMessage): number {
  return edited === null ? timeOf(id) : Date.parse(edited);
}
