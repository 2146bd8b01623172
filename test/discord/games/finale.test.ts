import { expect, test } from 'vitest';
import type { End } from '../../../src/engine/rules.js';
import { done, updateMatch, type WritableMatch } from '../../../src/table/match.js';
import { endEarly } from '../../../src/table/results/finish.js';
import { startBot, type Rig } from '../../support/bot.js';
import { library } from '../../support/library.js';
import { startBattle, startDuel, startGame, type DiscordGame } from '../../support/play.js';
import { mention } from '../../support/screen.js';

const file = { filename: 'oval.yaml', bytes: Buffer.from('name: Oval\nlength: 24') };
const sprint = { game: 'race', preset: 'sprint', rules: 'laps: 1', file };
const tidy = (text: string) => text.replace(/ +/g, ' ');

/** Brings about what would take a vote, or days of silence. */
async function change(rig: Rig, { id }: DiscordGame, act: (match: WritableMatch) => unknown) {
  await rig.settle();
  const table = {
    ...library,
    store: rig.store,
    now: rig.now,
    newSeed: () => 'unused',
    changed: () => undefined,
  };
  updateMatch(table, id, (match) => {
    act(match);
    return done;
  });
  await rig.restart();
}

const end = (rig: Rig, game: DiscordGame, how: End) => change(rig, game, (match) => endEarly(match, how));

test('an agreed draw is a shared first place, whoever was ahead', async () => {
  const rig = await startBot();
  const game = await startGame(rig, sprint);
  await game.allOrder('roll');
  await end(rig, game, 'draw');
  const text = tidy((await game.verified()).content);
  expect(text).toContain('\\[A\\] Ann and \\[B\\] Bob have agreed to a draw.');
  expect(text).toContain('1 A Ann 0\n1 B Bob 0\n');
  expect(text).not.toMatch(/^2 /m);
});

test.each([0, 1])('driver %i, who resigned, is last however the car does', async (quitter) => {
  const rig = await startBot();
  const game = await startGame(rig, sprint);
  const [gone, stayer] = quitter === 0 ? ['Ann', 'Bob'] : ['Bob', 'Ann'];
  await change(rig, game, ({ players }) => (players[quitter].resigned = true));
  const { content } = await game.handOver(game.players[1 - quitter]);
  expect(content).toMatch(RegExp(`Winner: \\S+ ${stayer}\\. \\S+ ${gone} has left the game`));
  // Once under the last round, and once in the finale.
  expect(
    tidy(await game.text()).split(`1 ${stayer[0]} ${stayer} 10\n2 ${gone[0]} ${gone} left\n`),
  ).toHaveLength(2);
});

test('a fleet whose player has gone is not called the winner in any post', async () => {
  const rig = await startBot();
  const game = await startBattle(rig, { rules: 'size: 12; zones: A3:L5, A7:L9; classes.cruiser.shields: 0' });
  await game.order(game.bob, 'CR1 fire E5; ready');
  await change(rig, game, ({ players }) => (players[1].absences = 3));
  await game.turn([game.ann, 'pass']);
  const { content } = await game.verified();
  expect(content).toContain('Winner: ● Ann. ■ Bob has left the game.');
  expect(content).toMatch(/1\\?\. ● Ann:.*destroyed in turn 1\n.*2\\?\. ■ Bob:.*left the game/);
  expect(await game.text()).not.toContain('Bob is the last player left');
  const pictures = (await game.posts()).flatMap(({ attachments }) => attachments);
  expect(pictures.map(({ description }) => description).join()).not.toContain('Winner: ■ Bob');
});

test('a championship that is called off crowns nobody', async () => {
  const rig = await startBot();
  const first = await startGame(rig, { ...sprint, rules: 'laps: 1; championship: speedway, meadow' });
  await first.handOver(first.ann, first.bob);
  await end(rig, first.next, 'abort');
  const { content } = await first.next.verified();
  expect(content).toContain('The game was stopped, with no winner.');
  expect(content).toContain('Championship after 1 race');
  expect(content).not.toMatch(/Champion:|final tables/);
});

test('a player who can only pass is not waited for, and is told why if they order', async () => {
  const rig = await startBot();
  const game = await startDuel(rig, { rules: 'size: 12; zones: A3:L5, A7:L9; budget: 400' });
  const prompt = await game.turn([game.ann, '2 cruisers'], [game.bob, 'cruiser']);
  expect(prompt.content).not.toContain(mention(game.ann));
  expect(prompt.pinged).toEqual([game.bob.id]);
  expect((await game.ann.press(prompt, 'My orders')).content).not.toContain('no orders yet');
  await game.ann.dm('pass');
  await game.ann.waitFor(game.ann.dms, 'the turn does not wait for you');
  expect((await game.turn([game.bob, 'pass'])).content).toContain('Turn 2');
});

test("a race's last board lists a driver who resigned last, as the finale does", async () => {
  const rig = await startBot();
  const players = ['Ann', 'Bob', 'Cy'].map((name) => rig.person(name));
  const [ann, bob, cy] = players;
  const match = await startGame(rig, { players, game: 'race', preset: 'sprint' });
  await bob.press(await bob.command(match.thread, 'game resign'), 'Resign');
  expect((await match.handOver(ann, cy)).content).toMatch(/3 B Bob +left/);
  const boards = (await match.posts()).flatMap(({ attachments }) => attachments);
  expect(boards.findLast(({ filename }) => filename === 'board.png').description).toContain(
    '1. [A] Ann: finished. 2. [C] Cy: finished. [B] Bob: retired.',
  );
});
