import { expect, test } from 'vitest';
import { day, hour, startBot } from '../../support/bot.js';
import { startGame } from '../../support/play.js';
import { buttonLabels, everRead, mention } from '../../support/screen.js';

/** A race at round 2, which Ann hosts and plays against Bob. */
async function startRace() {
  const rig = await startBot();
  const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
  const match = await startGame(rig, {
    players: [ann, bob],
    game: 'race',
    preset: 'energy',
    rules: 'sectors: none',
  });
  await match.turn([ann, 'rest'], [bob, 'rest']);
  const use = async (person, power, options = {}) =>
    (await person.command(match.thread, `game ${power}`, options)).content;
  return { rig, ann, bob, match, use };
}

test('the host pauses, resumes and extends, and the thread is told of each', async () => {
  const { rig, ann, bob, match, use } = await startRace();
  for (const power of ['pause', 'extend', 'force', 'undo', 'abort'])
    expect(await use(bob, power)).toContain(`Only the host, ${mention(ann)}, or a moderator`);

  await use(ann, 'pause');
  expect((await match.latest()).content).toContain(`${mention(ann)} paused the game.`);
  expect(await use(bob, 'resume')).toContain('The host paused this game.');
  await rig.pass(7 * day);
  expect((await bob.command(match.thread, 'status')).content).toContain('The game is paused.');
  await bob.press(await bob.waitFor(match.thread, 'paused the game'), 'Resume');
  expect(await match.text()).toContain(`${mention(bob)} resumed the game.`);

  const closes = async () => Number(/closes <t:(\d+)/.exec((await match.prompt()).content)[1]);
  const before = await closes();
  expect(await use(ann, 'extend', { by: 'a bit' })).toContain('I cannot read “a bit”');
  await ann.command(ann.dms, 'game extend', { by: '6h' });
  expect((await match.latest()).content).toContain('extended the turn');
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
  expect((await ann.command(match.thread, 'status')).content).toContain(`Yet to answer: ${mention(bob)}`);
  expect((await rig.person('Cy').press(first, 'Agree')).content).toContain('not playing');
  await bob.press(first, 'Decline');
  expect((await match.latest()).content).toContain('does not agree to close this turn now');

  await use(ann, 'force');
  const second = await match.latest();
  expect((await bob.press(first, 'Agree')).content).toBe('That vote has closed.');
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
  expect(everRead(cy)).not.toContain('Then: brake');
  expect((await match.order(bob, 'rest')).content).toContain('You are not playing');

  await use(moderator, 'replace', { player: 'Bob' });
  expect((await match.turn([ann, 'rest'])).pinged).toEqual([ann.id]);
});

test('an abort is confirmed first, and two days of silence are consent', async () => {
  const { rig, ann, match, use } = await startRace();
  await use(ann, 'pause');
  const question = await ann.command(match.thread, 'game abort');
  expect(question.content).toBe('Call off Auto racing #1? This cannot be taken back.');
  await ann.press(question, 'Call it off');
  await rig.pass(2 * day);
  expect((await match.verified()).content).toContain('with no winner');
  expect(await use(ann, 'abort')).toContain('This game is over.');
});

test('a host who resigns passes the hosting on', async () => {
  const { ann, bob, match } = await startRace();
  await ann.press(await ann.command(ann.dms, 'game resign'), 'Resign');
  expect(await match.text()).toMatch(RegExp(`Ann resigns[^]*${mention(bob)} is now the host`));
  expect((await match.prompt()).content).not.toContain(mention(ann));
});
