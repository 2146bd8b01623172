// Things that happen at one instant.
import { expect, test } from 'vitest';
import { day } from '../../support/bot.js';
import { expectEachPostOnce, startBlankBot } from '../../support/faults.js';
import { openGame, startBattle, startGame } from '../../support/play.js';

const timersIn = (rig) => rig.store.$client.prepare('SELECT * FROM timers').all();

test.each(['ready force deadline', 'force ready deadline', 'deadline ready force', 'deadline force ready'])(
  'the last Ready, the deadline and a forced turn give one turn: %s',
  async (sequence) => {
    const rig = await startBlankBot();
    const game = await startBattle(rig);
    const moderator = rig.person('Mod', { moderator: true });
    await game.orderInDms(game.ann, 'ready');
    const echo = await game.orderInDms(game.bob, 'pass');
    await rig.pass(day - 60_000);
    const events = {
      ready: () => game.bob.press(echo, 'Ready'),
      force: () => moderator.command(game.thread, 'game force'),
      deadline: () => rig.skip(60_000),
    };
    await Promise.all(sequence.split(' ').map((name) => events[name]()));
    await rig.settle();

    expect(game.texts('**Turn')).toHaveLength(1);
    expect(game.texts('Waiting for')).toEqual([expect.stringContaining('Turn 2 closes')]);
    expectEachPostOnce(rig, game.thread);
  },
);

test('a double press starts a game once, and rolls once', async () => {
  const rig = await startBlankBot();
  const game = await openGame(rig, { game: 'race' });
  const { ann, bob, thread } = game;
  const lobby = await game.lobby();
  const twice = (person, message, label) =>
    Promise.all([1, 2].map(() => person.press(message, label, { stale: true })));
  const [, second] = await twice(ann, ann.current(lobby), 'Start');
  expect(second.content).toContain('already started');

  const post = await ann.waitFor(thread, 'Waiting for');
  await ann.press(post, /Roll/);
  await twice(bob, post, /Roll/);
  await rig.settle();
  expect((await bob.press(post, /Roll/, { stale: true })).content).toContain('earlier turn');
  expect((await bob.command(thread, 'status')).content).toContain(`Waiting for Ann and Bob`);
  expect(ann.sees(thread).filter(({ content }) => content.includes('**Round'))).toHaveLength(1);
  expectEachPostOnce(rig, thread);
});

test('of two people after the last seat, one gets it and the other is told', async () => {
  const rig = await startBlankBot();
  const game = await openGame(rig);
  const { ann } = game;
  const lobby = await game.lobby();
  const answers = await Promise.all(['Cyd', 'Dee'].map((name) => rig.person(name).press(lobby, 'Join')));
  await rig.settle();
  expect(answers.map(({ content }) => content.includes('Every seat is taken'))).toEqual([false, true]);
  expect(ann.current(lobby).content).toContain('Players: 3');
});

test('one player’s orders in two games stay apart, and a direct message is kept until they say which', async () => {
  const rig = await startBlankBot();
  const ann = rig.person('Ann');
  const first = await startGame(rig, { players: [ann, rig.person('Bob')] });
  const second = await startGame(rig, { players: [ann, rig.person('Cyd')] });
  const question = await ann.ask('1 station; ready');
  const choose = () => ann.press(question, /#2/, { stale: true });
  const answers = await Promise.all([
    ann.command(first.thread, 'order', { text: '1 fighter; ready' }),
    choose(),
    choose(),
  ]);
  expect(answers[2].content).toContain('already been used');
  await Promise.all([first, second].map((game) => game.orderInDms(game.bob, '1 cruiser; ready')));
  await rig.settle();

  const fleetIn = (game) => /Ann\*\* (.*)/.exec(game.texts('**Set-up**')[0])![1].match(/(ST|FT)\d/g);
  expect([first, second].map(fleetIn)).toEqual([['FT1'], ['ST1']]);
});

test('a game that ends as its deadline falls, with a vote open, leaves no timer and says no more', async () => {
  const rig = await startBlankBot();
  const game = await startBattle(rig);
  await game.ann.command(game.thread, 'game draw');
  await rig.pass(day - 60_000);
  const question = await game.bob.command(game.thread, 'game resign');
  await Promise.all([game.bob.press(question, 'Resign'), rig.skip(60_000)]);
  await rig.settle();
  const posts = game.texts();
  expect(timersIn(rig)).toEqual([]);

  await rig.pass(30 * day);
  expect(game.texts()).toEqual(posts);
  expect(posts.filter((text) => text.includes('seed was'))).toHaveLength(1);
  expect(game.texts('Waiting for')).toEqual([]);
  await game.verified();
});
