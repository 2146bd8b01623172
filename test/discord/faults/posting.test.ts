import { DefaultRestOptions } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hour, minute } from '../../support/bot.js';
import { breakable } from '../../support/breakage.js';
import { buttonsOf } from '../../support/person.js';
import { patienceMs, until } from '../../support/until.js';
import {
  blankRenderer,
  countRequests,
  expectEachPostOnce,
  heard,
  loseAnswers,
  postsTo,
  startBlankBot,
  untilLogged,
} from '../../support/faults.js';
import { startBattle, startGame } from '../../support/play.js';
import { textsIn } from '../../support/screen.js';

const failures = ['server-error', 'reset', 'close'] as const;
const mishaps = failures.flatMap((failure) => [false, true].map((stored) => ({ failure, stored })));

/** The nonce is forgotten long before this. */
const longOutage = 10 * minute;

/** Enough ships for a summary of several messages. */
async function startLongBattle(rig) {
  const game = await startGame(rig, { rules: 'budget: 20000; cruiser range: 20' });
  await game.allOrder('40 cruisers; ready');
  return game;
}

function impatientBot() {
  const { timeout } = DefaultRestOptions;
  onTestFinished(() => void Object.assign(DefaultRestOptions, { timeout }));
  Object.assign(DefaultRestOptions, { timeout: 1_000 });
  // On a busy machine an acknowledgement may time out too, and be sent twice.
  return startBlankBot({ faulty: true });
}

describe('a post is made once', () => {
  test('after a 5xx, a reset or a clean close, before or after it was stored, once or for a long time', async () => {
    const rig = await startBlankBot();
    const game = await startBattle(rig);
    for (const [index, mishap] of mishaps.entries()) {
      const brief = rig.sandbox.faults.add({ ...postsTo(game.thread), ...mishap });
      await game.allOrder();
      const lasting = rig.sandbox.faults.add({ ...postsTo(game.thread), ...mishap, times: Infinity });
      await game.allOrder();
      lasting.lift();
      await rig.pass(longOutage);

      expect([brief.strikes, lasting.strikes > 1]).toEqual([1, true]);
      for (const turn of [2 * index + 1, 2 * index + 2])
        expect(game.texts(`**Turn ${turn}**`)).toHaveLength(1);
      expect(game.texts('Waiting for')).toEqual([expect.stringContaining(`Turn ${2 * index + 3} closes`)]);
    }
    expectEachPostOnce(rig, game.thread);
  });

  test('after a time-out, before or after it was stored', async () => {
    const rig = await impatientBot();
    const game = await startBattle(rig);
    for (const stored of [false, true]) {
      rig.sandbox.faults.add({ ...postsTo(game.thread), failure: 'hang', stored });
      await game.allOrder();
    }
    expect(game.texts('**Turn')).toHaveLength(2);
    expectEachPostOnce(rig, game.thread);
  });

  test('whichever of its several messages fails, with a restart in the middle', async () => {
    const rig = await startBlankBot();
    const game = await startLongBattle(rig);
    for (const [index, mishap] of mishaps.entries()) {
      const marker = index < 3 ? /· \d+$/ : /· \d+\/2$/;
      const when = ({ body }) => marker.test(body.content);
      const fault = rig.sandbox.faults.add({ ...postsTo(game.thread), ...mishap, when, times: Infinity });
      await game.allOrder(
        Array.from({ length: 40 }, (_, ship) => `CR${ship + 1} fire H8 I8 J8; `).join('') + 'ready',
      );
      if (index % 3 === 1) await rig.stop();
      fault.lift();
      await rig.pass(longOutage);
      if (index % 3 === 1) await rig.start();
      await rig.settle();

      expect(fault.strikes).toBeGreaterThan(0);
      expect(game.texts().at(-1)).toContain(`Turn ${index + 2} closes`);
    }
    expectEachPostOnce(rig, game.thread);
  });

  test('when it can no longer be worded, and its first message has been sent', async () => {
    const breakage = breakable('presenter', 'summary');
    const rig = await startBlankBot({ games: breakage.games, faulty: true });
    const game = await startLongBattle(rig);
    const when = ({ body }) => /· \d+\/2$/.test(body.content);
    const fault = rig.sandbox.faults.add({
      ...postsTo(game.thread),
      failure: 'server-error',
      when,
      times: Infinity,
    });
    await game.allOrder(
      Array.from({ length: 40 }, (_, ship) => `CR${ship + 1} fire H8 I8 J8; `).join('') + 'ready',
    );
    const firstMessage = game.texts().at(-1);
    breakage.isBroken = true;
    fault.lift();
    await rig.pass(longOutage);
    await rig.settle();

    expect(fault.strikes).toBeGreaterThan(0);
    expect(game.texts().slice(-2)).toEqual([firstMessage, expect.stringContaining('Turn 2 closes')]);
    expectEachPostOnce(rig, game.thread);
  });

  test.each([
    ['opening post', /\/messages$/],
    ['thread', /\/threads$/],
  ])('when a new game’s %s fails', async (_, path) => {
    const rig = await startBlankBot();
    const { sandbox } = rig;
    const ann = rig.person('Ann');
    for (const mishap of mishaps) {
      const channel = sandbox.admin.addChannel(sandbox.guild, 'games');
      const fault = sandbox.faults.add({ method: 'POST', path, ...mishap, times: Infinity });
      expect((await ann.command(channel, 'game new', { game: 'race' })).content).toContain('is open');
      await rig.settle();
      fault.lift();
      await rig.pass(longOutage);

      expect(textsIn(rig, channel)).toHaveLength(1);
      expect(ann.threads(channel).map((thread) => textsIn(rig, thread))).toEqual([
        [expect.stringContaining('Players: 1')],
      ]);
    }
  });

  test.each([false, true])('after Discord was down for hours (with a restart: %s)', async (restarts) => {
    const rig = await startBlankBot();
    const game = await startBattle(rig);
    const lost = loseAnswers(rig, game.thread);
    await game.allOrder();
    let outage;
    await untilLogged(
      rig,
      'The connection failed',
      () => (outage = rig.sandbox.faults.outage({ resumable: false })),
    );
    lost.lift();
    for (let hours = 0; hours < 3; hours++) await rig.pass(hour);
    await untilLogged(rig, 'Connected', () => outage.lift());
    if (restarts) await rig.restart();
    await rig.pass(minute);
    await game.allOrder();

    expect(game.texts('**Turn')).toHaveLength(2);
    expectEachPostOnce(rig, game.thread);
    expect(rig.logs.filter(({ msg }) => msg === 'The connection failed')).toHaveLength(1);
  });

  test('when it is drawn beside others, and the answer to each is lost', async () => {
    const drawings = [];
    let isSlow = false;
    const png = async () => {
      if (isSlow) await new Promise((finish) => drawings.push(finish));
      return Buffer.from('picture');
    };
    const rig = await startBlankBot({ renderer: { ...blankRenderer, png } });
    const games = [await startBattle(rig), await startBattle(rig), await startBattle(rig)];
    const losses = games.map(({ thread }) => loseAnswers(rig, thread));
    for (const game of games) await game.orderInDms(game.ann, 'ready');
    isSlow = true;
    const echoes = games.map((game) => game.orderInDms(game.bob, 'ready'));
    // A preview and a board for each game.
    await expect.poll(() => drawings.length, { timeout: patienceMs }).toBe(2 * games.length);
    isSlow = false;
    for (const finish of drawings.toReversed()) finish();
    await Promise.all(echoes);
    await rig.stop();
    for (const loss of losses) loss.lift();
    await rig.pass(longOutage);
    await rig.start();
    await rig.settle();

    for (const game of games) {
      expect(game.texts('**Turn 1**')).toHaveLength(1);
      expectEachPostOnce(rig, game.thread);
    }
  });

  test('when the history is hidden: it waits, and the host is told', async () => {
    const rig = await startBlankBot();
    const { admin, faults } = rig.sandbox;
    const game = await startBattle(rig);
    admin.deny(game.thread, 'ReadMessageHistory');
    const lost = faults.add({ ...postsTo(game.thread), failure: 'reset', stored: true, times: Infinity });
    await game.allOrder();
    lost.lift();
    await rig.pass(longOutage);
    await game.ann.waitFor(game.ann.dms, 'The game is safe');
    expect(game.texts('**Turn 1**')).toHaveLength(1);

    admin.allow(game.thread, 'ReadMessageHistory');
    await heard(rig, game.ann);
    await game.allOrder();
    expect(game.texts('**Turn')).toHaveLength(2);
    expectEachPostOnce(rig, game.thread);
  });

  test('in a thread that has been emptied, which is not taken for a hidden history', async () => {
    const rig = await startBlankBot();
    const game = await startBattle(rig);
    const fault = rig.sandbox.faults.add({
      ...postsTo(game.thread),
      failure: 'server-error',
      times: Infinity,
    });
    await game.allOrder();
    for (const message of rig.sandbox.world.messagesIn(game.thread)) rig.sandbox.admin.deleteMessage(message);
    fault.lift();
    await rig.pass(longOutage);
    expect(game.texts()).toEqual([expect.stringContaining('**Turn 1**')]);
  });
});

test('a short 429 is waited out, and a long one holds up only its own thread', async () => {
  const rig = await startBlankBot();
  const [game, other] = [await startBattle(rig), await startBattle(rig)];
  rig.sandbox.faults.add({ ...postsTo(game.thread), failure: 'rate-limit', times: 2 });
  await game.allOrder();
  expect(game.texts('**Turn')).toHaveLength(1);

  rig.sandbox.faults.add({ ...postsTo(game.thread), failure: 'rate-limit', retryAfterSeconds: 600 });
  await game.allOrder();
  await other.allOrder();
  await rig.pass(5 * minute);
  expect([game.texts('**Turn').length, other.texts('**Turn').length]).toEqual([1, 1]);
  expect(countRequests(rig, 429)).toBe(3);

  // discord.js counts the wait by the real clock, which a test cannot move on.
  await rig.restart();
  await rig.settle();
  expect(game.texts('**Turn')).toHaveLength(2);
  expectEachPostOnce(rig, game.thread);
});

test('a request that hangs delays no other game', async () => {
  const rig = await startBlankBot();
  const [game, other] = [await startBattle(rig), await startBattle(rig)];
  const hang = rig.sandbox.faults.add({ ...postsTo(game.thread), failure: 'hang' });
  for (const player of game.players) await game.orderInDms(player, 'ready');
  await until(rig.sandbox, () => hang.strikes > 0);
  for (const player of other.players) await other.orderInDms(player, 'ready');
  await other.ann.waitFor(other.thread, '**Turn 1**');
  expect(game.texts('**Turn 1**')).toEqual([]);

  rig.sandbox.faults.endHangs();
  await game.ann.waitFor(game.thread, '**Turn 1**');
});

test('a deadline starts only when its post is delivered', async () => {
  const rig = await startBlankBot();
  const game = await startBattle(rig, { deadline: '1h' });
  const fault = rig.sandbox.faults.add({ ...postsTo(game.thread), failure: 'server-error', times: Infinity });
  await game.allOrder();
  await rig.pass(5 * hour);
  fault.lift();
  await rig.pass(minute);
  const closes = Number(/<t:(\d+)/.exec(game.texts().at(-1)!)![1]) * 1000;
  expect(Math.round((closes - rig.now()) / (10 * minute))).toBe(6);
});

test('an edit that fails is made later: to who is ready, and to a post that is no longer the latest', async () => {
  const rig = await startBlankBot();
  const game = await startBattle(rig);
  const failEdits = () =>
    rig.sandbox.faults.add({ method: 'PATCH', path: '/channels/', failure: 'server-error', times: Infinity });
  let fault = failEdits();
  await game.orderInDms(game.ann, 'ready');
  await rig.settle();
  expect(game.texts('Ready')).toEqual([]);
  fault.lift();
  await rig.pass(minute);
  expect(game.texts(`Ready: Ann`)).toHaveLength(1);

  fault = failEdits();
  await game.orderInDms(game.bob, 'ready');
  await rig.settle();
  expect(game.texts('Waiting for')).toHaveLength(2);
  fault.lift();
  await rig.pass(minute);
  expect(game.texts('Waiting for')).toEqual([expect.stringContaining('Turn 2 closes')]);
  expect(game.postsSoFar.filter((post) => buttonsOf(post).length > 0)).toHaveLength(1);
});

test('an answer whose acknowledgement or echo is cut off still comes, once', async () => {
  const rig = await startBlankBot();
  const game = await startGame(rig);
  const { ann, bob } = game;
  for (const [index, mishap] of mishaps.entries()) {
    rig.sandbox.faults.add({ path: '/callback', ...mishap });
    expect((await game.orderInDms(ann, `${index + 2} fighters`)).content).toContain(`${index + 2} fighters`);
    rig.sandbox.faults.add({ ...postsTo(bob.dms), ...mishap });
    expect((await bob.ask(`${index + 2} fighters`)).content).toContain(`${index + 2} fighters`);
    await rig.settle();
  }
  expect(textsIn(rig, bob.dms)).toHaveLength(mishaps.length);
});
