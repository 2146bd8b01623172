// The data folder: where the databases are, and what to say when one cannot be used.
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NewerDatabase, openStore, type Store } from '../store/database.js';
import { takeLock } from '../store/lock.js';
import { causeOf, Complaint } from './complaint.js';
import type { Settings } from './settings.js';

export const clockAndSeeds = { now: Date.now, newSeed: () => randomBytes(32).toString('hex') };

export function databaseFile({ TURNPOST_DATA }: Settings): string {
  return join(TURNPOST_DATA, 'turnpost.db');
}

/** The sandbox's games are kept apart from real ones. */
export function sandboxFiles({ TURNPOST_DATA }: Settings): { database: string; state: string } {
  const folder = join(TURNPOST_DATA, 'sandbox');
  return { database: join(folder, 'turnpost.db'), state: join(folder, 'discord.jsonl') };
}

/** Opens a database for the one bot that may run on it. */
export function claimDatabase(file: string): { store: Store; release(): void } {
  return withDatabase(file, () => {
    // It holds secret orders and seeds.
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const lock = takeLock(file);
    if (!lock)
      throw new Complaint(`Another Turnpost is running on ${file}. Stop it, or set another TURNPOST_DATA.`);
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

export function withDatabase<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (error instanceof Complaint) throw error;
    throw new Complaint(
      error instanceof NewerDatabase
        ? `${file} was written by a newer Turnpost, and is left as it is. Upgrade Turnpost, or restore an older backup.`
        : `${file} cannot be used (${causeOf(error)}). Check TURNPOST_DATA and the disk, or restore a backup.`,
    );
  }
}
