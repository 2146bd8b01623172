// The commands that look after an installation. Each may be used while the bot runs.
import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { REST, Routes, type APIUser } from 'discord.js';
import { copyDatabase, isStorageFailure, openStore } from '../store/database.js';
import type { Library } from '../table/match.js';
import { fitsAliases, forget } from '../table/privacy/forget.js';
import { chosenRenderer } from './canvas.js';
import { databaseError, databaseFile, requireSound, tableOf, withDatabase } from './data.js';
import { lineFor, loginError } from './exit.js';
import { causeOf, OperatorError } from './operator-error.js';
import { readSettings, type Settings } from './settings.js';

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

/** Prints a line for each check, and changes nothing. */
export async function doctor(): Promise<void> {
  const source = existsSync('.env') ? '.env and the environment' : 'the environment; there is no .env';
  const isReadable = await check('settings', () => {
    readSettings();
    return `read from ${source}`;
  });
  if (!isReadable) return;
  const settings = readSettings();
  await check('database', () => checkDatabase(databaseFile(settings)));
  await check('renderer', () => checkRenderer(settings));
  await check('token', () => checkToken(settings));
}

async function check(what: string, work: () => string | Promise<string>): Promise<boolean> {
  try {
    console.log(`ok      ${what}: ${await work()}`);
    return true;
  } catch (error) {
    console.log(`FAILED  ${what}: ${lineFor(error)}`);
    process.exitCode = 1;
    return false;
  }
}

function checkDatabase(file: string): string {
  return withDatabase(file, () => {
    let folder = dirname(file);
    while (!existsSync(folder)) folder = dirname(folder);
    accessSync(`${folder}/`, constants.W_OK);
    if (!existsSync(file)) return `${file} will be made when the bot first starts with a token`;
    accessSync(file, constants.W_OK);
    requireSound(file);
    return `${file} is sound`;
  });
}

async function checkRenderer(settings: Settings): Promise<string> {
  const renderer = await chosenRenderer(settings);
  const png = await renderer.png({ width: 8, height: 8, alt: '', draw: (pen) => pen.fillText('Я', 0, 8) });
  if (png.length === 0)
    throw new OperatorError(`${renderer.name} drew nothing. Try another TURNPOST_CANVAS.`);
  return `${renderer.name} draws`;
}

async function checkToken({ DISCORD_TOKEN: token, DISCORD_API_URL: api }: Settings): Promise<string> {
  if (token === undefined) return 'none is set, so "turnpost start" runs the sandbox';
  try {
    const { username } = (await new REST({ api, retries: 0 }).setToken(token).get(Routes.user())) as APIUser;
    return `Discord knows it as ${username}`;
  } catch (error) {
    throw loginError(error, api);
  }
}
