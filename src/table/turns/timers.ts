import { phrase } from '../../language/phrase.js';
import type { Timer } from '../../store/games.js';
import { spans } from '../limits.js';
import { closeLobby } from '../lobby/entrants.js';
import { done, updateMatch, type Match, type Table } from '../match.js';
import { closeVote } from '../votes/consent.js';
import { advance } from './advance.js';
import { closeOrders, passDeadline, remind } from './deadlines.js';

/** The timer draws a conclusion from what people have not sent. */
export function judgesSilence({ kind }: Timer): boolean {
  return kind !== 'advance' && kind !== 'closing' && kind !== 'reminder';
}

/** `listeningSince` is when the bot last came back to Discord. A timer that has moved meanwhile is left be. */
export function serveTimer(table: Table, { gameId, kind }: Timer, listeningSince: number): void {
  updateMatch(table, gameId, (match) => {
    const dueAt = match.timers.get(kind);
    if (dueAt === undefined || dueAt > match.now) return done;
    match.timers.delete(kind);
    const wasListening = dueAt >= listeningSince;

    if (kind === 'advance') advance(match);
    else if (kind === 'closing') closeOrders(match);
    else if (kind === 'deadline') passDeadline(match, wasListening);
    else if (kind === 'reminder') remind(match);
    // Nobody could press a button.
    else if (!wasListening || isOutOfReach(match, kind))
      match.timers.set(kind, match.now + spans.longestGrace);
    else if (kind === 'expiry') closeLobby(match, phrase('table-lobby-expired'));
    else closeVote(match, kind);
    return done;
  });
}

/** A vote waits while its thread cannot be posted in, but a game whose server is gone must be able to end. */
function isOutOfReach({ destination }: Match, kind: Timer['kind']): boolean {
  return destination.trouble !== null && kind !== 'abort' && kind !== 'expiry';
}
