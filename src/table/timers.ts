import { phrase } from '../language/phrase.js';
import type { Timer } from '../store/games.js';
import { advance } from './advance.js';
import { closeOrders, passDeadline, remind } from './deadlines.js';
import { closeLobby } from './lobby.js';
import { closeVote } from './powers.js';
import { atGame, done, type Table } from './sitting.js';

/** `listeningSince` is when the bot last came back to Discord. A timer that has moved meanwhile is left be. */
export function serveTimer(table: Table, { gameId, kind }: Timer, listeningSince: number): void {
  atGame(table, gameId, (sitting) => {
    const dueAt = sitting.timers.get(kind);
    if (dueAt === undefined || dueAt > sitting.now) return done;
    sitting.timers.delete(kind);

    if (kind === 'advance') advance(sitting);
    else if (kind === 'closing') closeOrders(sitting);
    else if (kind === 'deadline') passDeadline(sitting, dueAt >= listeningSince);
    else if (kind === 'reminder') remind(sitting);
    else if (kind === 'expiry') closeLobby(sitting, phrase('table-lobby-expired'));
    else closeVote(sitting, kind);
    return done;
  });
}
