import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';

/** Ends once whatever has arrived meanwhile has been heard. One immediate may run before the next poll for input. */
export async function letOthersRun(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** The work that is in hand. A task that fails is logged, and takes no other down with it. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  readonly #closing = new AbortController();

  constructor(private readonly log: Logger) {}

  /** The bot is stopping: long tasks should end at their next step. */
  get isClosed(): boolean {
    return this.closing.aborted;
  }

  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  get isIdle(): boolean {
    return this.#running.size === 0;
  }

  /** The work begins at once. */
  run(task: string, work: () => unknown): void {
    if (this.isClosed) return;
    const running: Promise<void> = this.#logged(task, work).finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  async finished(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.#running);
  }

  close(): void {
    this.#closing.abort();
  }

  async #logged(task: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      const isCutShort = this.isClosed && error instanceof Error && error.name === 'AbortError';
      if (!isCutShort) this.log.error({ task, error: describeError(error) }, 'A task failed');
    }
  }
}

/**
 * As much of an error as is safe to log. Its message and its other fields can quote an order, a seed or a
 * token, so only its kind and its place in the code are kept.
 */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  const { code, status } = error as { code?: unknown; status?: unknown };
  const stack = error.stack ?? '';
  const afterMessage = stack.slice(stack.indexOf(error.message) + error.message.length);
  return {
    name: error.constructor.name,
    code,
    status,
    at: afterMessage.match(/(?<=^ +at ).*:\d+:\d+\)?$/gm)?.slice(0, 6),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}
