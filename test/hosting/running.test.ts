import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { person } from '../support/person.js';
import { until } from '../support/until.js';
import { battleIn, install, logsIn } from './install.js';

test('with a token it prints an invite link, keeps its files private, and logs no secret', async () => {
  const { sandbox, turnpost } = await install();
  const bot = await turnpost.start({ env: { TURNPOST_LOG_LEVEL: 'debug' } });
  const link = new URL(await bot.address());
  expect(link.origin + link.pathname).toBe('https://discord.com/oauth2/authorize');
  expect(link.searchParams.get('client_id')).toBe(sandbox.world.bot.id);
  expect(new PermissionsBitField(BigInt(link.searchParams.get('permissions'))).toArray().sort()).toEqual([
    'AttachFiles',
    'CreatePublicThreads',
    'ReadMessageHistory',
    'SendMessages',
    'SendMessagesInThreads',
    'ViewChannel',
  ]);
  for (const name of ['', ...readdirSync(turnpost.data)])
    expect(statSync(join(turnpost.data, name)).mode & 0o077, name).toBe(0);

  // A failed request's error carries its body: here an echo, and then the seed.
  const { ann, thread, salvo } = await battleIn(sandbox);
  const { text, worded } = salvo(7);
  for (const secret of [worded, 'seed was']) {
    const when = ({ body }) => JSON.stringify(body ?? '').includes(secret);
    sandbox.faults.add({ failure: 'server-error', times: 4, when });
  }
  ann.dm(text);
  await bot.prints('stderr', /"status":502/);
  await ann.press(await ann.command(thread, 'game resign'), 'Resign');
  const [seed] = /[\da-f]{64}/.exec((await ann.waitFor(thread, 'seed was')).content);

  const { status, stdout, stderr } = await bot.stop('SIGINT');
  expect(status).toBe(0);
  const logs = logsIn(stderr);
  expect(logs.map(({ msg }) => msg)).toEqual(expect.arrayContaining(['Started', 'Stopped']));
  expect(logs.filter((log) => log.error?.status === 502)).toHaveLength(2);
  for (const secret of [text, worded, seed, sandbox.token]) expect(stdout + stderr).not.toContain(secret);
  expect(readdirSync(turnpost.data)).not.toContain('turnpost.db-wal');
});

test('a stop in mid-post waits for the post, and a second signal does not cut it short', async () => {
  const { sandbox, turnpost } = await install();
  const bot = await turnpost.start();
  const { ann, bob, thread, salvo } = await battleIn(sandbox);
  const isTurnPost = ({ body }) => body?.content?.includes('**Turn 1**') ?? false;
  const delay = sandbox.faults.add({ failure: 'rate-limit', retryAfterSeconds: 0.5, when: isTurnPost });
  await ann.command(thread, 'order', { text: `${salvo(2).text}; ready` });
  bob.dm('pass; ready');
  await until(sandbox, () => delay.strikes);

  const signals = setInterval(() => bot.child.kill('SIGTERM'), 100);
  const post = await ann.waitFor(thread, '**Turn 1**').finally(() => clearInterval(signals));
  expect(post.content).toContain(salvo(2).worded);
  expect((await bot.ended).status).toBe(0);
});

test('it stops cleanly during start-up', async () => {
  const { sandbox, turnpost } = await install();
  const hang = sandbox.faults.add({ failure: 'hang', times: Infinity });
  const bot = turnpost.launch(['start']);
  await until(sandbox, () => hang.strikes);

  const { status, stdout, stderr } = await bot.stop('SIGTERM');
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  expect(logsIn(stderr).map(({ msg }) => msg)).toEqual(['Stopped']);
});

test('it stops cleanly while Discord is down', async () => {
  const { sandbox, turnpost } = await install();
  const bot = await turnpost.start();
  sandbox.faults.outage();
  await bot.prints('stderr', /"level":40/);
  expect((await bot.stop()).status).toBe(0);
});

test('a full disk refuses the order, and costs nothing that was confirmed', async () => {
  const { sandbox, turnpost } = await install();
  const bot = await turnpost.start({ prelude: 'ulimit -f 2000' });
  const { ann, thread, salvo, playTurn } = await battleIn(sandbox);

  let confirmed, order, answer;
  for (let count = 0; count < 250; count++) {
    order = salvo(2 + (count % 8));
    answer = await ann.command(thread, 'order', { text: order.text });
    if (!answer.content.includes(order.worded)) break;
    confirmed = order;
  }
  expect(answer.content).toMatch(/^Not saved: I cannot write to my disk/);
  expect(answer.content).toContain(order.text);
  expect((await ann.ask(order.text)).content).toMatch(/^Not saved/);
  expect((await ann.command(thread, 'status')).content).toContain('Turn 1');
  // The next start reads this message again, and must not find an order in it.
  ann.edit(ann.sees(ann.dms)[0], 'never mind');

  const { status, stderr } = await bot.stop();
  expect(status).toBe(0);
  expect(logsIn(stderr).map(({ msg }) => msg)).toContain('The database cannot be written');
  await turnpost.start();
  expect((await playTurn()).content).toContain(confirmed.worded);
});

test.runIf(process.platform === 'linux').each([
  ['goes to a full disk', 'exec >/dev/full 2>&1'],
  ['has lost its reader', 'mkfifo pipe; exec 3<>pipe >pipe 2>&1 3<&-'],
  ['is not being read', 'mkfifo pipe; exec 2<>pipe; head -c 65536 /dev/zero >&2'],
])('it plays on when its output %s', async (_, prelude) => {
  const { sandbox, turnpost } = await install();
  const bot = turnpost.launch(['start'], { prelude });
  await until(sandbox, () => sandbox.world.commands.length);

  const ann = person(sandbox, 'Ann');
  const thread = await ann.threadOf(await ann.command(sandbox.channel, 'game new', { game: 'race' }));
  await ann.waitFor(thread, 'Players');
  expect((await bot.stop()).status).toBe(0);
});
