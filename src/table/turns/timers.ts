import { phrase } from '../../language/phrase.js';
import type { Timer } from '../../store/games.js';
import { spans } from '../limits.js';
import { closeLobby } from '../lobby/entrants.js';
import { atGame, done, type Sitting, type Table } from '../match.js';
import { closeVote } from '../votes/consent.js';
import { advance } from './advance.js';
import { closeOrders, passDeadline, remind } from './deadlines.js';

/** The timer draws a conclusion from what people have not sent. */
export function judgesSilence({ kind }: Timer): boolean {
  return kind !== 'advance' && kind !== 'closing' && kind !== 'reminder';
}

/** `listeningSince` is when the bot last came back to Discord. A timer that has moved meanwhile is left be. */
export function serveTimer(table: Table, { gameId, kind }: Timer, listeningSince: number): void {
  atGame(table, gameId, (sitting) => {
    const dueAt = sitting.timers.get(kind);
    if (dueAt === undefined || dueAt > sitting.now) return done;
    sitting.timers.delete(kind);
    const wasListening = dueAt >= listeningSince;

    if (kind === 'advance') advance(sitting);
    else if (kind === 'closing') closeOrders(sitting);
    else if (kind === 'deadline') passDeadline(sitting, wasListening);
    else if (kind === 'reminder') remind(sitting);
    // Nobody could press a button.
    else if (!wasListening || isOutOfReach(sitting, kind))
      sitting.timers.set(kind, sitting.now + spans.longestGrace);
    else if (kind === 'expiry') closeLobby(sitting, phrase('table-lobby-expired'));
    else closeVote(sitting, kind);
    return done;
  });
}

/** A vote waits while its thread cannot be posted in, but a game whose server is gone must be able to end. */
function isOutOfReach({ venue }: Sitting, kind: Timer['kind']): boolean {
  return venue.trouble !== null && kind !== 'abort' && kind !== 'expiry';
}
