import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Table } from '../table/match.js';
import { forget, type AliasCheck } from '../table/privacy/forget.js';
import type { Jobs } from './jobs.js';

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

/** What the parts of a running Turnpost share. */
export interface Services {
  readonly table: Table;
  readonly jobs: Jobs;
  readonly tasks: Tasks;
  readonly log: Logger;
  /** Has the timers that are due served now, and not at the next pulse. */
  readonly wake: () => void;
}

/** Deletes a person's data, and gives the number of games that they were in. */
export function erase(
  { table, jobs, tasks, log }: Omit<Services, 'wake'>,
  personId: string,
): Promise<number> {
  const fitsGame: AliasCheck = (gameId, aliases) =>
    jobs.fitsAliases({ gameId, aliases }).catch((error: unknown) => {
      log.warn({ game: gameId, error: describeError(error) }, 'A game is renamed without being replayed');
      return true;
    });
  return forget(table, personId, fitsGame, tasks.closing);
}
