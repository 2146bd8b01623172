// The private view: what stands beside its buttons, and what a slip of the thumb does.
import { expect, test } from 'vitest';
import { startBot } from '../../support/bot.js';
import { blankRenderer, startBlankBot } from '../../support/faults.js';
import { buttonsOf } from '../../support/person.js';
import { startDuel, startGame } from '../../support/play.js';
import { buttonLabels, expectPicture } from '../../support/screen.js';

const green = 3;
/** The text below the picture. */
const footOf = ({ layout }) => layout[layout.findIndex(({ items }) => items) + 1].content;
const styleOf = (message, label: string) => buttonsOf(message).find((one) => one.label === label)?.style;

async function startWithTwoCruisers(rig?) {
  const match = await startDuel(rig ?? (await startBot()));
  await match.turn([match.ann, 'cruiser E5 F5'], [match.bob, 'cruiser E7']);
  return match;
}

test('a double tap, or a tap on an old screen, orders only the ship that the screen named', async () => {
  const match = await startWithTwoCruisers();
  const { ann } = match;
  const twice = async (screen, label) => {
    const first = await ann.press(screen, label, { stale: true });
    expect((await ann.press(screen, label, { stale: true })).content).toBe(first.content);
    return first;
  };
  const pad = await ann.press(await match.prompt(), 'My orders');
  const next = await twice(await twice(pad, 'E6'), 'CR1 E7');
  expect(next.content).toMatch(/\*\*CR1\*\* E5→E6, fires [^]*holding still: CR2[^]*CR2 \(2\/2\)/);
  expect((await ann.press(pad, 'D6', { stale: true })).content).toMatch(/E5→D6[^]*holding still: CR2/);
});

test('a tap too many leaves a full salvo as it is', async () => {
  const match = await startWithTwoCruisers();
  const { ann } = match;
  let pad = await ann.press(await match.prompt(), 'My orders');
  for (const label of ['E5', 'By cell…', 'E7']) pad = await ann.press(pad, label);
  const full = await ann.press(pad, 'E7 +2');
  expect((await ann.press(pad, 'D7', { stale: true })).content).toContain('no longer open');
  expect((await ann.press(full, 'Fleet')).content).toContain('fires E7×3');
});

test('Undo is offered under a full pad', async () => {
  const match = await startWithTwoCruisers();
  let pad = await match.order(match.ann, 'CR1 fire E7');
  for (const label of ['CR1', 'Fire…', 'By cell…', 'Reset']) pad = await match.ann.press(pad, label);
  expect((await match.ann.press(pad, 'Undo')).content).toContain('fires E7');
});

test('Ready, tapped before a refusal is on the screen, neither hides it nor confirms', async () => {
  let drawn = Promise.resolve();
  const rig = await startBot({ renderer: { ...blankRenderer, png: () => drawn.then(blankRenderer.png) } });
  const match = await startWithTwoCruisers(rig);
  const { ann } = match;
  const clean = await match.order(ann, 'CR1 E6');
  const form = await ann.press(clean, 'Edit');
  let finishDrawing;
  drawn = new Promise((resolve) => (finishDrawing = resolve));
  const submitted = ann.submit(form, 'CR1 D6\nCR2 fire A12');
  await ann.press(clean, 'Ready', { unanswered: true });
  finishDrawing();
  await submitted;
  await ann.waitFor(match.thread, 'not ready yet');
  expect(ann.sees(match.thread).at(-1).content).toMatch(/⚠️.*A12/);
  expect((await ann.press(ann.current(clean), 'Ready')).content).toContain('You are ready');
});

test('the echo of a huge fleet is not posted again at each tap', async () => {
  const rules = 'size: 12; budget: 100000; zones: A3:L5, A7:L9';
  const match = await startDuel(await startBlankBot(), { rules });
  const { ann, thread } = match;
  await match.turn([ann, '60 stations, 100 cruisers'], [match.bob, '20 cruisers']);
  await match.order(ann, 'all fire at the nearest');
  const overview = await ann.waitFor(thread, (one) => buttonLabels(one).includes('Pass'));
  const before = ann.sees(thread);
  const pad = await ann.choose(overview, 'ST1');
  expect(buttonLabels(await ann.press(pad, 'Fire…'))).toContain('Hold fire');
  expect(ann.sees(thread)).toHaveLength(before.length);
});

test('typed orders are answered with their echo, and no pad, even if all of them are refused', async () => {
  const match = await startWithTwoCruisers();
  const refused = await match.order(match.ann, 'CR1 A12');
  expect(footOf(refused)).toContain('⚠️');
  const saved = await match.order(match.ann, 'CR1 E6');
  expect(footOf(saved)).toContain('E5→E6');
  for (const echo of [refused, saved]) expect(buttonLabels(echo).slice(0, 2)).toEqual(['CR1', 'CR2']);
  expect(styleOf(saved, 'Ready')).toBe(green);
});

test('a problem or a warning is below the picture, and Ready is then not green', async () => {
  const match = await startWithTwoCruisers();
  const { ann } = match;
  const refused = await match.order(ann, 'CR1 E6; CR2 A12');
  expect(footOf(refused)).toMatch(/E5→E6[^]*⚠️/);
  const warned = await ann.press(await ann.press(await match.order(ann, 'CR1 fire F5'), 'CR2'), 'Fleet');
  expect(footOf(warned)).toContain('your own CR2');
  const pad = await ann.press(warned, 'CR2');
  expect(footOf(pad)).toContain('⚠️ See the warning above');
  for (const view of [refused, warned, pad]) expect(styleOf(view, 'Ready')).not.toBe(green);
  expect(styleOf(await ann.press(pad, 'G5'), 'Ready')).toBe(green);
});

test('the picture closes in on the ship whose pad is open, before anything is ordered', async () => {
  const match = await startWithTwoCruisers();
  const pad = await match.ann.press(await match.prompt(), 'My orders');
  const close = await expectPicture(pad, 'preview.png');
  expect(await expectPicture(await match.ann.press(pad, 'Fleet'), 'preview.png')).not.toBe(close);
});

test('a race shows its board', async () => {
  const game = await startGame(await startBot(), { game: 'race' });
  await expectPicture(await game.ann.press(await game.prompt(), 'My orders'), 'preview.png');
});
