import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { REST, Routes, type APIUser } from 'discord.js';
import { chosenRenderer } from './canvas.js';
import { databaseFile, requireSound, withDatabase } from './data.js';
import { lineFor, loginError } from './exit.js';
import { OperatorError } from './operator-error.js';
import { readSettings, type Settings } from './settings.js';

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
