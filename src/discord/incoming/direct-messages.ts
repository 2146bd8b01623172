import { MessageType, type APIMessage } from 'discord.js';
import { line } from '../../language/passage.js';
import { phrase, type Language, type Say } from '../../language/phrase.js';
import { markRead, type MessageVersion } from '../../store/inbox.js';
import { preferencesOf } from '../../store/people.js';
import { likelyGames } from '../../table/find-game.js';
import { readMatch } from '../../table/match.js';
import { sendOrderOnce } from '../../table/orders/messages.js';
import { timeOf } from '../channels.js';
import { describeError, troubleOf } from '../failures.js';
import { withUploads } from '../layout/payload.js';
import { voiceOf } from '../layout/text.js';
import { pagesOf, type View } from '../layout/view.js';
import { handlingView } from '../views/handling.js';
import type { Wiring } from '../wiring.js';
import { apologyFor, type RateLimiter } from './rejections.js';

interface Answer {
  readonly kind: 'answer' | 'apology';
  readonly view: View;
  readonly say: Say;
}

/** Orders sent in plain text. Each person's are saved, and answered, in the order that they were written. */
export class DirectMessages {
  readonly #lastAnswers = new Map<string, Promise<void>>();

  constructor(
    private readonly wiring: Wiring,
    private readonly rateLimiter: RateLimiter,
  ) {}

  /** What the message orders is on disk by the time this returns. A message read before is passed over. */
  read(message: APIMessage, { isMissed } = { isMissed: false }): void {
    if (message.type !== MessageType.Default && message.type !== MessageType.Reply) return;
    const { table } = this.wiring;
    const version = { personId: message.author.id, id: message.id, writtenAt: writtenAt(message) };
    const say = voiceOf(table.catalogues[this.#languageOf(message)]);

    try {
      const isAllowed = isMissed || this.rateLimiter.allows(version.personId, table.now());
      const view = this.#actOn(message, version, isAllowed, say);
      if (view) this.#answer(message, { kind: 'answer', view, say });
    } catch (error) {
      const view = { text: [line(say(apologyFor(error, this.wiring.log)))] };
      this.#answer(message, { kind: 'apology', view, say });
    }
  }

  #actOn(message: APIMessage, version: MessageVersion, isAllowed: boolean, say: Say): View | undefined {
    const { table } = this.wiring;
    const { content: text, attachments } = message;
    if (!isAllowed || text.trim() === '' || attachments.length > 0) {
      const reason = isAllowed
        ? phrase('bot-text-only')
        : phrase('bot-too-fast', { most: this.rateLimiter.most });
      return markRead(table.store, version) ? { text: [line(say(reason))] } : undefined;
    }
    const games = likelyGames(table, version.personId, { kind: 'direct' });
    const order = { text, sentAt: timeOf(message.id), editedAt: version.writtenAt, whole: false };
    const outcome = sendOrderOnce(table, version, games, order);
    // The text is still on its sender's screen, so a refusal need not hand it back.
    return outcome && handlingView(outcome, '', say);
  }

  #answer(message: APIMessage, answer: Answer): void {
    const { author } = message;
    const previous = this.#lastAnswers.get(author.id);
    this.wiring.tasks.run('direct message', async () => {
      const sending = Promise.allSettled([previous]).then(() => this.#send(message, answer));
      this.#lastAnswers.set(author.id, sending);
      await sending.finally(() => {
        if (this.#lastAnswers.get(author.id) === sending) this.#lastAnswers.delete(author.id);
      });
    });
  }

  async #send(message: APIMessage, { kind, view, say }: Answer): Promise<void> {
    const { channels, log } = this.wiring;
    // The next start finds the reply in the history, and leaves that message alone.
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

  /** A direct message, unlike a command, does not say what language its sender's Discord is in. */
  #languageOf({ author, content }: APIMessage): Language {
    const { table } = this.wiring;
    const { language, locale } = preferencesOf(table.store, author.id);
    const known = language ?? locale ?? (/\p{Script=Cyrillic}{3}/u.test(content) ? 'ru' : undefined);
    if (known) return known;
    const [gameId] = likelyGames(table, author.id, { kind: 'direct' });
    return (gameId === undefined ? undefined : readMatch(table, gameId)?.row.language) ?? 'en';
  }
}

// What a direct channel's history says about a person's messages.

/** When a message's present text was written. */
export function writtenAt({ id, edited_timestamp: edited }: APIMessage): number {
  return edited === null ? timeOf(id) : Date.parse(edited);
}

/** In the order that they were written, and without those that their sender was told to send again. */
export function messagesToRead(history: readonly APIMessage[], personId: string): APIMessage[] {
  // Only an apology is sent as a reply. It is the one record of a refusal that a full disk allows.
  const answers = history.filter(({ author }) => author.id !== personId);
  const refusedAt = new Map(answers.map(({ id, message_reference: to }) => [to?.message_id, timeOf(id)]));
  return history
    .filter(({ author }) => author.id === personId)
    .filter((message) => writtenAt(message) > (refusedAt.get(message.id) ?? 0))
    .sort((one, other) => writtenAt(one) - writtenAt(other));
}
