import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { person } from '../support/person.js';
import type { Exit } from '../support/process.js';
import { damage, install, makeDatabase } from './install.js';

function expectOperatorError({ status, stdout, stderr }: Exit, advice: RegExp) {
  expect(stderr).toMatch(/^turnpost: .+\n$/);
  expect(stderr).toMatch(advice);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
}

test('a bad token', async () => {
  const { turnpost } = await install();
  const exit = await turnpost.run(['start'], { env: { DISCORD_TOKEN: 'an.outdated.token' } });
  expectOperatorError(exit, /refused DISCORD_TOKEN.*Reset Token/);
  expect(exit.stderr).not.toContain('outdated');
});

test('an API that cannot be reached', async () => {
  const { sandbox, turnpost } = await install();
  sandbox.faults.add({ failure: 'reset', times: Infinity });
  const exit = await turnpost.run(['start']);
  expectOperatorError(
    exit,
    /cannot be reached at http:\/\/127\.0\.0\.1:\d+ \(.*ECONNRESET\)\. Check the network/,
  );
  expect(exit.stderr).not.toContain(sandbox.token);
});

test('a bad setting', async () => {
  const { turnpost } = await install();
  writeFileSync(join(turnpost.folder, '.env'), '# Mine\nTURNPOST_LOG_LEVEL=loud\n');
  expectOperatorError(
    await turnpost.run(['start']),
    /\.env, line 2: TURNPOST_LOG_LEVEL must be one of debug, /,
  );
});

test('a data folder that cannot be made', async () => {
  const { turnpost } = await install();
  // A file is in the way, for permissions would not stop a test that runs as root.
  writeFileSync(turnpost.data, '');
  expectOperatorError(await turnpost.run(['start']), /turnpost\.db cannot be used .* Check TURNPOST_DATA/);
});

test('a damaged database, which is left as it is', async () => {
  const { turnpost } = await install();
  makeDatabase(turnpost.database);
  const bytes = damage(turnpost.database);
  expectOperatorError(await turnpost.run(['start']), /turnpost\.db is damaged.* Restore a backup/);
  expect(readFileSync(turnpost.database).equals(bytes)).toBe(true);
});

test('a database from a newer version, which is left as it is', async () => {
  const { turnpost } = await install();
  makeDatabase(turnpost.database, 'UPDATE __drizzle_migrations SET created_at = created_at * 2');
  const bytes = readFileSync(turnpost.database);
  expectOperatorError(await turnpost.run(['start']), /written by a newer Turnpost.* Upgrade Turnpost/);
  expect(readFileSync(turnpost.database).equals(bytes)).toBe(true);
});

test('a port that is taken', async () => {
  const { sandbox, turnpost } = await install();
  const env = { DISCORD_TOKEN: '', TURNPOST_SANDBOX_PORT: new URL(sandbox.pageUrl).port };
  expectOperatorError(
    await turnpost.run(['start'], { env }),
    /EADDRINUSE.* Set another TURNPOST_SANDBOX_PORT/,
  );
});

test('a second copy on the same database, which leaves the first alone', async () => {
  const { sandbox, turnpost } = await install();
  await turnpost.start();
  const requests = sandbox.journal.requests.length;
  expectOperatorError(await turnpost.run(['start']), /Another Turnpost is running on .* Stop it/);
  expect(sandbox.journal.requests).toHaveLength(requests);
  expect((await person(sandbox, 'Ann').command(sandbox.channel, 'help')).content).toContain('/game new');
});
