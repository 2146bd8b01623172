// A server's staff, and players in their own settings, shutting the bot out.
import { describe, expect, test } from 'vitest';
import { day, hour, minute } from '../../support/bot.js';
import { buttonsOf } from '../../support/person.js';
import {
  countRequests,
  expectEachPostOnce,
  heard,
  loseAnswers,
  startBlankBot,
} from '../../support/faults.js';
import { openGame, startBattle, startGame } from '../../support/play.js';
import { textsIn } from '../../support/screen.js';

const bars = [
  {
    bar: 'the thread is locked',
    warning: 'is locked',
    set: ({ admin }, { thread }, isOn) => admin.lock(thread, isOn),
  },
  {
    bar: 'a channel’s permission is taken away',
    warning: 'not allowed to post',
    set: ({ admin }, { thread }, isOn) => admin[isOn ? 'deny' : 'allow'](thread, 'SendMessagesInThreads'),
  },
  {
    bar: 'the bot’s role loses a permission',
    warning: 'not allowed to post',
    set: ({ admin }, { guild }, isOn) => admin.withhold(guild, ...(isOn ? ['AttachFiles'] : [])),
  },
  {
    bar: 'the bot is removed from the server',
    warning: 'invite me back',
    set: ({ admin }, { guild }, isOn) => admin[isOn ? 'removeBot' : 'addBot'](guild),
  },
];

test.each(bars)(
  'while $bar, the game waits, its host is told, and others go on',
  async ({ warning, set }) => {
    const rig = await startBlankBot();
    const { sandbox } = rig;
    const guild = sandbox.admin.addGuild('Friends');
    const players = [rig.person('Ann'), rig.person('Bob')];
    for (const player of players) sandbox.admin.join(player, guild);
    const game = await startBattle(rig, { players, where: sandbox.admin.addChannel(guild, 'games') });
    const other = await startBattle(rig, { deadline: 'none' });

    set(sandbox, { ...game, guild }, true);
    await game.allOrder();
    await other.allOrder();
    expect(other.texts('**Turn 1**')).toHaveLength(1);
    await game.ann.command(game.ann.dms, 'game pause');
    for (let minutes = 0; minutes < 10; minutes++) await rig.pass(minute);
    // A post and an edit, each tried after 0, 1, 3 and 7 minutes, and once more on hearing of the change.
    expect(countRequests(rig, 403)).toBeLessThanOrEqual(10);
    await rig.pass(3 * day);
    expect(textsIn(rig, game.ann.dms)).toEqual([expect.stringContaining(warning)]);
    expect(game.texts('**Turn 1**')).toEqual([]);

    set(sandbox, { ...game, guild }, false);
    await heard(rig, game.ann);
    expect(game.texts().slice(-2)).toEqual([
      expect.stringContaining('**Turn 1**'),
      expect.stringContaining('paused the game'),
    ]);
    await game.ann.command(game.thread, 'game resume');
    await rig.settle();
    await game.allOrder();
    expect(game.texts('**Turn 2**')).toHaveLength(1);
    expect(game.texts('Waiting for')).toHaveLength(1);
    expectEachPostOnce(rig, game.thread);
  },
);

test('nobody misses a turn while its thread is locked', async () => {
  const rig = await startBlankBot();
  const game = await startBattle(rig);
  rig.sandbox.admin.lock(game.thread);
  for (let hours = 0; hours < 5 * 24; hours += 10) await rig.pass(10 * hour);
  rig.sandbox.admin.lock(game.thread, false);
  await heard(rig, game.ann);
  expect(game.texts('**Turn 1**')).toEqual([]);
  expect(game.texts().at(-1)).toContain('Turn 1 closes');
});

test('an archived thread is reopened by the next post, and its lobby works meanwhile', async () => {
  const rig = await startBlankBot();
  const game = await openGame(rig);
  const { ann, thread } = game;
  const lobby = await game.lobby();
  await rig.settle();
  rig.sandbox.admin.archive(thread);
  expect((await rig.person('Cyd').press(lobby, 'Join')).content).toContain('Players: 3');
  await rig.settle();
  await ann.press(lobby, 'Start');
  await ann.waitFor(thread, 'Waiting for');
  await heard(rig, ann);
  expect(ann.current(lobby)).toMatchObject({
    content: expect.stringContaining('Players: 3'),
    components: [],
  });
});

describe('when the thread is deleted, the host is told and /game resume opens another', () => {
  async function resume(rig, { ann }) {
    await ann.waitFor(ann.dms, 'has been deleted');
    await ann.command(rig.sandbox.channel, 'game resume');
    await rig.settle();
    const threads = ann.threads(rig.sandbox.channel);
    expect(threads).toHaveLength(1);
    return threads[0];
  }

  test('for a lobby', async () => {
    const rig = await startBlankBot();
    const opened = await openGame(rig);
    rig.sandbox.admin.deleteThread(opened.thread);
    const thread = await resume(rig, opened);
    await opened.ann.press(await opened.ann.waitFor(thread, 'Players: 2'), 'Start');
    expect((await opened.ann.waitFor(thread, 'Waiting for')).pinged).toHaveLength(2);
  });

  test('for a game, with the post that was waiting, though it was deleted behind the bot’s back', async () => {
    const rig = await startBlankBot();
    const game = await startBattle(rig);
    const lost = loseAnswers(rig, game.thread);
    await game.allOrder();
    await rig.stop();
    lost.lift();
    rig.sandbox.admin.deleteThread(game.thread);
    await rig.start();
    const thread = await resume(rig, game);
    await game.allOrder();
    expect(
      textsIn(rig, thread)
        .join()
        .match(/\*\*Turn \d/g),
    ).toEqual(['**Turn 1', '**Turn 2']);
  });
});

test('closed direct messages cost one refusal a notice, and the game is played in full', async () => {
  const rig = await startBlankBot();
  const { admin } = rig.sandbox;
  const game = await startBattle(rig);
  const { ann, thread } = game;
  const lockForATurn = async () => {
    admin.lock(thread);
    await heard(rig, ann);
    await game.allOrder();
    admin.lock(thread, false);
    await heard(rig, ann);
  };
  const refusals = () => rig.sandbox.journal.requests.filter(({ code }) => code === 50007);
  admin.closeDms(ann);
  await lockForATurn();
  await rig.pass(hour);
  expect(refusals()).toHaveLength(1);

  ann.dm('ready');
  await ann.waitFor(thread, `Ready: Ann`);
  await rig.settle();
  admin.closeDms(ann, false);
  await lockForATurn();
  expect(textsIn(rig, ann.dms)).toEqual([expect.stringContaining('is locked')]);
  expect(game.texts('**Turn')).toHaveLength(2);
});

test('a game in direct messages waits until they are open', async () => {
  const rig = await startBlankBot();
  const ann = rig.person('Ann');
  rig.sandbox.admin.closeDms(ann);
  const answer = await ann.command(ann.dms, 'game new', { game: 'star-wars' });
  expect(answer.content).toContain('I cannot write to you');
  rig.sandbox.admin.closeDms(ann, false);
  ann.dm('hello');
  expect(buttonsOf(await ann.waitFor(ann.dms, 'Players: 1')).map(({ label }) => label)).toContain('Start');
});

test('a host who has left the server is replaced by the computer, and hosting passes on', async () => {
  const rig = await startBlankBot();
  const game = await startBattle(rig);
  await game.orderInDms(game.bob, 'ready');
  rig.sandbox.admin.leave(game.ann, rig.sandbox.guild);
  await rig.pass(23 * hour);
  await game.bob.waitFor(game.thread, '**Turn 1**');
  expect(game.texts('has left the server')).toHaveLength(1);
  expect(game.texts(`<@${game.bob.id}> is now the host`)).toHaveLength(1);
});

describe('what AutoMod blocks', () => {
  test('in a summary is replaced by a pointer to /history, which keeps the buttons and the deadline', async () => {
    const rig = await startBlankBot();
    const game = await startGame(rig, { players: [rig.person('Ann'), rig.person('Rudeword')] });
    rig.sandbox.admin.blockWords(rig.sandbox.guild, ['rudeword']);
    await game.allOrder('1 cruiser; ready');
    const post = await game.ann.waitFor(game.thread, '/history');
    expect([post.content, buttonsOf(post).length]).toEqual([expect.stringContaining('Turn 1 closes'), 1]);
    expect((await game.ann.command(game.thread, 'history')).content).toContain('Rudeword');
    await game.orderInDms(game.ann, 'ready');
    await game.ann.waitFor(game.thread, /\/history[^]*Ready: /);
    await rig.settle();
    expectEachPostOnce(rig, game.thread);
  });

  test('in a lobby and a thread’s name leaves the lobby usable', async () => {
    const rig = await startBlankBot();
    const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
    rig.sandbox.admin.blockWords(rig.sandbox.guild, ['wars']);
    const game = await openGame(rig, { players: [ann] });
    const { thread } = game;
    const lobby = await game.lobby();
    expect([rig.sandbox.world.channel(thread).name, lobby.content]).toEqual([
      '#1',
      expect.stringContaining('/status'),
    ]);
    expect((await bob.press(lobby, 'Join')).content).toContain('Players: 2');
    await ann.press(lobby, 'Start');
    await ann.waitFor(thread, 'Waiting for');
    await rig.settle();
    expect(ann.current(lobby).components).toEqual([]);
  });

  test('in every post stops the game until the host resumes it', async () => {
    const rig = await startBlankBot();
    const game = await startBattle(rig);
    rig.sandbox.admin.blockWords(rig.sandbox.guild, ['game']);
    await game.allOrder();
    await game.ann.waitFor(game.ann.dms, 'AutoMod');
    rig.sandbox.admin.blockWords(rig.sandbox.guild, []);
    await game.ann.command(game.thread, 'game resume');
    await rig.settle();
    expect(game.texts('**Turn 1**')).toHaveLength(1);
    expectEachPostOnce(rig, game.thread);
  });
});
