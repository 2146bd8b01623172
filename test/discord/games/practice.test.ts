import { expect, test } from 'vitest';
import { startBot } from '../../support/bot.js';
import { gameOpenedBy } from '../../support/play.js';
import { buttonLabels } from '../../support/screen.js';

/** The text between the picture and the buttons. */
const footOf = ({ layout }) => layout[layout.findIndex(({ items }) => items) + 1].content;

async function startPractice(where: 'dms' | 'channel') {
  const rig = await startBot();
  const ann = rig.person('Ann');
  const place = where === 'dms' ? ann.dms : rig.sandbox.channel;
  const opened = await ann.press(await ann.command(place, 'help'), 'Practice game: Star Wars');
  return gameOpenedBy(rig, ann, opened, place);
}

test('the examples, written in direct messages, win the game, and its finale starts a skirmish', async () => {
  const game = await startPractice('dms');
  const { ann } = game;
  for (let prompt = await game.prompt(); prompt; prompt = await game.prompt()) {
    const [, example] = /^\*\*Or type:\*\* (.*)$/m.exec(prompt.content);
    expect((await ann.ask(example)).content).not.toContain('⚠️');
  }
  for (const number of [1, 2, 3, 4, 5, 6, 7]) expect(await game.text()).toContain(`Lesson ${number} of 7`);
  const finale = await game.verified();
  expect(finale.content).toMatch(/Winner: [●■] Ann\./);
  expect(buttonLabels(finale)).toEqual(['Skirmish against the computer', 'Practise again']);

  await ann.press(finale, 'Skirmish against the computer');
  expect((await game.next.prompt()).content).toContain('Set-up closes');
  await game.next.turn([ann, '2 cruisers']);
  expect(await game.next.text()).toContain('Easy bot');
  expect(await game.next.text()).not.toContain('Lesson');
});

test('the private view names each tap above the buttons, and lets the learner wander', async () => {
  const game = await startPractice('channel');
  const { ann } = game;
  const [, fleet] = /^\*\*Or with \/order:\*\* (.*); ready$/m.exec((await game.prompt()).content);
  await game.turn([ann, fleet]);
  const prompt = await game.turn([ann, 'pass']);
  const [, cell] = /My orders → (\w+) → Ready/.exec(prompt.content);

  const strayed = await ann.press(await ann.press(prompt, 'My orders'), 'Fleet');
  expect(footOf(strayed)).toContain(`**Lesson:** My orders → ${cell} → Ready`);
  const opened = await ann.press(prompt, 'My orders');
  expect(footOf(opened)).toMatch(RegExp(`Tap the cell where[^]*tap “${cell}”`));
  const done = await ann.press(opened, cell);
  expect(footOf(done)).toContain('finish with “Ready”');
  expect((await ann.press(done, 'Ready')).content).not.toContain('Lesson');
});
