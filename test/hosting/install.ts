import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import type { SandboxOptions } from '../../src/sandbox/context.js';
import type { Sandbox } from '../../src/sandbox/server.js';
import { openStore } from '../../src/store/database.js';
import { person } from '../support/person.js';
import { Installation } from '../support/process.js';
import { testSandbox } from '../support/sandbox.js';

/** A new folder to run the real command in, and a sandbox for it to talk to. */
export async function install(options?: SandboxOptions) {
  const sandbox = await testSandbox(options);
  const turnpost = new Installation(sandbox);
  onTestFinished(async () => {
    await turnpost.remove();
    await sandbox.close();
  });
  return { sandbox, turnpost };
}

/** A game of Star Wars at its first turn, with a station on each side. */
export async function battleIn(sandbox: Sandbox) {
  const [ann, bob] = [person(sandbox, 'Ann'), person(sandbox, 'Bob')];
  const thread = await ann.threadOf(await ann.command(sandbox.channel, 'game new', { game: 'star-wars' }));
  const lobby = await ann.waitFor(thread, 'Players');
  await bob.press(lobby, 'Join');
  await ann.press(lobby, 'Start');
  await ann.waitFor(thread, 'Set-up closes');
  for (const player of [ann, bob]) await player.command(thread, 'order', { text: 'station; ready' });
  const { content } = await ann.waitFor(thread, 'Turn 1 closes');

  const [, column, row] = /Ann\W+ST1 ([A-P])(\d+)/.exec(content);
  const target = `${column}${Number(row) < 8 ? 6 : 11}`;
  return {
    ann,
    bob,
    thread,
    /** An order of Ann's, and how the bot words it. */
    salvo: (missiles: number) => ({
      text: `ST1 fire ${target}x${missiles}`,
      worded: `fires ${target}×${missiles}`,
    }),
    /** Both players become ready with the orders that they have. Gives the turn's post. */
    async playTurn() {
      for (const player of [ann, bob]) await player.command(thread, 'order', { text: 'ready' });
      return ann.waitFor(thread, '**Turn 1**');
    },
  };
}

/** Standard error holds nothing but lines of JSON. */
export function logsIn(stderr: string) {
  const logs = stderr
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const log of logs) expect(log).toMatchObject({ level: expect.any(Number), msg: expect.any(String) });
  return logs;
}

export function makeDatabase(file: string, sql = ''): void {
  mkdirSync(dirname(file), { recursive: true });
  openStore(file).$client.exec(sql).close();
}

/** Spoils a database's last page, which opening it does not read. Gives the bytes written. */
export function damage(file: string): Buffer {
  const bytes = readFileSync(file);
  writeFileSync(file, bytes.fill(0xff, bytes.length - 4096));
  return bytes;
}
