// Looking after the database. Both commands may be used while the bot runs.
import { chmodSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { copyDatabase, findDamage, openStore } from '../store/database.js';
import { forget } from '../table/forgetting.js';
import type { Table } from '../table/sitting.js';
import { causeOf, Complaint } from './complaint.js';
import { clockAndSeeds, databaseFile, withDatabase } from './data.js';
import { readSettings } from './settings.js';

/** `target` is a new file, or a folder for one. A backup takes its name only once it is whole and sound. */
export function backUp(target: string | undefined): void {
  const file = existingDatabase();
  const name = `turnpost-${new Date().toISOString().replace(/:|\.\d+/g, '')}.db`;
  const isFolder =
    target !== undefined &&
    (target.endsWith('/') || statSync(target, { throwIfNoEntry: false })?.isDirectory());
  const copy =
    target === undefined ? join(dirname(file), 'backups', name) : resolve(target, isFolder ? name : '');
  if (existsSync(copy)) throw new Complaint(`${copy} already exists. Name a new file, or a folder.`);

  const partial = `${copy}.partial`;
  try {
    mkdirSync(dirname(copy), { recursive: true });
    rmSync(partial, { force: true });
    copyDatabase(file, partial);
    chmodSync(partial, 0o600);
    const damage = findDamage(partial);
    if (damage !== undefined) throw new Error(damage);
    renameSync(partial, copy);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new Complaint(`${file} could not be copied to ${copy} (${causeOf(error)}).`);
  }
  console.log(`Backed up to ${copy}`);
}

export function forgetPerson(library: Pick<Table, 'games' | 'catalogues'>, personId: string): void {
  if (!/^\d{15,21}$/.test(personId))
    throw new Complaint(
      "A person's id is a long number. In Discord's developer mode, open their menu and press Copy User ID.",
    );
  const file = existingDatabase();
  const store = withDatabase(file, () => openStore(file));
  const games = forget({ ...library, ...clockAndSeeds, store, changed: () => undefined }, personId);
  store.$client.close();
  console.log(`Deleted the data of ${personId}. Games that they were in: ${games}.`);
}

function existingDatabase(): string {
  const file = databaseFile(readSettings());
  if (!existsSync(file)) throw new Complaint(`There is no database at ${file}. Check TURNPOST_DATA.`);
  return file;
}
