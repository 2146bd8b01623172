import { RESTJSONErrorCodes } from 'discord.js';
import type { Venue } from '../../store/destinations.js';
import type { LiveMessage } from '../../store/shapes.js';
import { viewGame, type Sitting } from '../../table/match.js';
import { noteShown } from '../../table/posts/deliveries.js';
import { reportTrouble } from '../../table/posts/destinations.js';
import { Rests } from '../backoff.js';
import { describeError, hasCode, troubleOf } from '../failures.js';
import type { Wiring } from '../wiring.js';
import { digestOf, liveLetter } from './live.js';

/** How many are begun at each pulse. They share Discord's 50 requests a second with posts, which matter more. */
const allowance = { alone: 40, amongPosts: 4 } as const;

/** Keeps posted lobbies and calls up to date. Changes are merged, and edits owed at a restart are let go. */
export class Editor {
  readonly #changed = new Set<number>();
  readonly #editing = new Set<number>();
  readonly #retired = new Map<number, readonly LiveMessage[]>();
  readonly #rests: Rests<number>;

  constructor(private readonly wiring: Wiring) {
    this.#rests = new Rests(wiring.table);
  }

  get isIdle(): boolean {
    return this.#due().length === 0;
  }

  note(gameId: number): void {
    this.#changed.add(gameId);
  }

  /** Takes the call and the buttons off a message that a newer one has replaced. */
  retire(gameId: number, venue: Venue, message: LiveMessage): void {
    this.#retired.set(gameId, [...(this.#retired.get(gameId) ?? []), message]);
    this.note(gameId);
    this.retry(({ id }) => id === venue.id);
  }

  retry(isAffected: (venue: Venue) => boolean): void {
    this.#rests.cutShort(isAffected);
  }

  /** Edits the games that have changed since it was last called, and those that have rested. */
  edit(company: keyof typeof allowance): void {
    for (const gameId of this.#due().slice(0, allowance[company])) {
      this.#changed.delete(gameId);
      this.#editing.add(gameId);
      this.wiring.tasks.run('edit', () => this.#update(gameId).finally(() => this.#editing.delete(gameId)));
    }
  }

  #due(): number[] {
    const owed = new Set([...this.#changed, ...this.#rests.rested]);
    return [...owed].filter((gameId) => !this.#editing.has(gameId) && !this.#rests.isResting(gameId));
  }

  async #update(gameId: number): Promise<void> {
    const { table, log } = this.wiring;
    let sitting: Sitting | undefined;
    try {
      sitting = viewGame(table, gameId);
      if (sitting?.venue.threadId && sitting.venue.trouble !== 'gone')
        await this.#bringUpToDate(sitting, sitting.venue.threadId);
      else this.#retired.delete(gameId);
      this.#rests.forget(gameId);
    } catch (error) {
      this.#rests.failed(gameId, error, sitting?.venue);
      log.debug({ game: gameId, error: describeError(error) }, 'An edit failed');
      if (troubleOf(error) === 'gone') reportTrouble(table, gameId, 'gone');
    }
  }

  async #bringUpToDate(sitting: Sitting, threadId: string): Promise<void> {
    const { table } = this.wiring;
    const { id: gameId, live } = sitting.game;
    const retired = this.#retired.get(gameId) ?? [];
    const shown = live && (await this.#show(sitting, threadId, live));
    if (shown) noteShown(table, gameId, { ...live, shown });

    for (const message of retired) await this.#show(sitting, threadId, message);
    const later = this.#retired.get(gameId)?.slice(retired.length) ?? [];
    if (later.length > 0) this.#retired.set(gameId, later);
    else this.#retired.delete(gameId);
  }

  /** Gives the digest of what was sent, if anything had to be. */
  async #show(sitting: Sitting, threadId: string, message: LiveMessage): Promise<string | undefined> {
    const letter = liveLetter(sitting, message);
    const shown = digestOf(letter);
    // An edit that seemed to fail may have been made.
    if (shown === message.shown && !this.#rests.hasFailed(sitting.game.id)) return undefined;
    try {
      await this.wiring.channels.edit(threadId, message.id, letter);
    } catch (error) {
      const isHopeless = troubleOf(error) === 'refused' || hasCode(error, RESTJSONErrorCodes.UnknownMessage);
      if (!isHopeless) throw error;
    }
    return shown;
  }
}
