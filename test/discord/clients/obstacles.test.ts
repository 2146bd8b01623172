// Private threads, Activities, menus that stick and errors that are easily mistaken.
import { describe, expect, test } from 'vitest';
import { minute } from '../../support/bot.js';
import { heard, postsTo, startBlankBot } from '../../support/faults.js';
import { DiscordGame, openGame, startBattle } from '../../support/play.js';
import { mention, textsIn } from '../../support/screen.js';

describe('a game opened in a private thread', () => {
  async function openInPrivate(locale = 'en-US') {
    const rig = await startBlankBot();
    const { admin, channel } = rig.sandbox;
    const [ann, bob] = [rig.person('Ann', { locale }), rig.person('Bob')];
    const thread = admin.addThread(channel, 'Ours', ann, { isPrivate: true });
    const answer = await ann.command(thread, 'game new', { game: 'star-wars' });
    await rig.settle();
    return { rig, ann, bob, thread, answer };
  }

  test.each([
    ['en-US', 'mention me there'],
    ['ru', 'упомяните меня там'],
  ])('says to mention the bot, once (%s)', async (locale, advice) => {
    const { rig, ann, thread, answer } = await openInPrivate(locale);
    expect(answer.content).toContain(advice);
    expect((await ann.command(thread, 'status')).content).toContain(advice);
    expect(textsIn(rig, ann.dms)).toEqual([]);
  });

  test.each([false, true])('goes on when the bot is added (while it is away: %s)', async (isAway) => {
    const { rig, ann, bob, thread } = await openInPrivate();
    if (isAway) await rig.stop();
    ann.say(thread, `${mention(rig.sandbox.world.bot)} ${mention(bob)}`);
    if (isAway) await rig.start();
    await ann.waitFor(thread, 'Players: 1');
    const game = await new DiscordGame(rig, [ann], thread, 1).start(bob);
    expect((await game.turn([ann, '1 cruiser'], [bob, '1 cruiser'])).content).toContain('Set-up');
    expect((await ann.command(thread, 'status')).content).not.toContain('⚠️');
  });

  test('tells its host if the bot has really left the server', async () => {
    const { rig, ann } = await openInPrivate();
    rig.sandbox.admin.addGuild('Other');
    rig.sandbox.admin.join(ann, [...rig.sandbox.world.guilds.values()].at(-1));
    rig.sandbox.admin.removeBot(rig.sandbox.guild);
    await ann.command(ann.dms, 'games');
    await rig.pass(2 * minute);
    expect(textsIn(rig, ann.dms)).toEqual([expect.stringContaining('invite me back')]);
  });
});

test('an Entry Point command is kept when the commands are registered', async () => {
  const rig = await startBlankBot();
  rig.sandbox.admin.enableActivities();
  const before = rig.sandbox.world.commands;
  await rig.restart();
  expect(rig.sandbox.world.commands).toEqual(before);
});

test.each(['tooManyThreads', 'tooManyAnnouncementThreads'] as const)(
  'a server with %s is named as the cause, and the game goes on when there is room',
  async (reason) => {
    const rig = await startBlankBot();
    const { channel, faults } = rig.sandbox;
    const ann = rig.person('Ann');
    const fault = faults.add({ path: /threads$/, failure: 'refusal', reason, times: Infinity });
    const answer = await ann.command(channel, 'game new', { game: 'race' });
    expect(answer.content).toContain('too many active threads');
    fault.lift();
    await rig.pass(minute);
    expect(ann.threads(channel)).toMatchObject([{ name: 'Auto racing #1' }]);
    expect(textsIn(rig, channel)).toHaveLength(1);
  },
);

test('a refusal that the bot does not know is not blamed on AutoMod', async () => {
  const rig = await startBlankBot();
  const game = await startBattle(rig);
  const fault = rig.sandbox.faults.add({ ...postsTo(game.thread), failure: 'refusal', times: Infinity });
  await game.allOrder();
  const warning = await game.ann.waitFor(game.ann.dms, 'Discord is refusing');
  expect(warning.content).not.toContain('AutoMod');
  expect(rig.logs).toContainEqual(
    expect.objectContaining({ error: expect.objectContaining({ code: 999999 }) }),
  );
  fault.lift();
  await rig.pass(minute);
  expect(game.texts('**Turn 1**')).toHaveLength(1);
});

describe('after a refused choice, the same one can be picked again', () => {
  const zones = { rules: 'size: 12; zones: A3:L5, A7:L9' };

  test('in a post, which stays as it was', async () => {
    const rig = await startBlankBot();
    const game = await openGame(rig, { players: [rig.person('Ann')], ...zones });
    const [bob, lobby] = [rig.person('Bob'), await game.lobby()];
    for (let count = 0; count < 2; count++)
      expect(await bob.choose(lobby, 'A3:L5')).toMatchObject({
        onlyFor: bob.id,
        content: expect.stringContaining('not playing'),
      });
    expect(bob.current(lobby)).toMatchObject({ content: lobby.content, components: lobby.components });
  });

  test('in a private panel', async () => {
    const rig = await startBlankBot();
    const game = await openGame(rig);
    const panel = await game.ann.press(await game.lobby(), 'House rules');
    await game.start();
    for (let count = 0; count < 2; count++)
      expect((await game.ann.choose(panel, /Classic/i)).content).toContain('already');
  });

  test('and where the post cannot be edited, the refusal is still given', async () => {
    const rig = await startBlankBot();
    const game = await openGame(rig, { players: [rig.person('Ann')], ...zones });
    const lobby = await game.lobby();
    rig.sandbox.admin.archive(game.thread);
    await heard(rig, game.ann);
    expect((await rig.person('Bob').choose(lobby, 'A3:L5')).content).toContain('not playing');
  });
});

test('a ready player whose name AutoMod blocks stalls nothing', async () => {
  const rig = await startBlankBot();
  const game = await startBattle(rig, { players: [rig.person('Ann'), rig.person('Rudeword')] });
  rig.sandbox.admin.blockWords(rig.sandbox.guild, ['rudeword']);
  await game.allOrder();
  await game.orderInDms(game.bob, 'ready');
  expect((await game.prompt()).content).toContain(`Ready: ${mention(game.bob)}`);
});

describe('a name that AutoMod blocks', () => {
  async function withRudeHost(open) {
    const rig = await startBlankBot();
    rig.sandbox.admin.blockWords(rig.sandbox.guild, ['rudeword']);
    return open(rig, { players: [rig.person('Rudeword'), rig.person('Bob')] });
  }

  test('leaves a lobby its players and its rules', async () => {
    const game = await withRudeHost(openGame);
    expect((await game.lobby()).content).toContain(`Host: ${mention(game.host)}\nPlayers: 2`);
  });

  test.each([
    ['Bob', "give Bob's seat"],
    ['Rudeword', '/status'],
  ])('does not keep a vote on the seat of %s from its voters', async (player, words) => {
    const game = await withRudeHost(async (rig, { players: [rude, bob] }) => {
      const game = await startBattle(rig, { players: player === 'Bob' ? [rude, bob] : [bob, rude] });
      await game.host.command(game.thread, 'game replace', { player });
      return game;
    });
    const notice = await game.latest();
    expect(notice.content).toContain(words);
    expect(notice.pinged).toContain(game.players[1].id);
  });
});

test('a game that is resumed in a private thread has its host told to mention the bot', async () => {
  const rig = await startBlankBot();
  const { admin, channel, world } = rig.sandbox;
  const { ann, thread } = await startBattle(rig);
  admin.deleteThread(thread);
  await ann.waitFor(ann.dms, 'has been deleted');
  const ours = admin.addThread(channel, 'Ours', ann, { isPrivate: true });
  await ann.command(ours, 'game resume', { game: '1' });
  await ann.waitFor(ann.dms, 'mention me there');
  ann.say(ours, mention(world.bot));
  await ann.waitFor(ours, 'Turn 1 closes');
});
