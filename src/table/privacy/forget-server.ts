// Deleting a server's data. Each game goes whole in a transaction of its own, without being loaded: other games go on
// between them, and a deletion that is cut short leaves no game in part.
import { setTimeout as sleep } from 'node:timers/promises';
import { transact } from '../../store/database.js';
import { removeFromServer } from '../../store/servers.js';
import type { Table } from '../match.js';
import { pauseBetween, wipeLog } from './forget.js';

interface Deletion {
  /** Absent if nothing at all was kept for the server. */
  readonly games: number | undefined;
  readonly isLogEmpty: boolean;
}

export async function forgetServer(table: Table, guildId: string): Promise<Deletion> {
  const { store } = table;
  for (let games = 0; ; games++) {
    const began = performance.now();
    const removed = transact(store, () => removeFromServer(store, guildId));
    // An earlier run may have deleted everything, and been cut short before it emptied the log.
    if (removed !== 'game')
      return { games: removed === 'nothing' ? undefined : games, isLogEmpty: await wipeLog(table) };
    // A waiting writer only polls for the lock, so it must be free for at least half of the time.
    await sleep(Math.max(pauseBetween, performance.now() - began));
  }
}
