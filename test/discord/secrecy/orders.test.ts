import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { commands } from '../../../src/discord/commands/index.js';
import { readAction } from '../../../src/discord/layout/action.js';
import { hour, startBot } from '../../support/bot.js';
import { buttonsOf, optionsOf } from '../../support/person.js';
import { startGame } from '../../support/play.js';

const games = [
  {
    name: 'Star Wars',
    options: { preset: 'skirmish', rules: 'cruiser range: 20' },
    opening: '1 station, 2 cruisers; ready',
    secrets: [['CR1 fire F6x3', 'build fighter at ST1', 'CR9 nowhere', 'ready'], ['pass; ready']],
  },
  {
    name: 'the race',
    options: { game: 'race', preset: 'energy' },
    opening: 'rest',
    secrets: [['burst, rest, always rest'], ['rest']],
  },
];

/** These would end the turn or the game, so they come last or not at all. */
const disturbing = ['game new', 'game force', 'game undo', 'game replace', 'game abort'];
const untouched = ['resign', 'abort', 'forget', 'practice', 'rematch', 'sequel', 'vote'];

/** Presses what a message offers, and what that offers in turn: each kind of button or menu up to twice. */
async function explore(rig, person, message, uses: Map<string, number>) {
  if (message.kind !== 'message') return;
  const buttons = buttonsOf(message).map(({ custom_id: id, label }) => ({ id, label, how: 'press' }));
  const options = optionsOf(message).map(({ customId: id, label }) => ({ id, label, how: 'choose' }));
  for (const { id, label, how } of [...buttons, ...options]) {
    const { verb } = readAction(id!)!;
    const used = uses.get(verb) ?? 0;
    if (untouched.includes(verb) || used === 2) continue;
    uses.set(verb, used + 1);
    const answer = await person[how](message, label, { stale: true });
    await rig.settle();
    await explore(rig, person, answer, uses);
  }
}

/** Without the ids and times that differ between any two runs. */
function sightsOf(person, everyone) {
  const sights = person.everSaw().map((sight) => {
    const attachments = sight.attachments?.map(({ bytes, ...file }) => ({
      ...file,
      bytes: createHash('sha256').update(bytes).digest('base64'),
    }));
    return JSON.stringify({ ...sight, attachments })
      .replace(/\d{17,}/g, (id) => everyone.find((one) => one.id === id)?.name ?? 'id')
      .replace(/\d{10,13}/g, 'time');
  });
  return [...new Set(sights)].sort();
}

/** Bob orders in secret. Dee never does, so the turn stays open until the game is called off. */
async function play({ options, opening }, secret: readonly string[]) {
  const rig = await startBot();
  const players = ['Ann', 'Bob', 'Dee'].map((name) => rig.person(name));
  const [moderator, substitute] = [rig.person('Mod', { moderator: true }), rig.person('Sub')];
  const game = await startGame(rig, { players, ...options });
  const { ann: host, bob, thread } = game;
  for (const player of players) {
    await game.orderInDms(player, opening);
    await rig.settle();
  }
  const post = await host.waitFor(thread, 'Waiting for');
  for (const text of secret) await bob.ask(text);
  await rig.settle();

  const run = async (person, name, given = {}) => {
    const answer = await person.command(thread, name, given);
    await rig.settle();
    return answer;
  };
  for (const person of [host, moderator]) {
    const uses = new Map();
    await explore(rig, person, post, uses);
    for (const command of commands.filter(({ name }) => !disturbing.includes(name))) {
      const required = command.options.filter((option) => option.required);
      const given = required.map(({ name, type }) => [name, type === 'person' ? bob : 'Bob']);
      await explore(rig, person, await run(person, command.name, Object.fromEntries(given)), uses);
    }
    await person.autocomplete(thread, 'game replace', 'player');
    await person.autocomplete(thread, 'order', 'game');
  }
  await rig.pass(20 * hour);
  await run(moderator, 'game replace', { player: 'Bob', with: substitute });
  await run(substitute, 'order');
  await substitute.press(await run(substitute, 'status'), 'My orders');
  await moderator.press(await run(moderator, 'game abort'), 'Call it off');
  await rig.settle();
  await run(host, 'game export');
  expect(game.texts('seed was')).toHaveLength(1);

  const everyone = [...players, moderator, substitute];
  await rig.stop();
  return Object.fromEntries(everyone.map((person) => [person.name, sightsOf(person, everyone)]));
}

test.each(games)('in $name, all that the others see is the same whatever a player orders', async (game) => {
  const { Bob: own, ...others } = await play(game, game.secrets[0]);
  const { Bob: ownAgain, ...othersAgain } = await play(game, game.secrets[1]);
  expect(own).not.toEqual(ownAgain);
  expect(others).toEqual(othersAgain);
});
