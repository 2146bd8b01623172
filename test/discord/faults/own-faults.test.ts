// Faults on the bot's own side: in a game's code, and in storage.
import { describe, expect, test } from 'vitest';
import { join } from '../../../src/table/lobby/lobby.js';
import { day, minute } from '../../support/bot.js';
import { breakable } from '../../support/breakage.js';
import { expectEachPostOnce, startBlankBot } from '../../support/faults.js';
import { openGame, startBattle, startGame } from '../../support/play.js';
import { textsIn } from '../../support/screen.js';
import { library, seeds } from '../../support/library.js';

const errorsIn = (rig) => rig.logs.filter(({ level }) => level >= 40);

test('a game whose rules throw pauses alone, tells its host, and goes on with the same orders', async () => {
  const breakage = breakable('rules', 'resolve');
  const rig = await startBlankBot({ games: breakage.games, faulty: true });
  const game = await startGame(rig);
  const race = await startGame(rig, { game: 'race' });
  breakage.isBroken = true;
  await game.allOrder('1 cruiser; ready');
  await race.allOrder('roll');
  await rig.pass(minute);
  expect(race.texts('**Round 1**')).toHaveLength(1);
  expect(textsIn(rig, game.ann.dms)).toEqual([expect.stringContaining('this game is paused')]);
  expect(errorsIn(rig)).toHaveLength(1);

  breakage.isBroken = false;
  await game.ann.press(await game.ann.waitFor(game.thread, 'this game is paused'), 'Resume');
  expect((await game.ann.waitFor(game.thread, '**Set-up**')).content.match(/CR1/g)).toHaveLength(2);
});

test('a game that cannot even be loaded holds up no other’s deadline', async () => {
  const rig = await startBlankBot({ faulty: true });
  const [lost, other] = [await startGame(rig), await startGame(rig)];
  rig.store.$client.prepare(`UPDATE games SET kind = 'unheard-of' WHERE id = ?`).run(lost.id);
  await rig.pass(day + minute);
  expect(other.texts().at(-1)).toContain('extra time');
  for (let pulses = 0; pulses < 50; pulses++) await rig.settle();
  expect(errorsIn(rig).length).toBeLessThan(6);
});

test.each([
  ['summary', '/history'],
  ['turnName', '/history'],
  ['board', '**Set-up**'],
])('a post whose %s throws is made without it, and the game goes on', async (name, words) => {
  const breakage = breakable('presenter', name);
  const rig = await startBlankBot({ games: breakage.games, faulty: true });
  const game = await startGame(rig);
  await game.orderInDms(game.ann, '1 cruiser; ready');
  await game.orderInDms(game.bob, '1 cruiser');
  breakage.isBroken = true;
  await rig.pass(day + minute);
  expect(game.texts().at(-1)).toContain(words);
  expectEachPostOnce(rig, game.thread);

  breakage.isBroken = false;
  await game.allOrder();
  expect(game.texts('**Turn 1**')).toHaveLength(1);
});

test('a lobby that a crash has left out of date is mended by the next press, even a refused one', async () => {
  const rig = await startBlankBot();
  const game = await openGame(rig, { game: 'race' });
  const { ann, id } = game;
  const lobby = await game.lobby();
  const cyd = rig.person('Cyd');
  await rig.settle();
  // The bot commits a press, and dies before it has shown it.
  join({ ...library, store: rig.store, now: rig.now, newSeed: seeds(), changed: () => undefined }, id, cyd);
  await rig.restart();
  await rig.settle();
  expect(ann.current(lobby).content).toContain('Players: 2');

  expect((await cyd.press(lobby, 'Join')).content).toContain('already in');
  await rig.settle();
  expect(ann.current(lobby).content).toContain('Players: 3');
});

describe('storage that cannot be written', () => {
  test('refuses an order and hands it back, keeps the last one, and takes it when there is room', async () => {
    const rig = await startBlankBot({ faulty: true });
    const game = await startGame(rig);
    const { ann, bob } = game;
    await game.allOrder('1 station');
    const database = rig.store.$client;
    database.exec('VACUUM');
    database.pragma('max_page_count = 1');
    // Long enough to need a page of its own.
    const text = `2 cruisers;${'\u3000'.repeat(1_500)}ready`;
    const answer = await game.orderInDms(ann, text);
    expect(answer.content).toMatch(/^Not saved: I cannot write[^]*2 cruisers/);
    expect((await bob.ask(text)).content).toMatch(/^Not saved: I cannot write/);
    await rig.settle();
    expect(game.texts('Ready')).toEqual([]);
    expect((await ann.command(game.thread, 'order')).fields[0].value).toContain('station');

    database.pragma('max_page_count = 1000000');
    await game.allOrder(text);
    expect(game.texts('**Set-up**')).toEqual([expect.stringContaining('CR2')]);
  });

  test('does not leave a refused direct message to be applied at the next start, unless it is edited', async () => {
    const rig = await startBlankBot({ faulty: true });
    const game = await startGame(rig);
    const { ann, bob } = game;
    await game.allOrder('1 station');
    rig.store.$client.pragma('query_only = ON');
    const [mended] = game.players.map((player) => player.dm('2 cruisers'));
    for (const player of game.players) await player.waitFor(player.dms, 'Not saved');
    await rig.stop();
    rig.skip(minute);
    ann.edit(mended, '3 fighters');
    await rig.start();
    await rig.settle();

    const savedBy = async (player) => (await player.command(game.thread, 'order')).fields[0].value;
    expect(await savedBy(bob)).not.toContain('cruiser');
    expect(textsIn(rig, bob.dms)).toHaveLength(1);
    expect(await savedBy(ann)).toContain('fighter');
  });

  test('makes the timers rest, and they catch up afterwards', async () => {
    const rig = await startBlankBot({ faulty: true });
    const games = [await startBattle(rig), await startBattle(rig)];
    for (const game of games) await game.allOrder('pass');
    rig.store.$client.pragma('query_only = ON');
    await rig.pass(day + minute);
    for (let seconds = 0; seconds < 600; seconds += 2) await rig.pass(2_000);
    // The waits double from a second up to a minute.
    expect(errorsIn(rig).length).toBeLessThanOrEqual(17);
    expect((await games[0].ann.command(games[0].thread, 'status')).content).toContain('Turn 1');

    rig.store.$client.pragma('query_only = OFF');
    await rig.pass(minute);
    expect(games.map((game) => game.texts('**Turn 1**').length)).toEqual([1, 1]);
  });

  test('just as a post is delivered does not have it posted again', async () => {
    const rig = await startBlankBot({ faulty: true });
    const game = await startBattle(rig);
    rig.sandbox.world.events.on(game.thread.id, ({ message }) => {
      if (message.content.includes('**Turn 1**') && !message.editedAt)
        rig.store.$client.pragma('query_only = ON');
    });
    await game.allOrder();
    await rig.pass(10 * minute);
    expect(errorsIn(rig)).not.toEqual([]);
    rig.store.$client.pragma('query_only = OFF');
    await rig.pass(minute);
    expect(game.texts('**Turn 1**')).toHaveLength(1);
    expectEachPostOnce(rig, game.thread);
  });
});
