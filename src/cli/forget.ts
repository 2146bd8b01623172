// Deleting a person's data, or a server's. The bot may be running.
import { isStorageFailure, openStore } from '../store/database.js';
import type { Library, Table } from '../table/match.js';
import { forgetServer } from '../table/privacy/forget-server.js';
import { fitsAliases, forget } from '../table/privacy/forget.js';
import { databaseError, existingDatabase, tableOf, withDatabase } from './data.js';
import { personIdIn, serverIdIn } from './ids.js';
import { OperatorError } from './operator-error.js';
import { readSettings } from './settings.js';

export async function forgetOne(library: Library, person?: string, server?: string): Promise<void> {
  if (person !== undefined && server !== undefined)
    throw new OperatorError("Give a person's id or --server, not both.");
  if (person !== undefined) return deletePerson(library, personIdIn(person));
  if (server !== undefined) return deleteServer(library, serverIdIn(server));
  throw new OperatorError("Give a person's id, or --server and a server's id.");
}

async function deletePerson(library: Library, personId: string): Promise<void> {
  const games = await atTable(library, (table) =>
    forget(table, personId, (gameId, aliases) => fitsAliases(table, gameId, aliases)),
  );
  console.log(`Deleted the data of ${personId}. Games that they were in: ${games}.`);
}

async function deleteServer(library: Library, guildId: string): Promise<void> {
  const { games, isLogEmpty } = await atTable(library, (table) => forgetServer(table, guildId));
  if (games !== undefined)
    console.log(`Deleted the data of the server ${guildId}. Games that it had: ${games}.`);
  if (!isLogEmpty)
    throw new OperatorError(
      'Another program is reading the database, so its log still holds deleted data. Close that, and run this again.',
    );
  if (games === undefined)
    throw new OperatorError(
      `Nothing is stored for the server ${guildId}. "turnpost doctor" lists those that have removed the bot.`,
    );
}

async function atTable<Value>(library: Library, work: (table: Table) => Promise<Value>): Promise<Value> {
  const file = existingDatabase(readSettings());
  const store = withDatabase(file, () => openStore(file));
  try {
    return await work(tableOf(library, store));
  } catch (error) {
    throw isStorageFailure(error) ? databaseError(file, error) : error;
  } finally {
    store.$client.close();
  }
}
