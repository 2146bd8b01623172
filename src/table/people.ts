import { lastReadAt } from '../store/inbox.js';
import { gamesOfPerson, isOpen } from '../store/listings.js';
import { readMatch, type Table } from './match.js';

/**
 * From when a person's direct messages may hold something unread: a new message, or an edit of one sent in a
 * turn that is still open. Absent if they are in no game.
 */
export function unreadSince(table: Table, personId: string): number | undefined {
  const games = gamesOfPerson(table.store, personId)
    .filter(isOpen)
    .flatMap(({ id }) => readMatch(table, id)?.row ?? []);
  if (games.length === 0) return undefined;
  const firstOpened = Math.min(...games.map(({ createdAt }) => createdAt));
  const firstPrompted = Math.min(...games.map(({ postedAt }) => postedAt ?? Infinity));
  return Math.max(firstOpened, Math.min(firstPrompted, lastReadAt(table.store, personId) ?? 0));
}
