// Who is pinged, and who is only named. Every test of the bot also checks that no mention is left unresolved.
import { describe, expect, test } from 'vitest';
import { day } from '../../support/bot.js';
import { startBlankBot } from '../../support/faults.js';
import { openGame, startBattle, startGame } from '../../support/play.js';
import { mention } from '../../support/screen.js';

describe('where no ping is meant, a name is printed', () => {
  test('in a lobby, its opening and /status, for a host who does not play too', async () => {
    const rig = await startBlankBot();
    const [cyd, ann] = [rig.person('Cyd'), rig.person('*Ann*')];
    const game = await openGame(rig, { players: [cyd, ann], referee: true });
    for (const shown of [await game.lobby(), await ann.command(ann.dms, 'status')])
      expect(shown.content).toMatch(/Host: Cyd\n[^]*• \\\*Ann\\\*\n/);
    expect(ann.current(game.thread).content).toContain('Host: Cyd');
    expect((await ann.press(await game.lobby(), 'Start')).content).toContain('Cyd');
  });

  test('in /standings, as the person was last seen in that server', async () => {
    const rig = await startBlankBot();
    const game = await startBattle(rig);
    for (let turn = 1; turn < 3; turn++) await game.allOrder();
    await game.bob.press(await game.bob.command(game.thread, 'game resign'), 'Resign');
    await rig.settle();
    Object.assign(rig.sandbox.world.user(game.bob), { name: 'Rob' });
    await game.bob.command(game.thread, 'games');
    const elsewhere = rig.sandbox.admin.addGuild('Work');
    rig.sandbox.admin.join(game.bob, elsewhere);
    Object.assign(rig.sandbox.world.user(game.bob), { name: 'Robert' });
    await game.bob.command(rig.sandbox.admin.addChannel(elsewhere, 'games'), 'games');
    expect((await game.ann.command(game.thread, 'standings')).content).toMatch(/Ann\b.*\n.*Rob\b/);
  });

  test('in a notice, for a moderator, and for a substitute who has never used the bot', async () => {
    const rig = await startBlankBot();
    const game = await startBattle(rig);
    await rig.person('Mod', { moderator: true }).command(game.thread, 'game extend');
    expect((await game.latest()).content).toMatch(/^Mod /);
    await game.ann.command(game.thread, 'game replace', { player: 'Bob', with: rig.person('Dee') });
    expect((await game.ann.command(game.ann.dms, 'status')).content).toContain('Dee');
  });

  test('as the game has it, which tells namesakes apart', async () => {
    const rig = await startBlankBot();
    const game = await startGame(rig, { players: [rig.person('Sam'), rig.person('Sam')] });
    await game.order(game.bob, '1 cruiser; ready');
    expect((await game.ann.command(game.thread, 'status')).content).toMatch(/for Sam\n✅ Ready: Sam \(2/);
  });
});

test('an edited prompt still lists those whom it waits for', async () => {
  const rig = await startBlankBot();
  const game = await startGame(rig);
  const { ann, bob } = game;
  await game.order(ann, '1 cruiser; ready');
  expect(await game.prompt()).toMatchObject({
    content: expect.stringContaining(`Waiting for ${mention(bob)}\n✅ Ready: Ann`),
    mentioned: [bob.id],
    pinged: [ann.id, bob.id],
  });
});

describe('the host, who is no member of the thread, is notified', () => {
  const toHost = async (game) =>
    (await game.posts())
      .filter(({ notified }) => notified.includes(game.host.id))
      .map(({ content }) => content);

  test('when the lobby can start, and when it is full', async () => {
    const rig = await startBlankBot();
    const game = await openGame(rig, { players: [rig.person('Ann')], game: 'race' });
    expect(await toHost(game)).toEqual([]);
    for (let count = 2; count <= 12; count++) await game.join(rig.person(`Driver ${count}`));
    expect(await toHost(game)).toEqual([
      expect.stringContaining(`${mention(game.host)}, there are enough players`),
      expect.stringContaining(`${mention(game.host)}, the lobby is full`),
    ]);
  });

  test('once the last kept seat is taken', async () => {
    const rig = await startBlankBot();
    const [ann, bob, cyd] = ['Ann', 'Bob', 'Cyd'].map((name) => rig.person(name));
    const game = await openGame(rig, { players: [ann], game: 'race' });
    for (const guest of [bob, cyd]) await ann.command(game.thread, 'game reserve', { for: guest });
    expect(await toHost(await game.join(bob))).toEqual([]);
    expect(await toHost(await game.join(cyd))).toEqual([expect.stringContaining('enough players')]);
  });

  test('once the last guest has declined', async () => {
    const rig = await startBlankBot();
    const [ann, bob, cyd] = ['Ann', 'Bob', 'Cyd'].map((name) => rig.person(name));
    const game = await openGame(rig, { players: [ann], game: 'race' });
    await ann.command(game.thread, 'game reserve', { for: cyd });
    await game.join(bob);
    await cyd.press(await game.lobby(), 'Leave');
    expect(await toHost(game)).toEqual([expect.stringContaining('enough players')]);
  });

  test('but not over and over by someone who comes and goes', async () => {
    const rig = await startBlankBot();
    const game = await openGame(rig);
    const comeAndGo = async () => {
      await game.bob.press(await game.lobby(), 'Leave');
      await game.bob.press(await game.lobby(), 'Join');
    };
    for (let count = 0; count < 6; count++) await comeAndGo();
    expect((await toHost(game)).length).toBe(5);
    await rig.pass(day);
    await comeAndGo();
    expect((await toHost(game)).length).toBe(6);
  });
});

test('the end of a game pings its players, on the message with the result', async () => {
  const rig = await startBlankBot();
  const game = await startBattle(rig);
  await game.bob.press(await game.bob.command(game.thread, 'game resign'), 'Resign');
  expect(await game.latest()).toMatchObject({
    content: expect.stringContaining('Winner: ● Ann'),
    pinged: [game.ann.id, game.bob.id],
  });
});
