import { RESTJSONErrorCodes } from 'discord.js';
import { Backoff } from '../../jobs/backoff.js';
import { describeError } from '../../jobs/tasks.js';
import { readMatch, type Destination, type LiveMessage, type Match } from '../../table/match.js';
import { isResolving } from '../../table/players.js';
import { reportTrouble } from '../../table/posts/destinations.js';
import { isInviting, noteButtonsGone, noteShown } from '../../table/posts/outbox.js';
import type { Wiring } from '../wiring.js';
import { delaysAfter, hasCode, refusesContent, troubleOf } from '../failures.js';
import { digestOf, liveMessage } from './parts.js';

/** Edits begun at each pulse. They share Discord's 50 requests a second with posts, which matter more. */
const allowance = { alone: 40, amongPosts: 4 } as const;

/**
 * Keeps posted lobbies and prompts up to date, and takes dead buttons off notices. Changes are merged, and edits
 * owed at a restart wait for the game's next change.
 */
export class Editor {
  readonly #changed = new Set<number>();
  readonly #editing = new Set<number>();
  readonly #retired = new Map<number, readonly LiveMessage[]>();
  readonly #backoff: Backoff<number, Destination>;

  constructor(private readonly wiring: Wiring) {
    this.#backoff = new Backoff(wiring.table);
  }

  /** No edit is owed. */
  get isIdle(): boolean {
    return this.#due().length === 0;
  }

  note(gameId: number): void {
    this.#changed.add(gameId);
  }

  /** Takes the prompt and the buttons off a message that a newer one has replaced. */
  retire(gameId: number, destination: Destination, message: LiveMessage): void {
    this.#retired.set(gameId, [...(this.#retired.get(gameId) ?? []), message]);
    this.note(gameId);
    this.retry(({ id }) => id === destination.id);
  }

  retry(isAffected: (destination: Destination) => boolean): void {
    this.#backoff.cutShort(isAffected);
  }

  /** Edits the games that have changed since it was last called, and those whose delay after a failure is over. */
  edit(load: keyof typeof allowance): void {
    for (const gameId of this.#due().slice(0, allowance[load])) {
      this.#changed.delete(gameId);
      this.#editing.add(gameId);
      this.wiring.tasks.run('edit', () => this.#update(gameId).finally(() => this.#editing.delete(gameId)));
    }
  }

  #due(): number[] {
    const owed = new Set([...this.#changed, ...this.#backoff.due]);
    return [...owed].filter((gameId) => !this.#editing.has(gameId) && !this.#backoff.isWaiting(gameId));
  }

  async #update(gameId: number): Promise<void> {
    const { table, log } = this.wiring;
    let match: Match | undefined;
    try {
      match = readMatch(table, gameId);
      if (match?.destination.threadId && match.destination.trouble !== 'gone')
        await this.#bringUpToDate(match, match.destination.threadId);
      else this.#retired.delete(gameId);
      this.#backoff.forget(gameId);
    } catch (error) {
      this.#backoff.failed(gameId, delaysAfter(error), match?.destination);
      log.debug({ game: gameId, error: describeError(error) }, 'An edit failed');
      if (troubleOf(error) === 'gone') reportTrouble(table, gameId, 'gone');
    }
  }

  async #bringUpToDate(match: Match, threadId: string): Promise<void> {
    const { table, channels } = this.wiring;
    const { id: gameId, live, invitations } = match.row;
    const retired = this.#retired.get(gameId) ?? [];
    // A prompt that is about to be replaced is not worth an edit.
    const shown = live && !isResolving(match) && (await this.#show(match, threadId, live));
    if (shown) noteShown(table, gameId, { id: live.id, shown });

    for (const { messageId } of invitations.filter(({ invites }) => !isInviting(match, invites))) {
      await channels.removeControls(threadId, messageId).catch(unlessHopeless);
      noteButtonsGone(table, gameId, messageId);
    }

    for (const message of retired) await this.#show(match, threadId, message);
    const later = this.#retired.get(gameId)?.slice(retired.length) ?? [];
    if (later.length > 0) this.#retired.set(gameId, later);
    else this.#retired.delete(gameId);
  }

  /** Gives the digest of what was sent, if anything had to be. */
  async #show(match: Match, threadId: string, message: LiveMessage): Promise<string | undefined> {
    const { channels } = this.wiring;
    const { id, bodyLength } = message;
    const outgoing = liveMessage(match, message);
    const shown = digestOf(outgoing);
    // An edit that seemed to fail may have been made.
    if (shown === message.shown && !this.#backoff.hasFailed(match.row.id)) return undefined;
    try {
      const body = bodyLength ? (await channels.contentOf(threadId, id)).slice(0, bodyLength) : message.body;
      const whole = { ...message, body };
      await channels
        .edit(threadId, id, bodyLength ? liveMessage(match, whole) : outgoing)
        .catch((error: unknown) => {
          if (troubleOf(error) !== 'blocked') throw error;
          return channels.edit(threadId, id, liveMessage(match, { ...whole, hidesNames: true }));
        });
    } catch (error) {
      unlessHopeless(error);
    }
    return shown;
  }
}

/** An edit that can never be made is let go. Any other failure is thrown again. */
function unlessHopeless(error: unknown): void {
  if (!refusesContent(error) && !hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
}
