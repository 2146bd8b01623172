import { expect, it } from 'vitest';
import { preview } from '../../../src/games/star-wars/board/preview.js';
import { areaBetween, cellsOf } from '../../../src/games/star-wars/rules/cells.js';
import { pass } from '../../../src/games/star-wars/rules/model.js';
import { collisionsIn, labelsOf } from '../../picture/labels.js';
import { renderers } from '../../picture/renderers.js';
import { en, ru } from '../helpers.js';
import { crowdedBattle, orderOf, positionOf, setUp } from './scenes.js';

const duel = positionOf([
  ['Ann', 'ST1 D4, CR1 E5 2'],
  ['Bob', 'CR1 H9, FT1 K7'],
]);
const battle = crowdedBattle();
const isCell = ({ text }) => /^[A-T]\d+$/.test(text);
const namesIn = (picture) =>
  labelsOf(picture)
    .filter(isCell)
    .map(({ text }) => text);
const between = (one, other) => cellsOf(areaBetween(one, other));

it('a move names the cells in reach, and tells the safe from the deadly', () => {
  const picture = preview(duel, 'Ann', pass, en, 'move CR1');
  expect(namesIn(picture)).toEqual(between('C3', 'G7'));
  expect((320 * picture.height) / picture.width).toBeLessThan(251);
  expect(picture.alt).toBe(
    'Where CR1 can move. Secret: ● Ann. A board of 16 by 16 cells. It can end anywhere in C3:G7. ' +
      'Cells out of enemy fire: C3, D3, E3, C4, D4, E4, C5, C6, C7. ' +
      'Cells where it can be destroyed: D5, E5, F5, G5, D6, E6, F6, G6, D7, E7, F7, G7. ' +
      'Enemies that can end there: ■ Bob CR1 F7:J11, ■ Bob FT1 G3:O11.',
  );
});

it('a repair that is ordered makes cells less deadly', () => {
  const order = orderOf('', { repairs: [{ ship: 'CR1', units: 1 }] });
  expect(preview(duel, 'Ann', order, en, 'move CR1').alt).toContain('destroyed: F5, G5, F6, G6, F7, G7.');
});

it('fire names what the saved move leaves in range, with the whole fleet’s missiles on each cell', () => {
  const picture = preview(duel, 'Ann', orderOf('ST1 - H7 H7 H7 H7, CR1 G7 H7 H7'), en, 'fire CR1');
  const inRange = [between('C3', 'G7'), between('D4', 'H8'), between('E5', 'I9')].flat();
  expect(new Set(namesIn(picture))).toEqual(new Set(inRange));
  const labels = labelsOf(picture);
  expect(labels[labels.findIndex(({ text }) => text === 'H7') + 1].text).toBe('6');
  expect(picture.alt).toContain('Missiles at H7×6.');
});

it('aiming shows the enemies that can be hit, in place of the cells where none can end', () => {
  const position = positionOf([
    ['Ann', 'ST1 G12'],
    ['Bob', 'CR5 F6 2, CR2 K6'],
  ]);
  const picture = preview(position, 'Ann', orderOf('ST1 G11'), en, 'aim ST1');
  expect(labelsOf(picture).map(({ text }) => text)).toEqual(expect.arrayContaining(['ST1', 'CR5', 'CR2']));
  expect(namesIn(picture)).toEqual(expect.arrayContaining(between('D7', 'K8')));
  expect(namesIn(picture)).not.toContain('G15');
  expect((320 * picture.height) / picture.width).toBeLessThan(251);
});

it('a close-up far from the battle looks towards the nearest enemy, and points to it', () => {
  const position = positionOf([
    ['Ann', 'ST1 H13'],
    ['Bob', 'CR1 H1, CR2 H3'],
  ]);
  const texts = labelsOf(preview(position, 'Ann', pass, en, 'move ST1')).map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(['CR2', '8']));
  expect(texts).not.toContain('CR1');
});

it('every close-up of a crowded battle is wider than tall, with names 9 px high at 320 px that nothing covers', () => {
  for (const { id } of battle.before.fleets[0].ships) {
    for (const task of ['move', 'fire', 'aim']) {
      const picture = preview(battle.before, 'Ann', battle.orders.get('Ann'), ru, `${task} ${id}`);
      const labels = labelsOf(picture);
      expect(picture.height).toBeLessThan(picture.width);
      expect(labels.filter(isCell).length).toBeGreaterThanOrEqual(9);
      expect(labels.filter(isCell).filter(({ height }) => (height * 320) / picture.width < 9)).toEqual([]);
      expect(collisionsIn(labels).filter((pair) => /\b[A-T]\d/.test(pair))).toEqual([]);
    }
  }
});

it.each(renderers)('the busiest private pictures are at most 150 KB with $name', async (renderer) => {
  for (const focus of ['', 'fire ST1', 'move FT3']) {
    const png = await renderer.png(preview(battle.before, 'Ann', battle.orders.get('Ann'), ru, focus));
    expect(png.length).toBeLessThan(150_000);
  }
});

it.each([undefined, '', 'move', 'move CR9', 'fire FT1', 'repair CR1'])(
  'focus %j shows the whole plan, and lets no missile land',
  (focus) => {
    expect(preview(duel, 'Ann', orderOf('CR1 G7 H9'), en, focus).alt).toBe(
      'Orders for turn 7. Secret: ● Ann. A board of 16 by 16 cells. Your ships in reach of enemy fire: CR1. ' +
        '● Ann: ST1 D4, CR1 G7. ■ Bob: CR1 H9, FT1 K7. Missiles at H9.',
    );
  },
);

it('the set-up shows the home zone’s rows, with the fleet as placed', () => {
  const order = orderOf('', { builds: [{ class: 'station', on: 'H15' }] });
  const texts = labelsOf(preview(setUp(['Ann', 'Bob']), 'Bob', order, en, 'move ST1')).map(
    ({ text }) => text,
  );
  expect(texts).toEqual(expect.arrayContaining(['Your fleet', 'ST1', 'A', 'P', '14', '16']));
  expect(texts).not.toContain('1');
});

it('a ship that reaches the whole board, or can hit nothing, still has a picture', () => {
  const cruiser = { speed: 20, salvo: 0 };
  const position = positionOf(
    [
      ['Ann', 'CR1 A1'],
      ['Bob', 'CR1 T20'],
    ],
    { size: 20, classes: { cruiser } },
  );
  const [move, fire] = ['move CR1', 'fire CR1'].map((focus) => preview(position, 'Ann', pass, en, focus));
  expect(move.height).toBeLessThanOrEqual(move.width);
  expect([namesIn(move), namesIn(fire)]).toEqual([[], []]);
  expect(move.alt).toContain('A1:T20');
  expect(fire.alt).toContain('It can hit nothing.');
});
