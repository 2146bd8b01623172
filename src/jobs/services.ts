import type { Logger } from 'pino';
import type { Table } from '../table/match.js';
import { forget, type AliasCheck } from '../table/privacy/forget.js';
import type { Jobs } from './jobs.js';
import { describeError, Tasks } from './tasks.js';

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
