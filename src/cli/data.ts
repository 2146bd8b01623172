// The data folder: where the databases are, and what to say when one cannot be used.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findDamage, NewerDatabase, openStore, takeLock } from '../store/database.js';
import type { Store } from '../store/prepared.js';
import type { Library, Table } from '../table/match.js';
import { causeOf, OperatorError } from './operator-error.js';
import type { Settings } from './settings.js';

/** A table on the real clock, whose changes nobody is told of. */
export function tableOf(library: Library, store: Store): Table {
  const newSeed = (): string => randomBytes(32).toString('hex');
  return { ...library, store, now: Date.now, newSeed, changed: () => undefined };
}

export function databaseFile({ TURNPOST_DATA }: Settings): string {
  return join(TURNPOST_DATA, 'turnpost.db');
}

export function existingDatabase(settings: Settings): string {
  const file = databaseFile(settings);
  if (!existsSync(file)) throw new OperatorError(`There is no database at ${file}. Check TURNPOST_DATA.`);
  return file;
}

/** The sandbox's games are kept apart from real ones. */
export function sandboxFiles({ TURNPOST_DATA }: Settings): { database: string; state: string } {
  const folder = join(TURNPOST_DATA, 'sandbox');
  return { database: join(folder, 'turnpost.db'), state: join(folder, 'discord.jsonl') };
}

/** Opens a database for the one bot that may run on it. */
export function claimDatabase(file: string): { store: Store; release(): void } {
  return withDatabase(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    const lock = takeLock(file);
    if (!lock)
      throw new OperatorError(
        `Another Turnpost is running on ${file}. Stop it, or set another TURNPOST_DATA.`,
      );
    if (existsSync(file)) requireSound(file);
    const store = openStore(file);
    return {
      store,
      release() {
        store.$client.close();
        lock.release();
      },
    };
  });
}

export function requireSound(file: string): void {
  if (withDatabase(file, () => findDamage(file)) !== undefined) throw damaged(file);
}

export function withDatabase<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof OperatorError ? error : databaseError(file, error);
  }
}

export function databaseError(file: string, error: unknown): OperatorError {
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(String((error as NodeJS.ErrnoException).code))) return damaged(file);
  return new OperatorError(
    error instanceof NewerDatabase
      ? `${file} was written by a newer Turnpost, and is left as it is. Upgrade Turnpost, or restore an older backup.`
      : `${file} cannot be used (${causeOf(error)}). Check TURNPOST_DATA, its permissions and the disk's free space.`,
  );
}

function damaged(file: string): OperatorError {
  return new OperatorError(`${file} is damaged, and is left as it is. Restore a backup.`);
}
