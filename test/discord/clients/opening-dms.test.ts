// Discord limits, and may quarantine, a bot that opens direct channels that nobody asked for.
import { describe, expect, test } from 'vitest';
import { day, hour, minute } from '../../support/bot.js';
import { startBlankBot } from '../../support/faults.js';
import { startGame } from '../../support/play.js';
import { textsIn } from '../../support/screen.js';

const opening = { method: 'POST', path: '/users/@me/channels' };
const openings = ({ sandbox }) => sandbox.journal.requests.filter(({ path }) => path === opening.path);
const openedWith = (rig) => openings(rig).map(({ body }) => body.recipient_id);
const limit = ({ sandbox }) =>
  sandbox.faults.add({ ...opening, failure: 'refusal', reason: 'openingDmsTooFast', times: Infinity });

async function manyGames(rig, count) {
  const games = [];
  while (games.length < count) games.push(await startGame(rig));
  return games;
}

describe('a start', () => {
  test('opens no channel, and holds up no game, even while opening is refused', async () => {
    const rig = await startBlankBot();
    const [game] = await manyGames(rig, 13);
    limit(rig);
    await rig.restart();
    await game.turn([game.ann, '1 cruiser'], [game.bob, '1 cruiser']);
    expect(game.texts('**Set-up**')).toHaveLength(1);
    await rig.pass(23 * hour);
    expect(openings(rig)).toEqual([]);
  });

  test.each([
    ['a message', (bob) => bob.ask('?')],
    ['a command', (bob) => bob.command(bob.dms, 'games')],
  ])('reads a channel that %s has made known', async (_, makeKnown) => {
    const rig = await startBlankBot();
    const { bob } = await startGame(rig);
    await makeKnown(bob);
    await rig.stop();
    bob.dm('2 fighters');
    await rig.start();
    await rig.settle();
    expect(textsIn(rig, bob.dms).at(-1)).toMatch(/2 fighters[^]*Saved/);
    expect(openings(rig)).toEqual([]);
  });
});

describe('a first message, sent while the bot was away,', () => {
  async function missFirstMessage() {
    const rig = await startBlankBot();
    const game = await startGame(rig);
    await game.order(game.ann, '1 station; ready');
    await rig.stop();
    game.bob.dm('2 fighters');
    await rig.start();
    await rig.settle();
    return { rig, game, bob: game.bob };
  }

  test('is read before the next one', async () => {
    const { rig, game, bob } = await missFirstMessage();
    bob.dm('ready');
    await bob.waitFor(game.thread, /Set-up[^]*Bob.*FT1.*FT2/);
    expect(openings(rig)).toEqual([]);
  });

  test('is read before its sender is counted silent, and no other channel is opened', async () => {
    const { rig, game, bob } = await missFirstMessage();
    await rig.pass(day + minute);
    expect(game.texts('**Set-up**')).toEqual([expect.stringMatching(/Bob.*FT1.*FT2/)]);
    expect(game.texts('extra time')).toEqual([]);
    expect(openedWith(rig)).toEqual([bob.id]);
  });

  test('is read before a forced turn gives its sender the default', async () => {
    const rig = await startBlankBot();
    const host = rig.person('Cyd');
    const game = await startGame(rig, {
      players: [host, rig.person('Ann'), rig.person('Bob')],
      referee: true,
    });
    await rig.stop();
    game.players[2].dm('2 fighters');
    await rig.start();
    await host.command(game.thread, 'game force');
    await rig.pass(hour);
    expect(game.texts('**Set-up**')).toEqual([expect.stringMatching(/Bob.*FT1.*FT2/)]);
  });

  test('that cannot be reached earns one grace period, and then the game goes on', async () => {
    const { rig, game } = await missFirstMessage();
    limit(rig);
    await rig.pass(day + minute);
    await rig.pass(11 * minute);
    expect(game.texts().at(-1)).toContain('I was offline');
    await rig.pass(12 * hour + minute);
    await rig.pass(11 * minute);
    expect(game.texts().at(-1)).toContain('extra time');
  });
});

describe('when many players are silent at once', () => {
  test('their channels are opened five a minute, and once', async () => {
    const rig = await startBlankBot();
    const games = await manyGames(rig, 7);
    const counts = [];
    for (const wait of [day + minute, minute, minute, day]) {
      await rig.pass(wait);
      counts.push(openings(rig).length);
    }
    expect(counts).toEqual([5, 10, 14, 14]);
    expect(games.map((game) => game.texts('extra time').length)).toEqual(games.map(() => 1));
  });

  test('a refusal stops every opening, and the games go on without', async () => {
    const rig = await startBlankBot();
    const games = await manyGames(rig, 7);
    limit(rig);
    await rig.pass(day + minute);
    for (let waited = 0; waited <= 10 * minute; waited += minute / 2) await rig.pass(minute / 2);
    // After 0, 1, 3 and 7 minutes.
    expect(openings(rig)).toHaveLength(4);
    expect(games.map((game) => game.texts().at(-1))).toEqual(
      games.map(() => expect.stringContaining('extra time')),
    );
  });
});

test('a warning for a host waits until a channel may be opened', async () => {
  const rig = await startBlankBot();
  const games = await manyGames(rig, 3);
  const fault = limit(rig);
  for (const game of games) rig.sandbox.admin.deleteThread(game.thread);
  await games[0].bob.command(rig.sandbox.channel, 'games');
  await rig.pass(minute / 2);
  expect(openings(rig)).toHaveLength(1);
  fault.lift();
  await rig.pass(minute);
  for (const { ann } of games) expect(textsIn(rig, ann.dms)).toEqual([expect.stringContaining('deleted')]);
});

test('a draw offer that lapses opens no channel, as silence costs nobody anything', async () => {
  const rig = await startBlankBot();
  const game = await startGame(rig, { deadline: '7 days' });
  await rig.restart();
  await game.ann.command(game.thread, 'game draw');
  await rig.pass(3 * day);
  expect([game.texts('draw').length, openings(rig)]).toEqual([2, []]);
});

test('a person whose channel Discord will not open does not keep the others shut', async () => {
  const rig = await startBlankBot();
  const { ann, bob } = await startGame(rig);
  const when = ({ body }) => body.recipient_id === ann.id;
  rig.sandbox.faults.add({ ...opening, when, failure: 'refusal', times: Infinity });
  await rig.pass(day + minute);
  await rig.pass(minute);
  expect(openedWith(rig)).toEqual([ann.id, bob.id]);
});
