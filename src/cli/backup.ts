// Copying the database. The bot may be running.
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { copyDatabase } from '../store/database.js';
import { existingDatabase, requireSound } from './data.js';
import { causeOf, OperatorError } from './operator-error.js';
import { readSettings } from './settings.js';

/** `target` is a new file, or a folder for one. A backup takes its name only once it is whole. */
export function backUp(target: string | undefined): void {
  const file = existingDatabase(readSettings());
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
