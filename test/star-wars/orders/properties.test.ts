import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkOrder } from '../../../src/games/star-wars/checking.js';
import { findShip, fleetOf } from '../../../src/games/star-wars/model.js';
import { echo } from '../../../src/games/star-wars/orders/echo.js';
import { readOrder } from '../../../src/games/star-wars/orders/read.js';
import { writeOrder } from '../../../src/games/star-wars/orders/write.js';
import { markUp } from '../../../src/language/markup.js';
import { maxMessageLength } from '../../../src/language/message.js';
import { inBothLanguages } from '../helpers.js';
import { randomGame } from '../random-game.js';
import { battle, read, setUp, spellings } from './helpers.js';

const seed = 1977;

/** As the reader gives it, with no move to the ship's own cell. Like targets are together, as in an echo. */
function plain(order, fleet) {
  const sorties = order.sorties.map(({ ship, to, targets }) => ({
    ship,
    to: to === findShip(fleet, ship).at ? undefined : to,
    targets: targets.toSorted(),
  }));
  return { ...order, sorties };
}

const played = Array.from({ length: 15 }, (_, game) => randomGame(game).scenes)
  .flat()
  .flatMap(({ before, orders }) =>
    [...(orders || [])].map(([seat, order]) => ({
      before,
      seat,
      order: plain(order, fleetOf(before, seat)),
    })),
  );

const valid = [
  ...Object.values<string[]>(spellings.orders).flatMap((texts) =>
    texts.map((text) => ({ text, position: battle })),
  ),
  ...Object.values<string[]>(spellings.fleets).flatMap((texts) =>
    texts.map((text) => ({ text, position: setUp() })),
  ),
];

test.each(inBothLanguages)('an order written in %s reads back the same', (_, { language }) => {
  for (const { before, seat, order } of played) {
    const text = writeOrder(order, language);
    const reading = readOrder(text, undefined, before, seat);
    expect(reading.problems, text).toEqual([]);
    expect(writeOrder(reading.order, language)).toBe(text);
  }
});

test.each(inBothLanguages)('an echo pasted back in %s gives the same order', (_, say) => {
  const lines = (order) => writeOrder(order, 'en').split('\n').sort();
  for (const { before, seat, order } of played) {
    const text = markUp(echo(before, seat, order, say), 'markdown');
    expect(lines(readOrder(text, order, before, seat).order ?? order), text).toEqual(lines(order));
    const fresh = readOrder(text, undefined, before, seat).order;
    expect(fresh ? lines(fresh) : ['pass'], text).toEqual(lines(order));
  }
});

test('a junk word anywhere in an order is pointed out', () => {
  for (const { text, position } of valid) {
    const words = text.split(' ');
    for (let at = 0; at <= words.length; at++) {
      const junk = ['banana', 'абракадабра', '🙈'][(at + text.length) % 3];
      const spoilt = `${words.toSpliced(at, 0, junk).join(' ')}\nready`;
      const { problems, ready } = readOrder(spoilt, undefined, position, 'Ann');
      expect(
        problems.filter((problem) => problem.text?.includes(junk)),
        spoilt,
      ).not.toEqual([]);
      expect(ready).toBe(false);
    }
  }
});

function expectOrderOrProblem(text, position) {
  const { order, problems, ready } = read(text, position);
  expect(order !== undefined || problems.length > 0 || ready || text.trim() === '').toBe(true);
  expect(ready && problems.length > 0).toBe(false);
  if (order) expect(checkOrder(position, 'Ann', order).ok).toBe(true);
}

test('any text gives a legal order or a problem', () => {
  const word = fc.constantFrom(...new Set(valid.flatMap(({ text }) => text.split(' '))));
  const words = fc
    .array(word, { maxLength: 8 })
    .chain((some) => fc.constantFrom(some.join(' '), some.join('')));
  const text = fc.oneof(words, words, fc.string({ unit: 'binary' }), fc.string());
  fc.assert(fc.property(text, fc.constantFrom(battle, setUp()), expectOrderOrProblem), {
    seed,
    numRuns: 2000,
  });
});

test.each([
  ['CR1 fire ', 'F6 ', battle],
  ['CR1 C3', '-C3', battle],
  ['CR1 fire F6x', '9', battle],
  ['CR1 E', '\u0301', battle],
  ['', '2к ', setUp()],
])('so does %j with %j repeated to the length limit', (opening, piece, position) => {
  expectOrderOrProblem(opening.padEnd(maxMessageLength, piece), position);
});
