import { phrase } from '../../language/phrase.js';
import { dueTimers, type Timer } from '../../store/games.js';
import type { TimerKind } from '../../store/shapes.js';
import { spans } from '../limits.js';
import { closeLobby } from '../lobby/entrants.js';
import { done, updateMatch, type Match, type Table, type WritableMatch } from '../match.js';
import { closeVote } from '../votes/votes.js';
import { advance, ThoughtNeeded, type Question, type Thought } from './advance.js';
import { closeOrders, passDeadline, remind } from './deadlines.js';

/** What the timer does depends on who has sent nothing. */
export function judgesSilence({ kind }: Timer): boolean {
  return kind !== 'advance' && kind !== 'closing' && kind !== 'reminder';
}

/** The most overdue first. */
export function timersDue(table: Table): Timer[] {
  return dueTimers(table.store, table.now());
}

/**
 * Does what a timer is for, unless it has been moved meanwhile. `listeningSince` is when the bot last came back to
 * Discord. If the computer must think first, nothing is done and its question is returned.
 */
export function serveTimer(
  table: Table,
  { gameId, kind }: Timer,
  listeningSince: number,
  thought?: Thought,
): Question | undefined {
  try {
    updateMatch(table, gameId, (match) => {
      const dueAt = match.timers.get(kind);
      if (dueAt === undefined || dueAt > match.now) return done;
      match.timers.delete(kind);
      serve(match, kind, dueAt >= listeningSince, thought);
      return done;
    });
    return undefined;
  } catch (error) {
    if (error instanceof ThoughtNeeded) return error.question;
    throw error;
  }
}

function serve(match: WritableMatch, kind: TimerKind, wasListening: boolean, thought?: Thought): void {
  if (kind === 'advance') advance(match, thought);
  else if (kind === 'closing') closeOrders(match, thought);
  else if (kind === 'deadline') passDeadline(match, wasListening, thought);
  else if (kind === 'reminder') remind(match);
  // Nobody could press a button.
  else if (!wasListening || isOutOfReach(match, kind)) match.timers.set(kind, match.now + spans.longestGrace);
  else if (kind === 'expiry') closeLobby(match, phrase('table-lobby-expired'));
  else closeVote(match, kind);
}

/** A vote waits while its thread cannot be posted in, but a game whose server is gone must be able to end. */
function isOutOfReach({ destination }: Match, kind: Timer['kind']): boolean {
  return destination.trouble !== null && kind !== 'abort' && kind !== 'expiry';
}
