// Looking after the database. Both commands may be used while the bot runs.
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { copyDatabase, isStorageFailure, openStore } from '../store/database.js';
import type { Library } from '../table/match.js';
import { fitsAliases, forget } from '../table/privacy/forget.js';
import { databaseError, databaseFile, requireSound, tableOf, withDatabase } from './data.js';
import { causeOf, OperatorError } from './operator-error.js';
import { readSettings } from './settings.js';

/** `target` is a new file, or a folder for one. A backup takes its name only once it is whole. */
export function backUp(target: string | undefined): void {
  const file = existingDatabase();
  const copy = copyNamedBy(target ?? join(dirname(file), 'backups/'));
  if (existsSync(copy)) throw new OperatorError(`${copy} already exists. Name a new file, or a folder.`);
  requireSound(file);

  const partial = `${copy}.partial`;
  try {
    mkdirSync(dirname(copy), { recursive: true });
    rmSync(partial, { force: true });
    copyDatabase(file, partial);
    renameSync(partial, copy);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new OperatorError(
      `${copy} cannot be written (${causeOf(error)}). Check the folder's permissions and the disk's free space.`,
    );
  }
  console.log(`Backed up to ${copy}`);
}

function copyNamedBy(target: string): string {
  const isFolder = /[\\/]$/.test(target) || (existsSync(target) && statSync(target).isDirectory());
  const time = new Date().toISOString().replace(/:|\.\d+/g, '');
  return resolve(target, isFolder ? `turnpost-${time}.db` : '');
}

export async function forgetPerson(library: Library, personId: string): Promise<void> {
  if (!/^\d{15,21}$/.test(personId))
    throw new OperatorError(
      "A person's id is a long number. In Discord's developer mode, open their menu and press Copy User ID.",
    );
  const file = existingDatabase();
  const store = withDatabase(file, () => openStore(file));
  try {
    const table = tableOf(library, store);
    const games = await forget(table, personId, (gameId, aliases) => fitsAliases(table, gameId, aliases));
    console.log(`Deleted the data of ${personId}. Games that they were in: ${games}.`);
  } catch (error) {
    throw isStorageFailure(error) ? databaseError(file, error) : error;
  } finally {
    store.$client.close();
  }
}

function existingDatabase(): string {
  const file = databaseFile(readSettings());
  if (!existsSync(file)) throw new OperatorError(`There is no database at ${file}. Check TURNPOST_DATA.`);
  return file;
}
