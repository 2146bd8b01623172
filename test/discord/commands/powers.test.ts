import { expect, test } from 'vitest';
import { day, hour, startBot } from '../../support/bot.js';
import { openGame, startGame } from '../../support/play.js';
import { buttonLabels, everRead, expectPicture, mention } from '../../support/screen.js';

/** A race at round 2, which Ann hosts and plays against Bob. */
async function startRace(more = {}) {
  const rig = await startBot();
  const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
  const match = await startGame(rig, {
    players: [ann, bob],
    game: 'race',
    preset: 'energy',
    rules: 'sectors: none',
    ...more,
  });
  await match.turn([ann, 'rest'], [bob, 'rest']);
  const use = async (person, power, options = {}) =>
    (await person.command(match.thread, `game ${power}`, options)).content;
  return { rig, ann, bob, match, use };
}

test('the host pauses, resumes and extends, and the thread is told of each', async () => {
  const { rig, ann, bob, match, use } = await startRace();
  for (const power of ['force', 'undo', 'abort'])
    expect(await use(bob, power)).toContain(`Only the host, Ann, or a moderator`);

  await use(ann, 'pause');
  expect((await match.latest()).content).toContain(`Ann paused the game,`);
  expect(await use(bob, 'resume')).toContain('Ask whoever paused the game');
  await rig.pass(7 * day);
  expect((await bob.command(match.thread, 'status')).content).toContain(
    'The game is paused, at the latest until',
  );
  await bob.press(await bob.waitFor(match.thread, 'paused the game,'), 'Resume');
  expect(await match.text()).toContain(`${mention(bob)} resumed the game.`);

  const closes = async () => Number(/closes <t:(\d+)/.exec((await match.prompt()).content)[1]);
  const before = await closes();
  expect(await use(ann, 'extend', { by: 'a bit' })).toContain('I cannot read “a bit”');
  await ann.command(ann.dms, 'game extend', { by: '6h' });
  expect((await match.latest()).content).toMatch(/extended the turn.* holidays: 6 days and 18 hours/);
  expect(await closes()).toBe(before + (6 * hour) / 1000);
});

test('in a paused game, the last player to order is not told that the turn is being played', async () => {
  const { ann, bob, match, use } = await startRace();
  await use(ann, 'pause');
  await match.order(ann, 'rest');
  expect((await match.order(bob, 'rest')).content).toMatch(/You can change your orders[^]*is paused/);
});

test('a playing host needs consent to force a turn, which can be declined or given', async () => {
  const { rig, ann, bob, match, use } = await startRace();
  expect(await use(ann, 'force')).toContain('Waiting for the other players to agree');
  const first = await match.latest();
  expect(first.pinged).toEqual([bob.id]);
  expect(buttonLabels(first)).toEqual(['Agree', 'Decline']);
  expect((await ann.command(match.thread, 'status')).content).toContain(`Yet to answer: Bob`);
  expect((await rig.person('Cy').press(first, 'Agree')).content).toContain('not playing');
  await bob.press(first, 'Decline');
  expect((await match.latest()).content).toContain('does not agree to close this turn now');

  await use(ann, 'force');
  const second = await match.latest();
  expect((await bob.press(first, 'Agree', { stale: true })).content).toBe('That vote has closed.');
  await bob.press(second, 'Agree');
  expect((await match.prompt()).content).toContain('Round 3 closes');
});

test('an undo replays the last turn, and the game still verifies', async () => {
  const { ann, bob, match, use } = await startRace();
  const undone = await match.prompt();
  await use(ann, 'undo');
  await bob.press(await match.latest(), 'Agree');
  expect(await match.text()).toContain('decided to go back and replay Round 1.');
  expect((await match.prompt()).content).toContain('Round 1 closes');
  expect((await ann.press(undone, /^Burst/, { stale: true })).content).toContain('earlier turn');

  await match.turn([ann, 'burst'], [bob, 'rest']);
  expect((await ann.command(match.thread, 'history')).content).toContain('Ann: burst');
  await use(ann, 'draw');
  await bob.press(await match.latest(), 'Agree');
  expect((await match.verified()).content).toMatch(/draw/i);
});

test('a moderator replaces a player at once, and the substitute sees none of their orders', async () => {
  const { rig, ann, bob, match, use } = await startRace();
  const [moderator, cy] = [rig.person('Mod', { moderator: true }), rig.person('Cy')];
  await match.order(bob, 'brake x3');
  const players = await moderator.autocomplete(rig.sandbox.channel, 'game replace', 'player');
  expect(players.map(({ value }) => value)).toEqual(['Ann', 'Bob']);
  expect(await use(moderator, 'replace', { player: 'Bob', with: rig.sandbox.world.bot })).toContain(
    'A bot cannot',
  );

  await moderator.command(rig.sandbox.channel, 'game replace', { player: 'Bob', with: cy });
  expect(await match.text()).toContain(`give Bob's seat to ${mention(cy)}`);
  expect((await cy.press(await match.prompt(), 'My orders')).content).toContain('You have no orders yet.');
  expect(await expectPicture(await match.prompt(), 'board.png')).toContain('Cy');
  expect(everRead(cy)).not.toContain('Then: brake');
  expect((await match.order(bob, 'rest')).content).toContain('You are not playing');

  expect((await ann.command(match.thread, 'history')).content).toContain('Cy: rest');

  await use(moderator, 'replace', { player: 'Cy' });
  expect((await match.turn([ann, 'rest'])).pinged).toEqual([ann.id]);
});

test('an abort is confirmed first, and with no deadline two weeks of silence are consent', async () => {
  const { rig, ann, match, use } = await startRace({ deadline: 'none' });
  const question = await ann.command(match.thread, 'game abort');
  expect(question.content).toBe('Call off Auto racing #1? This cannot be taken back.');
  await ann.press(question, 'Call it off');
  await rig.pass(14 * day);
  expect((await match.verified()).content).toContain('with no winner');
  expect(await use(ann, 'abort')).toContain('This game is over.');
});

test('a host who resigns passes the hosting on', async () => {
  const { ann, bob, match } = await startRace();
  await ann.press(await ann.command(ann.dms, 'game resign'), 'Resign');
  expect(await match.text()).toMatch(RegExp(`Ann resigns[^]*${mention(bob)} is now the host`));
  expect((await match.prompt()).content).not.toContain(mention(ann));
});

test('an open vote shows under the turn and in /games, and its buttons go when it ends', async () => {
  const { rig, ann, bob, match, use } = await startRace();
  await use(ann, 'undo');
  const asked = await match.latest();
  await use(ann, 'draw');
  const offered = await match.latest();
  const open = 'Open vote: go back and replay Round 1.\n🗳️ Open vote: end the game in a draw.';
  expect((await match.prompt()).content).toContain(open);
  const games = await bob.command(bob.dms, 'games');
  expect(games.content).toContain(open);

  const votes = await bob.press(games, 'Vote: Auto racing #1');
  expect(buttonLabels(votes)).toEqual(['1: Agree', '1: Decline', '2: Agree', '2: Decline']);
  await bob.press(votes, '2: Decline');
  await rig.settle();
  expect([asked, offered].map((notice) => buttonLabels(bob.current(notice)))).toEqual([
    ['Agree', 'Decline'],
    [],
  ]);
  expect(bob.current(offered).content).toBe(offered.content);

  await rig.restart();
  await match.turn([ann, 'rest'], [bob, 'rest']);
  expect(await match.text()).toContain('so the vote to go back and replay Round 1 is off.');
  expect(buttonLabels(bob.current(asked))).toEqual([]);
  expect((await match.prompt()).content).not.toContain('Open vote');
});

test('an undo during a pause posts its board, and orders are taken', async () => {
  const { ann, bob, match, use } = await startRace();
  await use(ann, 'pause');
  await use(ann, 'undo');
  await bob.press(await match.latest(), 'Agree');
  await expectPicture(await match.latest(), 'board.png');
  expect((await bob.ask('burst')).content).toMatch(/Round 1[^]*You are ready/);
});

test("deleting one's data freezes neither a lobby nor a turn's post", async () => {
  const rig = await startBot();
  const players = ['Ann', 'Bob', 'Cyril'].map((name) => rig.person(name));
  const [ann, bob, cyril] = players;
  const [match, lobby] = [await startGame(rig, { players, game: 'race' }), await openGame(rig, { players })];
  const before = await match.turn(...players.map((player) => [player, 'roll']));
  const question = await cyril.press(await cyril.command(cyril.dms, 'settings'), 'Delete my data');
  await cyril.press(question, 'Delete it all');

  expect((await lobby.lobby()).content).toContain('Players: 2');
  await match.order(ann, 'roll');
  const after = await match.prompt();
  expect([after.id, after.content.split('Round 2 closes')[0]]).toEqual([
    before.id,
    before.content.split('Round 2 closes')[0],
  ]);
  expect(after.content).toContain(`Waiting for ${mention(bob)}\n✅ Ready: Ann`);
  expect(JSON.stringify(rig.store.$client.prepare('SELECT * FROM games').all())).not.toContain('Cyril');
  await match.turn([bob, 'roll']);
  expect(buttonLabels(bob.current(before))).toEqual([]);
});

test('a substitute who is voted in is on the first board that asks for their orders', async () => {
  const { rig, ann, bob, match, use } = await startRace();
  const cy = rig.person('Cy');
  await use(ann, 'replace', { player: 'Bob', with: cy });
  await bob.press(await match.latest(), 'Agree');
  const prompt = await match.prompt();
  expect(prompt.pinged).toContain(cy.id);
  expect(await expectPicture(prompt, 'board.png')).toMatch(/^(?![^]*Bob)[^]*Cy/);
});
