import Database from 'better-sqlite3';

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
