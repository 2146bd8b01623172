import type { Logger } from 'pino';
import { phrase, type Phrase } from '../../language/phrase.js';
import { isStorageFailure } from '../../store/database.js';
import { describeError } from '../failures.js';

/** Logs a failure, and gives what to tell the person who met it. */
export function apologyFor(error: unknown, log: Logger): Phrase {
  const isStorage = isStorageFailure(error);
  log.error(
    { error: describeError(error) },
    isStorage ? 'The database cannot be written' : 'A request failed',
  );
  return phrase(isStorage ? 'bot-not-saved' : 'bot-failed');
}
