import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Database from 'better-sqlite3';
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { prepared } from './prepared.js';

export type Store = BetterSQLite3Database & { readonly $client: Database.Database };

const migrationsFolder = fileURLToPath(new URL('../../migrations', import.meta.url));

export class NewerDatabase extends Error {}

/** Opens the database, making or upgrading it as needed. */
export function openStore(file: string): Store {
  if (existsSync(file)) inspect(file, refuseNewer);
  const client = new Database(file);
  client.pragma('journal_mode = WAL');
  client.pragma('synchronous = FULL');
  client.pragma('secure_delete = ON');
  const store = drizzle(client);
  migrate(store, { migrationsFolder });
  return store;
}

const transactions = prepared(({ $client }) => $client.transaction((work: () => unknown) => work()));

/** Runs `work` in one transaction, which is rolled back if it throws. Transactions may nest. */
export function transact<Value>(store: Store, work: () => Value): Value {
  return transactions(store).immediate(work) as Value;
}

/** Until this is done, the write-ahead log still holds what has been deleted. */
export function emptyLog(store: Store): void {
  store.$client.pragma('wal_checkpoint(TRUNCATE)');
}

/** A failure of the disk or the database, as opposed to a fault in a game. */
export function isStorageFailure(error: unknown): boolean {
  if (error instanceof Database.SqliteError) return !error.code.startsWith('SQLITE_CONSTRAINT');
  return error instanceof Error && isStorageFailure(error.cause);
}

/** Checks a database without changing it. Gives SQLite's first complaint, if it has one. */
export function findDamage(file: string): string | undefined {
  return inspect(file, (client) => {
    refuseNewer(client);
    const verdict = String(client.pragma('quick_check', { simple: true }));
    return verdict === 'ok' ? undefined : verdict;
  });
}

/** A consistent copy in one file, made while the bot may be writing. */
export function copyDatabase(file: string, copy: string): void {
  inspect(file, (client) => client.prepare('VACUUM INTO ?').run(copy));
}

function inspect<Value>(file: string, look: (client: Database.Database) => Value): Value {
  const client = new Database(file, { readonly: true, fileMustExist: true });
  try {
    return look(client);
  } finally {
    client.close();
  }
}

function refuseNewer(client: Database.Database): void {
  if (!client.prepare(`SELECT 1 FROM sqlite_master WHERE name = '__drizzle_migrations'`).get()) return;
  const applied = Number(client.prepare('SELECT max(created_at) FROM __drizzle_migrations').pluck().get());
  const known = readMigrationFiles({ migrationsFolder }).map((migration) => migration.folderMillis);
  if (applied > Math.max(...known)) throw new NewerDatabase();
}
