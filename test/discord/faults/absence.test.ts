// The bot's own absences: a dropped gateway, a new session, a stop.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { day, hour, minute } from '../../support/bot.js';
import { until } from '../../support/until.js';
import { heard, startBlankBot, untilLogged } from '../../support/faults.js';
import { startBattle, startGame } from '../../support/play.js';
import { textsIn } from '../../support/screen.js';

const historyOf = (person) => ({ method: 'GET', path: `/channels/${person.dms.id}/messages` });

/** A game whose players have used their direct channels before, so that the bot knows them. */
async function startKnownGame(rig, setting?) {
  const game = await startGame(rig, setting);
  for (const player of game.players) await player.command(player.dms, 'games');
  return game;
}

describe('direct messages sent while the bot was away', () => {
  test.each([true, false])(
    'are read once, in order, when the gateway is back (resumed: %s)',
    async (resumable) => {
      const rig = await startBlankBot();
      const game = await startKnownGame(rig);
      await untilLogged(rig, 'Connected', () => {
        rig.sandbox.gateway.drop({ resumable });
        game.bob.dm('1 fighter');
        game.bob.dm('2 cruisers; ready');
      });
      await game.orderInDms(game.ann, '1 station; ready');
      await rig.settle();

      expect(textsIn(rig, game.bob.dms)).toEqual([
        expect.stringContaining('1 fighter'),
        expect.stringContaining('2 cruisers'),
      ]);
      expect(game.texts('**Set-up**')).toEqual([expect.stringMatching(/Bob.*CR1.*CR2/)]);
    },
  );

  test('count, edits too, before a deadline that has passed; and reading them again changes nothing', async () => {
    const rig = await startBlankBot();
    const game = await startKnownGame(rig);
    const { ann, bob } = game;
    const typo = ann.dm('1 stashun');
    await ann.waitFor(ann.dms, '⚠️');
    await rig.stop();
    ann.edit(typo, '1 station; ready');
    bob.dm('2 fighters');
    await rig.pass(2 * day);
    await rig.start();
    await rig.settle();
    const [posts, answers] = [game.texts(), [ann, bob].map(({ dms }) => textsIn(rig, dms))];
    expect(posts.at(-1)).toMatch(new RegExp(`I was offline.* <@${bob.id}>: it now closes`));
    expect(posts.at(-1)).not.toContain(ann.id);

    await rig.restart();
    await rig.settle();
    expect([game.texts(), [ann, bob].map(({ dms }) => textsIn(rig, dms))]).toEqual([posts, answers]);
    await rig.pass(12 * hour + minute);
    const [setUp] = game.texts('**Set-up**');
    expect(setUp.match(/(ST|FT)\d/g)!.sort()).toEqual(['FT1', 'FT2', 'ST1']);
  });

  test('are read as they were written, so that mending one does not make the next late', async () => {
    const rig = await startBlankBot();
    const { bob, thread } = await startKnownGame(rig);
    await rig.stop();
    const typo = bob.dm('1 stashun');
    rig.skip(minute);
    bob.dm('2 fighters');
    rig.skip(minute);
    bob.edit(typo, '1 station');
    await rig.start();
    await rig.settle();
    expect(textsIn(rig, bob.dms)).toEqual([
      expect.stringMatching(/2 fighters[^]*Saved/),
      expect.stringMatching(/1 station[^]*Saved/),
    ]);
    expect((await bob.command(thread, 'order')).fields[0].value).toContain('station');
  });

  test('resolve the turn with no grace period if they make everyone ready', async () => {
    const rig = await startBlankBot();
    const game = await startKnownGame(rig);
    await rig.stop();
    for (const player of game.players) player.dm('1 cruiser; ready');
    await rig.pass(2 * day);
    await rig.start();
    await rig.settle();
    expect([game.texts('**Set-up**').length, game.texts('offline').length]).toEqual([1, 0]);
  });

  test('are all read, however many pages of history they fill', async () => {
    const rig = await startBlankBot({ commandsPerMinute: 10 });
    const { bob } = await startKnownGame(rig);
    await rig.stop();
    bob.dm('1 station');
    for (let count = 0; count < 100; count++) bob.dm('?');
    await rig.start();
    await rig.settle();
    const answers = textsIn(rig, bob.dms);
    expect([answers.length, answers[0]]).toEqual([101, expect.stringContaining('1 station')]);
  });

  test('apply only to their own turn: an edit to an older one is handed back', async () => {
    const rig = await startBlankBot();
    const game = await startBattle(rig);
    const { ann, bob } = game;
    const old = bob.dm('ready');
    await bob.waitFor(bob.dms, 'You are ready');
    await game.orderInDms(ann, 'ready');
    await rig.settle();
    await rig.stop();
    bob.edit(old, 'pass; ready');
    await rig.start();
    const question = await bob.waitFor(bob.dms, 'the game has moved on');
    await game.orderInDms(ann, 'ready');
    await rig.settle();
    expect(game.texts('**Turn 2**')).toEqual([]);

    await bob.press(question, 'Use for this turn');
    await ann.waitFor(game.thread, '**Turn 2**');
  });

  test('hold up their own game for ten minutes if they cannot be fetched, and are handed back later', async () => {
    const rig = await startBlankBot();
    const [game, other] = [await startKnownGame(rig), await startKnownGame(rig)];
    await rig.stop();
    game.bob.dm('3 fighters');
    const fault = rig.sandbox.faults.add({
      ...historyOf(game.bob),
      failure: 'server-error',
      times: Infinity,
    });
    await rig.start();
    await other.allOrder('1 cruiser; ready');
    expect(other.texts('**Set-up**')).toHaveLength(1);

    expect((await game.bob.ask('1 station; ready')).content).toContain('You are ready');
    await game.orderInDms(game.ann, '1 cruiser; ready');
    await rig.pass(5 * minute);
    expect(game.texts('**Set-up**')).toEqual([]);
    await rig.pass(5 * minute);
    expect(game.texts('**Set-up**')).toHaveLength(1);

    fault.lift();
    await rig.pass(minute);
    expect(textsIn(rig, game.bob.dms).at(-1)).toMatch(/the game has moved on[^]*3 fighters/);
  });

  test('delay no other game while their request hangs', async () => {
    const rig = await startBlankBot();
    const [game, other] = [await startKnownGame(rig), await startKnownGame(rig)];
    await rig.stop();
    const hangs = game.players.map((player) =>
      rig.sandbox.faults.add({ ...historyOf(player), failure: 'hang' }),
    );
    await rig.start();
    await until(rig.sandbox, () => hangs.some(({ strikes }) => strikes > 0));
    for (const player of other.players) await other.orderInDms(player, '1 cruiser; ready');
    await other.ann.waitFor(other.thread, '**Set-up**');
    for (const hang of hangs) hang.lift();
    expect(rig.sandbox.faults.endHangs()).toBeGreaterThan(0);
  });
});

describe('nobody is counted absent', () => {
  const expectNoAbsence = (game) => expect(game.texts().join()).not.toMatch(/extra time|No orders came/);

  test.each([true, false])('while the gateway is silently dead (resumed: %s)', async (resumable) => {
    const rig = await startBlankBot();
    const game = await startKnownGame(rig);
    await game.orderInDms(game.ann, '1 station; ready');
    await rig.pass(day - minute);
    rig.sandbox.gateway.silence();
    game.bob.dm('2 cruisers; ready');
    await rig.pass(2 * minute);
    expectNoAbsence(game);

    await untilLogged(rig, 'Connected', () => rig.sandbox.gateway.drop({ resumable }));
    expect((await game.ann.waitFor(game.thread, '**Set-up**')).content).toMatch(/Bob.*CR1.*CR2/);
    expectNoAbsence(game);
  });

  test('before their direct messages have been read, although the gateway lives', async () => {
    const rig = await startBlankBot();
    const game = await startKnownGame(rig);
    await game.orderInDms(game.ann, '1 station; ready');
    vi.spyOn(rig.sandbox.gateway, 'dispatch').mockImplementationOnce(() => undefined);
    game.bob.dm('2 cruisers');
    await rig.pass(day + minute);
    expect(game.texts('**Set-up**')).toEqual([expect.stringMatching(/Bob.*CR1.*CR2/)]);
    expectNoAbsence(game);
  });

  test('if their direct messages cannot be read, which holds up none of their other games', async () => {
    const rig = await startBlankBot();
    const game = await startKnownGame(rig);
    const other = await startKnownGame(rig, { players: game.players, deadline: 'none' });
    rig.sandbox.faults.add({ ...historyOf(game.bob), failure: 'server-error', times: Infinity });
    await rig.pass(day + minute);
    await other.allOrder('1 cruiser; ready');
    expect(other.texts('**Set-up**')).toHaveLength(1);
    await rig.pass(11 * minute);
    expect(game.texts().at(-1)).toContain('I was offline');
    expectNoAbsence(game);

    await game.allOrder('1 cruiser');
    await rig.pass(12 * hour + minute);
    expect(game.texts('**Set-up**')).toHaveLength(1);
  });
});

describe('a deadline that nobody could meet gives a grace period', () => {
  test('when it fell while the gateway was down', async () => {
    const rig = await startBlankBot();
    const game = await startKnownGame(rig);
    let outage;
    await untilLogged(rig, 'Disconnected', () => (outage = rig.sandbox.faults.outage()));
    await rig.pass(3 * day);
    await untilLogged(rig, 'Connected', () => outage.lift());
    await heard(rig, game.ann);
    expect(game.texts().slice(3)).toEqual([expect.stringContaining('I was offline')]);
  });

  test('when it fell while the machine was asleep', async () => {
    const rig = await startBlankBot();
    const game = await startKnownGame(rig);
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(Date.now() + 3 * day);
    await rig.settle();
    expect(game.texts().slice(3)).toEqual([expect.stringContaining('I was offline')]);
  });

  test('in the servers of a shard that is down, while the others play on', async () => {
    const rig = await startBlankBot({ sandbox: { shards: 2 } });
    const { admin, gateway } = rig.sandbox;
    const gameOn = async (shard: number) => {
      let guild;
      do {
        await rig.pass(1);
        guild = admin.addGuild('Friends');
      } while (Number((BigInt(guild.id) >> 22n) % 2n) !== shard);
      const players = ['Ann', 'Bob'].map((name) => rig.person(name, { guild }));
      return startKnownGame(rig, { players, where: admin.addChannel(guild, 'games') });
    };
    const [reachable, cutOff] = [await gameOn(0), await gameOn(1)];
    let lift;
    await untilLogged(rig, 'Disconnected', () => (lift = gateway.bar(1)));
    await rig.pass(day + minute);
    expect(reachable.texts().at(-1)).toContain('extra time');
    expect(cutOff.texts()).toHaveLength(3);

    await untilLogged(rig, 'Connected', () => lift());
    await rig.settle();
    expect(cutOff.texts().at(-1)).toContain('I was offline');
  });
});
