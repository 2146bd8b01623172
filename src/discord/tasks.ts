import type { Logger } from 'pino';
import { describeError } from './failures.js';

/** The work that is in hand. A task that fails is logged, and takes no other down with it. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  #isClosed = false;

  constructor(private readonly log: Logger) {}

  /** The bot is stopping: long tasks should end at their next step. */
  get isClosed(): boolean {
    return this.#isClosed;
  }

  get isIdle(): boolean {
    return this.#running.size === 0;
  }

  /** The work begins at once. */
  run(task: string, work: () => unknown): void {
    if (this.#isClosed) return;
    const running: Promise<void> = this.#logged(task, work).finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  async finished(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.#running);
  }

  close(): void {
    this.#isClosed = true;
  }

  async #logged(task: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.log.error({ task, error: describeError(error) }, 'A task failed');
    }
  }
}
