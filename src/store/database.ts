import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { prepared, type Store } from './prepared.js';
import Database from 'better-sqlite3';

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

/** For another process, beside the bot that writes. */
export function openStoreToRead(file: string): Store {
  return drizzle(new Database(file, { readonly: true, fileMustExist: true }));
}

const transactions = prepared(({ $client }) => $client.transaction((work: () => unknown) => work()));

/** Runs `work` in one transaction, which is rolled back if it throws. Transactions may nest. */
export function transact<Value>(store: Store, work: () => Value): Value {
  return transactions(store).immediate(work) as Value;
}

/** All that `work` reads is of one instant, whatever another process writes meanwhile. */
export function readAtOnce<Value>(store: Store, work: () => Value): Value {
  return transactions(store).deferred(work) as Value;
}

/** Until this succeeds, the write-ahead log still holds what has been deleted. It waits for no reader. */
export function emptyLog({ $client }: Store): boolean {
  const patience = Number($client.pragma('busy_timeout', { simple: true }));
  $client.pragma('busy_timeout = 0');
  try {
    return $client.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
  } finally {
    $client.pragma(`busy_timeout = ${patience}`);
  }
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

export interface Lock {
  release(): void;
}

/**
 * Keeps a second bot off a database; absent if another process holds it. It is an open transaction on a
 * file of its own, so the system frees it however the holder dies, and backups can still read the database.
 */
export function takeLock(databaseFile: string): Lock | undefined {
  const client = new Database(`${databaseFile}.lock`, { timeout: 0 });
  try {
    client.pragma('journal_mode = MEMORY');
    client.exec('BEGIN EXCLUSIVE');
    return { release: () => client.close() };
  } catch (error) {
    client.close();
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
