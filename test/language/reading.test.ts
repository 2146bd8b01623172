import { describe, expect, test } from 'vitest';
import { clean } from '../../src/language/clean.js';
import { readMessage } from '../../src/language/message.js';
import { numeralAt } from '../../src/language/numbers.js';
import { asLatinLetter, inOtherLayout } from '../../src/language/scripts.js';
import { spell, tokensOf } from '../../src/language/tokens.js';
import { adviser } from '../../src/language/unknown-words.js';
import { vocabularyOf } from '../../src/language/vocabulary.js';

test.each([
  ['> - **Рывок!**', 'Рывок.'],
  ['3) `gear`\u00a04', 'gear 4'],
  ['пит\u2011стоп', 'пит-стоп'],
  ['*a1* b2*2 c3*3', 'a1 b2*2 c3*3'],
  ['f1²', 'f1×2'],
  ['и\u0306', 'й'],
  ['1. one 2. two 4. four', 'one , two 4. four'],
  ['gear 2. pit', 'gear 2. pit'],
  ['‘don’t’', "don't"],
])('%j is cleaned to %j', (typed, cleaned) => {
  expect(clean(typed)).toBe(cleaned);
});

test('tokens are in plain form, and are spelt back as typed', () => {
  const tokens = tokensOf('Ёж1 --> F6*2, 1,100');
  expect(tokens.map(({ text }) => text)).toEqual(['еж', '1', '>', 'f', '6', '×', '2', ',', '1100']);
  expect(spell(tokens)).toBe('Ёж1 --> F6*2, 1,100');
});

test.each([
  ['12', { value: 12, form: 'cardinal', length: 1 }],
  ['двумя', { value: 2, form: 'cardinal', length: 1 }],
  ['4th', { value: 4, form: 'ordinal', length: 2 }],
  ['4-я', { value: 4, form: 'ordinal', length: 3 }],
  ['третьего', { value: 3, form: 'ordinal', length: 1 }],
  ['twice', { value: 2, form: 'times', length: 1 }],
  ['1-е5', { value: 1, form: 'cardinal', length: 1 }],
  ['many', undefined],
])('the numeral of %j', (text, numeral) => {
  expect(numeralAt(tokensOf(text), 0)).toEqual(numeral);
});

test('a Cyrillic letter is the Latin one that it looks like, or else sounds like', () => {
  expect(asLatinLetter('авсенкмортбгдилпфж')).toBe('abcehkmoptbgdilpfж');
  expect(inOtherLayout('ашку jujym')).toBe('fire огонь');
});

describe('a vocabulary', () => {
  const words = vocabularyOf([
    ['fire', 'fir|e open_fire стреля|ю'],
    ['fine', 'fine'],
    ['steel', 'стал|ь'],
    ['become', 'стал|и'],
  ]);

  test.each(['firing', 'стреляем', 'стрелял', 'cтpeляю', 'firе', 'open fire'])('knows %j', (word) => {
    expect(words.meaningOf(word)).toBe('fire');
  });

  test('gives no meaning to a form that two share', () => {
    expect(['сталь', 'стали', 'стала'].map((word) => words.meaningOf(word))).toEqual([
      'steel',
      'become',
      undefined,
    ]);
  });

  test.each([
    ['fier', ['fire']],
    ['fibe', ['fire', 'fine']],
    ['ашку', ['fire']],
    ['стриляем', ['стреляю']],
    ['water', []],
    // In the other layout or alphabet these are near a word, but no word.
    ['ашук', []],
    ['ctan', []],
  ])('suggests for %j', (word, suggestions) => {
    expect(words.suggest(word)).toEqual(suggestions);
  });

  test('is searched for only the first few unknown words of a message', () => {
    const reasons = tokensOf('fier '.repeat(7)).map(adviser(words));
    expect(reasons.map((advice) => advice?.key === 'reading-near-miss')).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});

describe('a message', () => {
  test('is split at line ends and semicolons, and its lines are counted as typed', () => {
    expect(readMessage('```\na; b\r\n\n---\nc\n```').clauses).toMatchObject([
      { line: 2, text: 'a' },
      { line: 2, text: 'b' },
      { line: 5, text: 'c' },
    ]);
  });

  test('uses nothing that a strike-through runs over', () => {
    expect(readMessage('~~a\nb\nc~~\nd')).toMatchObject({ clauses: [{ line: 4, text: 'd' }], problems: [] });
  });

  test('is measured once Unicode has folded it', () => {
    expect(readMessage('\ufdfa'.repeat(3_000))).toMatchObject({
      clauses: [],
      problems: [{ reason: { key: 'reading-too-long', facts: { length: 54_000 } } }],
    });
  });

  test.each([
    ['go, I am ready!', true],
    ['go\nвсё готово', true],
    ['go, not ready', false],
  ])('%j loses its closing words', (text, ready) => {
    expect(readMessage(text)).toMatchObject({ ready, clauses: [{ tokens: [{ text: 'go' }] }] });
  });
});
