import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkChannel } from '../../src/cli/doctor/channel.js';
import { Report } from '../../src/cli/doctor/report.js';
import { channelIdIn } from '../../src/cli/ids.js';
import { botUser, newRest } from '../../src/discord/probe/account.js';
import { loadRenderer } from '../../src/picture/renderer.js';
import type { FaultPlan } from '../../src/sandbox/api/faults.js';
import type { Sandbox } from '../../src/sandbox/server.js';
import type { Message } from '../../src/sandbox/world/model.js';
import { botId } from '../../src/sandbox/world/world.js';
import { catalogues } from '../support/library.js';
import { person } from '../support/person.js';
import type { Exit } from '../support/process.js';
import { until } from '../support/until.js';
import { battleIn, install, logsIn } from './install.js';

const renderer = loadRenderer('auto');

const inThread = ['message', 'picture', 'edit', 'nonce', 'marker', 'GIF', 'components'];
const steps = ['channel', 'announcement', 'thread', ...inThread, 'tidying'];

/** An installation whose bot has the invite link's permissions and no more. */
async function clinic(options?: Parameters<typeof install>[0]) {
  const { sandbox, turnpost } = await install(options);
  sandbox.admin.withhold(sandbox.guild, 'EmbedLinks', 'UseApplicationCommands');
  onTestFinished(() => expect(sandbox.journal.breaches).toEqual([]));
  const command = async (channel = sandbox.channel.id, env = {}) =>
    reportOf(sandbox, await turnpost.run(['doctor', '--channel', channel], { env }));

  /** The channel's part of the command, without the cost of a process. */
  async function doctor(channel = sandbox.channel.id, more = {}) {
    let stdout = '';
    const report = new Report((line) => (stdout += `${line}\n`));
    const rest = newRest(sandbox.apiUrl, sandbox.token);
    const equipment = { rest, renderer, say: catalogues.en, interrupted: new AbortController().signal };
    await checkChannel(report, channelIdIn(channel), { ...equipment, user: await botUser(rest), ...more });
    return reportOf(sandbox, { status: Number(report.hasFailure), stdout, stderr: '' });
  }
  return { sandbox, turnpost, command, doctor };
}

function reportOf(sandbox: Sandbox, { status, stdout, stderr }: Omit<Exit, 'signal'>) {
  expect(stdout).not.toContain(sandbox.token);
  expect(stdout).not.toContain('unforeseen');
  expect(stderr).toMatch(/^(turnpost: The check was interrupted\.\n)?$/);
  const lines = [...stdout.matchAll(/^(\w+) +(\w+): (.*)\n/gm)].filter(([, , step]) =>
    [...steps, 'requests'].includes(step),
  );
  const marked = (wanted) => lines.filter(([, mark]) => mark === wanted).map(([, , step]) => step);
  const said = Object.fromEntries(lines.map(([, , step, text]) => [step, text]));
  return { status, said, ok: marked('ok'), failed: marked('FAILED'), skipped: marked('skipped') };
}

const botsMessages = ({ world }: Sandbox) => [...world.messages.values()].filter((m) => m.authorId === botId);
const botsThreads = ({ world }: Sandbox) =>
  [...world.channels.values()].filter((channel) => channel.kind === 'thread' && channel.ownerId === botId);

function expectTidy(sandbox: Sandbox) {
  expect(botsMessages(sandbox)).toEqual([]);
  expect(botsThreads(sandbox).filter(({ archived }) => !archived)).toEqual([]);
}

/** Every version of every message, from now on. */
function watchMessages({ world }: Sandbox) {
  const seen: Message[] = [];
  world.events.on('change', (change) => change.kind === 'message' && seen.push(change.message));
  return seen;
}

const posts = { method: 'POST', path: /messages$/ };
const uploading = (type) => ({
  ...posts,
  when: ({ uploads, body }) => !body.flags && uploads.get('0')?.filename.endsWith(type) === true,
});
const layout = { ...posts, when: ({ body }) => body.flags !== undefined };
const threadStart = { method: 'POST', path: '/threads' };

describe('in a text channel', () => {
  test('every step passes with no gateway, pings nobody, and leaves an empty archived thread', async () => {
    const { sandbox, command } = await clinic();
    const seen = watchMessages(sandbox);
    const { status, ok, said } = await command();
    expect({ status, ok }).toEqual({ status: 0, ok: steps });
    expect(sandbox.journal.requests.filter(({ path }) => path.includes('gateway'))).toEqual([]);
    expect(seen.flatMap(({ pinged, notified }) => [...pinged, ...notified])).toEqual([]);
    const signatures = seen
      .flatMap(({ attachments }) => attachments)
      .map(({ bytes }) => bytes.subarray(0, 4));
    const kinds = signatures.map((bytes) => /PNG|GIF/.exec(bytes.toString())[0]);
    expect(kinds).toEqual(['PNG', 'PNG', 'GIF', 'PNG', 'PNG', 'PNG']);
    expect(seen.at(-1).layout.map(({ type }) => type)).toEqual([10, 12, 10, 1, 1, 1, 1, 1]);
    expect(seen.at(-1).components.flatMap((row) => row.components)).toHaveLength(25);
    expectTidy(sandbox);
    expect(said.tidying).toMatch(new RegExp(`archived.*/${botsThreads(sandbox)[0].id}`));
  });

  test('with Manage Threads nothing is left, and a second run is not taken for a repeat', async () => {
    const { sandbox, doctor } = await clinic();
    sandbox.admin.allow(sandbox.channel, 'ManageThreads');
    for (const { ok, said } of [await doctor(), await doctor()]) {
      expect(ok).toEqual(steps);
      expect(said.tidying).toBe('nothing is left');
    }
    expect([...botsMessages(sandbox), ...botsThreads(sandbox)]).toEqual([]);
  });

  test.each([
    ['ViewChannel', ['channel'], /View Channel/],
    ['SendMessages', ['announcement'], /Send Messages\.$/],
    ['CreatePublicThreads', ['thread'], /Create Public Threads/],
    ['SendMessagesInThreads', ['message'], /Send Messages in Threads/],
    ['AttachFiles', ['picture', 'GIF', 'components'], /Attach Files/],
    ['ReadMessageHistory', ['edit', 'marker'], /Read Message History/],
  ] as const)('a lack of %s is named', async (permission, failing, advice) => {
    const { sandbox, doctor } = await clinic();
    sandbox.admin.deny(sandbox.channel, permission);
    const { status, failed, said } = await doctor();
    expect({ status, failed }).toEqual({ status: 1, failed: failing });
    for (const step of failed) expect(said[step]).toMatch(advice);
    expectTidy(sandbox);
  });

  const repeat = () => {
    const nonces = new Set();
    return { ...posts, when: ({ body }) => nonces.has(body.nonce) || !nonces.add(body.nonce) };
  };
  const plain = { ...posts, when: ({ body }) => body.content.startsWith('A plain') };
  test.each<[string, Partial<FaultPlan>, string[], RegExp]>([
    ['announcement', { ...posts, reason: 'messageBlocked' }, ['thread', ...inThread], /AutoMod/],
    ['thread', { ...threadStart, reason: 'tooManyThreads' }, inThread, /Archive some/],
    ['thread', { ...threadStart, reason: 'titleBlocked' }, inThread, /AutoMod/],
    ['message', { ...plain, reason: 'threadLocked' }, inThread.slice(1), /Unlock/],
    ['picture', { ...uploading('png'), failure: 'server-error' }, ['edit'], /502.*later/],
    ['edit', { method: 'PATCH', path: '/messages/', times: 1 }, [], /999999.*report/],
    ['nonce', repeat(), [], /999999.*report/],
    ['marker', { method: 'GET', path: /messages$/ }, [], /999999.*report/],
    ['GIF', { ...uploading('gif'), reason: 'requestTooLarge' }, [], /too large.*proxy/],
    ['GIF', { ...uploading('gif'), failure: 'reset' }, [], /Check the network/],
    ['components', { ...layout, reason: 'invalidForm' }, [], /50035.*report/],
    ['components', { ...layout, failure: 'rate-limit', retryAfterSeconds: 600 }, [], /10 minutes/],
  ])('the %s fails, and what depends on it is skipped (%#)', async (step, fault, dependent, advice) => {
    const { sandbox, doctor } = await clinic();
    sandbox.faults.add({ failure: 'refusal', times: Infinity, ...fault });
    const { status, failed, skipped, said } = await doctor();
    expect({ status, failed, skipped }).toEqual({ status: 1, failed: [step], skipped: dependent });
    expect(said[step]).toMatch(advice);
    for (const other of skipped) expect(said[other]).toContain(step);
    expectTidy(sandbox);
  });
});

describe('an answer of success is not enough', () => {
  /** Changes the bot's messages in the sandbox as soon as they are stored. */
  function spoil({ world }: Sandbox, changesTo: (message: Message) => Partial<Message> | false) {
    world.events.on('change', (change) => {
      if (change.kind === 'message') Object.assign(change.message, changesTo(change.message));
    });
  }
  const holds = (message, type) => message.attachments[0]?.contentType === type && !message.layout;

  test.each([
    ['picture', (one) => holds(one, 'image/png') && { attachments: [] }, /without its picture/],
    ['picture', (one) => holds(one, 'image/png') && { components: [] }, /without its buttons/],
    ['edit', (one) => one.editedAt && !one.layout && { attachments: [] }, /lost its picture/],
    ['edit', (one) => one.editedAt && { content: 'As it was' }, /did not change/],
    ['marker', (one) => one.content.startsWith('A plain') && { content: 'No marker' }, /not found/],
    ['GIF', (one) => holds(one, 'image/gif') && { attachments: [] }, /without its GIF/],
    ['components', (one) => one.layout && { layout: one.layout.slice(2) }, /not as it was sent/],
    [
      'components',
      (one) => one.layout && one.editedAt && { layout: one.layout.slice(2) },
      /lost its picture/,
    ],
  ])('for the %s (%#)', async (step, changesTo, advice) => {
    const { sandbox, doctor } = await clinic();
    spoil(sandbox, changesTo);
    const { failed, said } = await doctor();
    expect(failed).toEqual([step]);
    expect(said[step]).toMatch(advice);
    expectTidy(sandbox);
  });

  test('for the nonce, and both messages are deleted', async () => {
    const { sandbox, doctor } = await clinic({ nonceWindowMs: 0 });
    const { failed, said } = await doctor();
    expect(failed).toEqual(['nonce']);
    expect(said.nonce).toMatch(/second message/);
    expectTidy(sandbox);
  });
});

describe('tidying', () => {
  const lost = { failure: 'reset', stored: true, times: Infinity } as const;

  test.each([
    ['announcement', posts],
    ['thread', threadStart],
    ['components', layout],
  ])('finds the %s whose answer was lost', async (step, requests) => {
    const { sandbox, doctor } = await clinic();
    sandbox.faults.add({ ...requests, ...lost });
    expect((await doctor()).failed).toEqual([step]);
    expectTidy(sandbox);
  });

  test('says where to look, if an answer was lost and the history is hidden', async () => {
    const { sandbox, doctor } = await clinic();
    sandbox.admin.deny(sandbox.channel, 'ReadMessageHistory');
    sandbox.faults.add({ ...posts, ...lost });
    const { failed, said } = await doctor();
    expect(failed).toEqual(['announcement', 'tidying']);
    expect(said.tidying).toMatch(new RegExp(`may .*/${sandbox.channel.id}`));
  });

  test('goes on past a refusal, and links to all that is left', async () => {
    const { sandbox, doctor } = await clinic();
    sandbox.faults.add({ failure: 'refusal', method: 'DELETE', path: '/messages/', times: 2 });
    sandbox.faults.add({ failure: 'refusal', method: 'PATCH', path: /channels\/\d+$/ });
    const { status, failed, said } = await doctor();
    expect({ status, failed }).toEqual({ status: 1, failed: ['tidying'] });
    const paths = [
      ...botsMessages(sandbox).map(({ channelId, id }) => `${channelId}/${id}`),
      botsThreads(sandbox)[0].id,
    ];
    expect(paths).toHaveLength(3);
    expect(said.tidying.match(/https:\S+/g).toSorted()).toEqual(
      paths.map((path) => `https://discord.com/channels/${sandbox.guild.id}/${path}`).toSorted(),
    );
  });

  test('says what is left, if the token is reset meanwhile', async () => {
    const { sandbox, doctor } = await clinic();
    sandbox.faults.add({ ...uploading('gif'), failure: 'refusal', reason: 'unauthorized' });
    const { failed, skipped, said } = await doctor();
    expect({ failed, skipped }).toEqual({ failed: ['GIF', 'tidying'], skipped: ['components'] });
    expect(said.GIF).toMatch(/Reset Token/);
    for (const { id } of botsMessages(sandbox)) expect(said.tidying).toContain(id);
  });

  test('follows Ctrl+C', async () => {
    const { sandbox, turnpost } = await clinic();
    const slow = sandbox.faults.add({ ...uploading('gif'), failure: 'rate-limit', retryAfterSeconds: 3 });
    const doctor = turnpost.launch(['doctor', '--channel', sandbox.channel.id]);
    await until(sandbox, () => slow.strikes > 0);
    const { status, skipped, ok } = reportOf(sandbox, await doctor.stop('SIGINT'));
    expect({ status, skipped, last: ok.at(-1) }).toEqual({
      status: 1,
      skipped: ['components'],
      last: 'tidying',
    });
    expectTidy(sandbox);
  });

  test('follows the closing of its output, as by head', async () => {
    const { sandbox, turnpost } = await clinic();
    const doctor = turnpost.launch(['doctor', '--channel', sandbox.channel.id]);
    await doctor.prints('stdout', /announcement/);
    doctor.child.stdout.destroy();
    await doctor.ended;
    expectTidy(sandbox);
  });
});

describe('what a host gives', () => {
  test("a game's thread while the bot runs: the game is untouched, and the buttons do nothing", async () => {
    const { sandbox, turnpost, command } = await clinic();
    const bot = await turnpost.start();
    const { ann, thread, playTurn } = await battleIn(sandbox);
    const ids = () => botsMessages(sandbox).flatMap(({ id, onlyFor }) => (onlyFor ? [] : id));
    const before = ids();
    const held = sandbox.faults.add({ failure: 'hang', method: 'DELETE' });
    const report = command(thread.id);
    await until(sandbox, () => held.strikes > 0);
    const withButtons = ann
      .sees(thread)
      .filter(({ id, onlyFor, components }) => !before.includes(id) && !onlyFor && components[0]);
    expect(withButtons).toHaveLength(2);
    for (const message of withButtons) {
      const answer = await ann.press(message, message.components[0].components[0].label);
      expect(answer).toMatchObject({ onlyFor: ann.id, content: expect.stringContaining('do not know') });
    }
    sandbox.faults.endHangs();

    expect(await report).toMatchObject({ status: 0, skipped: ['announcement', 'thread'] });
    expect(ids()).toEqual(before);
    expect(sandbox.world.channel(thread)).toMatchObject({ archived: false });
    await playTurn();
    expect(logsIn((await bot.stop()).stderr).filter(({ level }) => level >= 40)).toEqual([]);
  });

  test('an archived forum post, which is never deleted', async () => {
    const { sandbox, doctor } = await clinic();
    const { admin, forumPost, world } = sandbox;
    admin.archive(forumPost);
    const { status, said } = await doctor(forumPost.id);
    expect(status).toBe(0);
    expect(said.tidying).toMatch(/reopened/);

    admin.archive(forumPost);
    admin.allow(forumPost, 'ManageThreads');
    expect((await doctor(forumPost.id)).said.tidying).toBe('nothing is left');
    expect(world.channel(forumPost)).toMatchObject({ archived: true });
    expect(world.messagesIn(forumPost)).toHaveLength(1);
  });

  test('a private thread, before and after the bot is mentioned there', async () => {
    const { sandbox, doctor } = await clinic();
    const ann = person(sandbox, 'Ann');
    const thread = sandbox.admin.addThread(sandbox.channel, 'Secret', ann, { isPrivate: true });
    expect((await doctor(thread.id)).said.channel).toMatch(/private thread, mention the bot/);
    sandbox.actionsOf(ann).say(thread, `<@${botId}>`);
    expect(await doctor(thread.id)).toMatchObject({ status: 0, ok: ['channel', ...inThread, 'tidying'] });
  });

  test.each<[string, (sandbox: Sandbox) => string, RegExp]>([
    ['a forum', ({ forum }) => forum.id, /forum.*one of its posts/],
    ['a voice channel', ({ admin, guild }) => admin.addChannel(guild, 'Hall', 'voice').id, /text channel/],
    ['direct messages', (sandbox) => person(sandbox, 'Ann').dms.id, /text channel/],
    ["a server's id", ({ guild }) => guild.id, /id of a server.*Copy Channel ID/],
    ["a server's link", ({ guild }) => `https://discord.com/channels/${guild.id}`, /id of a server/],
    ['an unknown id', () => '123456789012345678', /no channel with that id.*Copy Channel ID/],
  ])('%s, where nothing is posted', async (_, place, advice) => {
    const { sandbox, doctor } = await clinic();
    const { status, failed, skipped, said } = await doctor(place(sandbox));
    expect({ status, failed, skipped }).toEqual({ status: 1, failed: ['channel'], skipped: ['requests'] });
    expect(said.channel).toMatch(advice);
    expect(sandbox.journal.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  });

  test.each([
    '<#ID>',
    ' ID ',
    'https://discord.com/channels/100000000000000009/ID',
    'https://ptb.discordapp.com/channels/100000000000000009/ID/100000000000000008',
  ])('"%s"', async (form) => {
    const { sandbox, doctor } = await clinic();
    expect((await doctor(form.replace('ID', sandbox.forum.id))).said.channel).toMatch(/^#forum is a forum/);
  });

  test.each(['#games', '', '12', '9'.repeat(25), '<@123456789012345678>'])('the nonsense "%s"', (given) => {
    expect(() => channelIdIn(given)).toThrow(/^--channel takes .*Copy Channel ID\.$/);
  });

  test('the token by mistake, which is not repeated', async () => {
    const { sandbox, turnpost } = await clinic();
    const { status, stdout, stderr } = await turnpost.run(['doctor', '--channel', sandbox.token]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/^turnpost: --channel takes .*\n$/);
    expect(stderr).not.toContain(sandbox.token);
    expect(sandbox.journal.requests).toEqual([]);
  });

  test('no token, a wrong token, or no network', async () => {
    const { sandbox, command } = await clinic();
    const { id } = sandbox.channel;
    const none = await command(id, { DISCORD_TOKEN: '' });
    expect(none).toMatchObject({ status: 1, said: { channel: expect.stringMatching(/Set DISCORD_TOKEN/) } });
    const notTried = { status: 1, failed: [], ok: [], skipped: ['channel'] };
    expect(await command(id, { DISCORD_TOKEN: 'an.outdated.token' })).toMatchObject(notTried);
    sandbox.faults.add({ failure: 'reset', times: Infinity });
    expect(await command()).toMatchObject(notTried);
  });
});

test('with no renderer, the steps that draw nothing are still tried', async () => {
  const { sandbox, doctor } = await clinic();
  const { failed, skipped } = await doctor(sandbox.channel.id, { renderer: undefined });
  expect({ failed, skipped }).toEqual({ failed: [], skipped: ['picture', 'edit', 'GIF', 'components'] });
});

test('the hosting guide explains every step', () => {
  const guide = readFileSync('docs/hosting.md', 'utf8');
  expect(steps.filter((step) => !guide.includes(`| \`${step}\``))).toEqual([]);
});
