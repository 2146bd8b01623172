import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { REST, Routes, type APIUser } from 'discord.js';
import { findDamage } from '../store/database.js';
import { Complaint, lineFor } from './complaint.js';
import { connectionComplaint } from './connecting.js';
import { databaseFile, withDatabase } from './data.js';
import { readSettings, type Settings } from './settings.js';
import { rendererFor } from './start.js';

/** Prints a line for each check, and changes nothing. */
export async function doctor(): Promise<void> {
  let settings: Settings | undefined;
  await check('settings', () => {
    settings = readSettings();
    return existsSync('.env')
      ? 'read from .env and the environment'
      : 'read from the environment; there is no .env';
  });
  const read = settings;
  if (!read) return;
  await check('database', () => checkDatabase(databaseFile(read)));
  await check('renderer', () => checkRenderer(read));
  await check('token', () => checkToken(read));
}

async function check(what: string, work: () => string | Promise<string>): Promise<void> {
  try {
    console.log(`ok      ${what}: ${await work()}`);
  } catch (error) {
    console.log(`FAILED  ${what}: ${lineFor(error)}`);
    process.exitCode = 1;
  }
}

function checkDatabase(file: string): string {
  return withDatabase(file, () => {
    let nearest = file;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    if (nearest !== file) {
      accessSync(`${nearest}/`, constants.W_OK);
      return `${file} will be made when the bot first connects`;
    }
    accessSync(file, constants.W_OK);
    const damage = findDamage(file);
    if (damage !== undefined) throw new Error(damage);
    return `${file} is sound`;
  });
}

async function checkRenderer(settings: Settings): Promise<string> {
  const renderer = rendererFor(settings);
  const png = await renderer.png({ width: 8, height: 8, alt: '', draw: (pen) => pen.fillText('Я', 0, 8) });
  if (png.length === 0) throw new Complaint(`${renderer.name} drew nothing. Try another TURNPOST_CANVAS.`);
  return `${renderer.name} draws`;
}

async function checkToken({ DISCORD_TOKEN: token, DISCORD_API_URL: api }: Settings): Promise<string> {
  if (token === undefined) return 'none is set, so "turnpost start" runs the sandbox';
  try {
    const { username } = (await new REST({ api, retries: 0 }).setToken(token).get(Routes.user())) as APIUser;
    return `Discord knows it as ${username}`;
  } catch (error) {
    throw connectionComplaint(error, api);
  }
}
