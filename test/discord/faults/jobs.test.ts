// Work that is done away from the thread that answers players.
import { expect, test, vi } from 'vitest';
import { addErasure, peopleBeingErased } from '../../../src/store/people.js';
import { minute } from '../../support/bot.js';
import { breakable } from '../../support/breakage.js';
import { startBlankBot } from '../../support/faults.js';
import { library } from '../../support/library.js';
import { startBattle, startGame } from '../../support/play.js';

test('a computer that cannot think pauses its own game, which goes on once it can', async () => {
  const breakage = breakable('rules', 'computer');
  const rig = await startBlankBot({ games: breakage.games, faulty: true });
  const [game, other] = [await startGame(rig), await startBattle(rig)];
  await game.orderInDms(game.ann, '1 cruiser; ready');
  await game.orderInDms(game.bob, '1 cruiser');
  rig.store.$client
    .prepare(`UPDATE players SET personId = NULL WHERE personId = ? AND gameId = ?`)
    .run(game.bob.id, game.id);
  breakage.isBroken = true;
  await game.orderInDms(game.ann, 'ready');
  await other.allOrder();
  await rig.pass(minute);
  expect(other.texts('**Turn 1**')).toHaveLength(1);

  breakage.isBroken = false;
  await game.ann.press(await game.ann.waitFor(game.thread, 'this game is paused'), 'Resume');
  expect((await game.ann.waitFor(game.thread, '**Set-up**')).content).toContain('CR1');
});

test('a post of several messages is worded once', async () => {
  const [wars] = library.games;
  const summary = vi.fn(() => Array(3).fill({ kind: 'line', text: 'word '.repeat(200) }));
  const rig = await startBlankBot({ games: [{ ...wars, presenter: { ...wars.presenter, summary } }] });
  const game = await startGame(rig);
  await game.allOrder('1 cruiser; ready');
  await rig.settle();
  expect(game.texts('word word').length).toBeGreaterThan(2);
  expect(summary).toHaveBeenCalledOnce();
});

test('a finale whose statistics fail still gives the result, the seed and the record', async () => {
  const breakage = breakable('presenter', 'statistics');
  const rig = await startBlankBot({ games: breakage.games, faulty: true });
  const game = await startBattle(rig);
  await game.allOrder();
  breakage.isBroken = true;
  await game.bob.press(await game.bob.command(game.thread, 'game resign'), 'Resign');
  const finale = await game.ann.waitFor(game.thread, 'seed was');
  expect(finale.attachments.map(({ filename }) => filename)).toContain(`star-wars-${game.id}.yaml`);
});

test('a deletion that a stop has cut short is finished at the next start', async () => {
  const rig = await startBlankBot();
  const game = await startBattle(rig);
  addErasure(rig.store, game.ann.id);
  await rig.restart();
  await rig.settle();
  const { content } = await game.bob.command(game.thread, 'history');
  expect([content.includes('Ann'), content.includes('Player 1')]).toEqual([false, true]);
  expect(peopleBeingErased(rig.store)).toEqual([]);
});
