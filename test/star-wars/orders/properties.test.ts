import fc from 'fast-check';
import { expect, test } from 'vitest';
import { echo } from '../../../src/games/star-wars/orders/echo.js';
import { Cursor } from '../../../src/games/star-wars/orders/grammar/cursor.js';
import { everyWord as vocabulary } from '../../../src/games/star-wars/orders/grammar/words.js';
import { readOrder } from '../../../src/games/star-wars/orders/read.js';
import { writeOrder } from '../../../src/games/star-wars/orders/write.js';
import { checkOrder } from '../../../src/games/star-wars/rules/checking.js';
import { findShip, fleetOf, pass } from '../../../src/games/star-wars/rules/model.js';
import { maxMessageLength } from '../../../src/language/message.js';
import { ownText } from '../../../src/language/own-text.js';
import { markUp } from '../../../src/language/passage.js';
import { tokensOf } from '../../../src/language/tokens.js';
import { inBothLanguages } from '../helpers.js';
import { randomGame } from '../random-game.js';
import { battle, read, setUp, spellings, withShips } from './helpers.js';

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
    // With a saved order the whole grammar is used, and not the short cut for what the bot has written.
    expect(readOrder(text, pass, before, seat), text).toEqual(reading);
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
      const pointedOut = [
        ...problems.map(({ text }) => text),
        ...ownText(spoilt).passedOver.map(({ facts }) => facts.text),
      ];
      expect(pointedOut.join(), spoilt).toContain(junk);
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

test('so does any string of the vocabulary’s words, on damaged fleets', () => {
  // By meaning first, or the hundred ways to say "move" would crowd out the rest.
  const meanings = [...new Set(vocabulary.entries.map(({ meaning }) => meaning))];
  const wordsFor = (wanted) =>
    vocabulary.entries.filter(({ meaning }) => meaning === wanted).map(({ word }) => word);
  const word = fc.oneof(...meanings.map((meaning) => fc.constantFrom(...wordsFor(meaning))));
  const ship = fc.constantFrom('CR1', 'кс1', 'all', 'FT1', 'к1', 'C3', 'cruisers');
  const other = fc.constantFrom('1', '2', '+2', 'two', '2nd', 'x2', 'D4', 'H5', ',', '-', ':', '.');
  const piece = fc.oneof({ arbitrary: word, weight: 4 }, { arbitrary: other, weight: 2 }, ship);
  const pieces = fc.array(piece, { minLength: 1, maxLength: 5 }).map((some) => some.join(' '));
  const text = fc.oneof(
    pieces,
    fc.tuple(ship, pieces).map((parts) => parts.join(' ')),
    fc.tuple(ship, other, word, word).map((parts) => parts.join(' ')),
  );
  const wrecked = withShips({ ST1: { at: 'H4', shields: 0 }, CR1: { at: 'C3', shields: 0 } });
  fc.assert(fc.property(text, fc.constantFrom(battle, wrecked, setUp()), expectOrderOrProblem), {
    seed,
    numRuns: 12_000,
  });
});

test('a step of the grammar that uses up no word is a problem', () => {
  const cursor = new Cursor(tokensOf('CR1 up'), { position: battle, seat: 'Ann' });
  expect(() => [...cursor.repeat(() => cursor.take('class') ?? 'nothing')]).toThrow('wars-order-words-after');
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
