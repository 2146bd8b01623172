import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/dice.js';
import { topMenu } from '../../../src/engine/presenter.js';
import { menu } from '../../../src/games/star-wars/orders/menus/menu.js';
import { readOrder } from '../../../src/games/star-wars/orders/read.js';
import { cellAt } from '../../../src/games/star-wars/rules/cells.js';
import { en, inBothLanguages } from '../helpers.js';
import { battle, orderOf, setUp, withShips } from './helpers.js';

/** The order that results from pressing the choices with these keys, from the top menu on. */
function press(position, say, keys: string) {
  let [order, topic] = [undefined, topMenu];
  for (const key of keys.split(' ')) {
    const { choices } = menu(position, 'Ann', order, topic, say);
    const choice = choices.find((one) => one.key === key);
    if (!choice) throw new Error(`No ${key} among ${choices.map((one) => one.key).join(' ')}`);
    if (choice.text !== undefined) order = orderOf(choice.text, position, order);
    topic = choice.opens ?? topMenu;
  }
  return order;
}

const largest = {
  size: 20,
  budget: 1_000_000,
  zones: ['A1:T10', 'A11:T20'],
  classes: { station: { speed: 20, range: 20, salvo: 50, shields: 100 } },
};
const armada = Object.fromEntries(
  Array.from({ length: 190 }, (_, index) => [
    `ST${999_000 + index}`,
    { at: cellAt(index % 20, Math.floor(index / 20)), shields: 0 },
  ]),
);

describe.each(inBothLanguages)('in %s', (_, say) => {
  test('a whole turn needs no typing', () => {
    const keys = [
      'CR1 move E5 fire column:F F6 fill:F6 repair units:2 back',
      'ST1 fire H8 H8 back back',
      'yard +fighterST1 new:0 G5 back',
    ];
    expect(press(battle, say, keys.join(' '))).toEqual(
      orderOf('CR1 E5 fire F6x3; ST1 fire H8x2; repair CR1 2; build fighter on G5'),
    );
  });

  test('a whole set-up needs no typing', () => {
    expect(press(setUp(), say, 'balanced')).toEqual(orderOf('1кс 2к 4и', setUp()));
    expect(press(setUp(), say, '+station +fighter +cruiser new:0 column:H H2 new:1 drop')).toEqual(
      orderOf('station H2; cruiser', setUp()),
    );
  });

  test.each([
    ['a battle', battle, undefined, 80],
    [
      'a near-empty purse',
      withShips({ ST1: { at: 'A1', shields: 0 }, FT1: { at: 'P16' } }, { budget: 125 }),
      undefined,
      60,
    ],
    ['the set-up', setUp(), undefined, 60],
    ['a set-up that buys one fighter', setUp({ budget: 100 }), undefined, 20],
    ['the largest set-up', setUp(largest), '197 stations', 4],
    ['the largest fleet', withShips(armada, { budget: 1_000_000, options: largest }), undefined, 14],
  ])('every choice met on a walk through %s is legal, and fits', (name, position, start, presses) => {
    const random = seededRandom(name);
    let [order, topic] = [start && orderOf(start, position), topMenu];
    for (let left = presses; left > 0; left--) {
      const { choices } = expectToFit(menu(position, 'Ann', order, topic, say));
      for (const { text } of choices.filter((choice) => choice.text !== undefined)) {
        expect(readOrder(text, order, position, 'Ann').problems, text).toEqual([]);
      }
      const { text, opens } = random.pick(choices);
      if (text !== undefined) order = orderOf(text, position, order);
      topic = opens ?? topMenu;
    }
  });

  test('each menu of the largest ship fits, with a full salvo too', () => {
    const position = withShips(armada, { budget: 1_000_000, options: largest });
    const order = orderOf('ST999189 fire A14:G20; build 9 fighters at ST999189', position);
    const topics = ['ship', 'move', 'fire', 'repair'].flatMap((kind) => [
      `${kind}:ST999189`,
      `${kind}:ST999189:T`,
    ]);
    for (const topic of [...topics, 'fleet:3', 'yard', 'yard:6', 'new:8']) {
      expectToFit(menu(position, 'Ann', order, topic, say));
    }
  });
});

function expectToFit(shown) {
  const { choices } = shown;
  expect(choices.length).toBeGreaterThan(0);
  expect(choices.length).toBeLessThanOrEqual(75);
  expect(new Set(choices.map(({ key }) => key)).size).toBe(choices.length);
  expect(
    choices.filter(({ key, label, opens = '' }) => key.length > 20 || label.length > 60 || opens.length > 20),
  ).toEqual([]);
  return shown;
}

test.each(['nonsense', 'ship:CR9', 'new:3', 'new:x', 'dance:CR1'])(
  'the topic %s gives the top menu',
  (topic) => {
    expect(menu(battle, 'Ann', undefined, topic, en)).toEqual(menu(battle, 'Ann', undefined, topMenu, en));
  },
);
