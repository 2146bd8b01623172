import type { LiveMessage } from '../../store/shapes.js';
import { noteShown } from '../../table/shown.js';
import { viewGame } from '../../table/sitting.js';
import { describeError } from '../failures.js';
import type { Wiring } from '../wiring.js';
import { digestOf, liveLetter } from './live.js';

/** Keeps posted lobbies and calls up to date. Changes are merged, and an edit that fails is let go. */
export class Editor {
  readonly #changed = new Set<number>();
  readonly #editing = new Set<number>();

  constructor(private readonly wiring: Wiring) {}

  get isIdle(): boolean {
    return this.#changed.size === 0;
  }

  note(gameId: number): void {
    this.#changed.add(gameId);
  }

  /** Edits the games that have changed since it was last called. */
  edit(): void {
    for (const gameId of [...this.#changed].filter((id) => !this.#editing.has(id))) {
      this.#changed.delete(gameId);
      this.#editing.add(gameId);
      this.wiring.tasks.run('edit', () => this.#update(gameId).finally(() => this.#editing.delete(gameId)));
    }
  }

  /** Takes the call and the buttons off a message that a newer one has replaced. */
  retire(gameId: number, message: LiveMessage): void {
    this.wiring.tasks.run('retire', () => this.#update(gameId, message));
  }

  async #update(gameId: number, retired?: LiveMessage): Promise<void> {
    const { table, channels, log } = this.wiring;
    const sitting = viewGame(table, gameId);
    const message = retired ?? sitting?.game.live;
    if (!sitting?.venue.threadId || sitting.venue.trouble || !message) return;
    const letter = liveLetter(sitting, message);
    const shown = digestOf(letter);
    if (shown === message.shown) return;

    // Noted first, so that a refused edit is not tried again and again.
    if (!retired) noteShown(table, gameId, { ...message, shown });
    await channels.edit(sitting.venue.threadId, message.id, letter).catch((error: unknown) => {
      log.debug({ game: gameId, error: describeError(error) }, 'An edit failed');
    });
  }
}
