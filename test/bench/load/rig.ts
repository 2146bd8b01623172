import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startSandbox } from './built.js';
import { foundLeague, gamesPerPerson, type Fixture } from './league.js';

const main = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
const probe = new URL('./probe.js', import.meta.url).href;

/** The built bot in a process of its own, with so many live games. The sandbox is in this process. */
export async function startLeague(count: number) {
  const folder = mkdtempSync(join(tmpdir(), 'turnpost-load-'));
  const sandbox = await startSandbox({ keepFiles: false, keepLogs: false });
  const { table, fixtures } = await foundLeague(sandbox, join(folder, 'turnpost.db'), count);

  // A bot that starts first reads each player's missed messages. That is over before anything is measured.
  let unread = (2 * count) / gamesPerPerson;
  const caughtUp = new Promise<void>((resolve) => {
    sandbox.faults.add({
      failure: 'close',
      method: 'GET',
      path: '/messages',
      when() {
        if (--unread === 0) resolve();
        return false;
      },
    });
  });
  const { TURNPOST_CANVAS } = process.env;
  const bot = fork(main, ['start'], {
    cwd: folder,
    execArgv: ['--import', probe],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    env: {
      ...{ TURNPOST_CANVAS, TURNPOST_DATA: folder, TURNPOST_LOG_LEVEL: 'warn' },
      ...{ DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl },
    },
  });
  process.on('exit', () => bot.kill());
  const exited = once(bot, 'exit');
  await Promise.race([caughtUp, exited.then(() => Promise.reject(new Error('The bot did not start')))]);

  return {
    sandbox,
    table,
    /** Games that have not been touched yet. */
    take(wanted: number): Fixture[] {
      if (wanted > fixtures.length) throw new Error('The league has run out of games');
      return fixtures.splice(0, wanted);
    },
    async usage(): Promise<{ peakMegabytes: number; cpuMs: number }> {
      bot.send('usage');
      return (await once(bot, 'message'))[0];
    },
    async close() {
      bot.kill();
      await exited;
      await sandbox.close();
      table.store.$client.close();
      rmSync(folder, { recursive: true });
    },
  };
}

export type League = Awaited<ReturnType<typeof startLeague>>;
