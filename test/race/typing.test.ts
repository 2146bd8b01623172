import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { en, positionOf, ru, rules } from './helpers.js';

const simple = positionOf({}, { Ann: { at: 3 } });
const energy = positionOf({ energy: true }, { Ann: { at: 3 } });
const lanes = positionOf({ mode: 'lanes' }, { Ann: { at: 3 } });
const both = positionOf({ mode: 'lanes', energy: true }, { Ann: { at: 3 } });
const inThird = positionOf({ mode: 'simulator' }, { Ann: { at: 33, gear: 3, mayPit: true } });
const positions = { simple, energy, lanes, both, inThird };

const read = (text, position) => rules.read(text, undefined, position, 'Ann');
const plan = (text, position) => rules.plans.read(text, position, 'Ann');

/** As a game takes a message: planned first, and its first order read at once. */
function taken(text, position) {
  const { ahead, standing, problems } = plan(text, position);
  const [first = standing ?? text] = ahead;
  const reading = problems.length > 0 ? { problems } : read(first, position);
  const [problem] = reading.problems;
  return problem ? en(problem.reason) : reading.order && rules.write(reading.order, 'en');
}

describe('the typing cases', () => {
  test.each(parse(readFileSync('test/cases/typing.yaml', 'utf8')).race)(
    '$typed',
    ({ typed, means, refused }) => {
      if (refused) expect(taken(typed, inThird).toLowerCase()).toContain(refused);
      else {
        const position = [energy, lanes, both, inThird].find((one) => read(means, one).order);
        expect(read(typed, position).order).toEqual(read(means, position).order);
        expect(taken(typed, position)).toBe(means);
      }
    },
  );
});

test.each([
  ['+1', 'inThird', 'gear 4'],
  ['-1', 'inThird', 'gear 2'],
  ['down to 2nd', 'inThird', 'gear 2'],
  ['на одну вниз', 'inThird', 'gear 2'],
  ['на четвёртую, готово', 'inThird', 'gear 4'],
  ['вниз на 1', 'inThird', 'gear 2'],
  ['вверх до 4', 'inThird', 'gear 4'],
  ['сбавляю', 'inThird', 'gear 2'],
  ['рывок по обьездной', 'both', 'burst alt'],
  ['в боксы', 'inThird', 'pit'],
  ['Burst. Ready!', 'energy', 'burst'],
  ['еду по объездной', 'both', 'standard alt'],
  ['🎲', 'simple', 'roll'],
  ['pass', 'simple', 'roll'],
  ['пас', 'both', 'standard best'],
  ['по умолчанию', 'energy', 'standard'],
  ['Поправка: отдых', 'energy', 'rest'],
  ['> burst\nrest', 'energy', 'rest'],
  ['~~burst~~ rest', 'energy', 'rest'],
])('%s is understood', (typed, mode, means) => {
  expect(taken(typed, positions[mode])).toBe(means);
});

test.each([
  ['brust', 'energy', 'perhaps “burst”'],
  ['hsdjr', 'energy', 'perhaps “рывок”'],
  ['burst unless Bob does', 'energy', '“unless” is not understood'],
  ['не рывок', 'energy', '“не” is not understood'],
  ['attack', 'both', 'would buy nothing'],
  ['burst', 'simple', 'no energy'],
  ['alt', 'energy', 'no branches'],
  ['+2', 'inThird', 'Name only the gear'],
  ['с 3 на 4', 'inThird', 'Name only the gear'],
  ['3→4', 'inThird', 'Name only the gear'],
  ['вниз на первую', 'inThird', '2, 3 and 4'],
  ['down to 1', 'inThird', '2, 3 and 4'],
  ['ход 4: вверх', 'inThird', '“ход” is not understood'],
  ['4-й ход вверх', 'inThird', '“ход” is not understood'],
  ['обычно отдых', 'energy', '“обычно” is not understood'],
  ['отдых по обычной', 'both', '“обычной” is not understood'],
  ['отдых, лучше рывок', 'both', '“лучше” is not understood'],
  ['с объездной на основную', 'both', '“с” is not understood'],
  ['рывок до объезда', 'both', '“до” is not understood'],
  ['отдых до 5 раунда', 'energy', '“до” is not understood'],
  ['(рывок, отдых) х3', 'energy', 'what to repeat'],
  ['3 раза (рывок, отдых)', 'energy', 'what to repeat'],
  ['рывок и отдых по 2 раза', 'energy', 'what to repeat'],
  ['4, 7', 'inThird', 'The gears are 1 to 6'],
  ['burst x0', 'energy', 'what to repeat'],
  ['burst x101', 'energy', 'Up to 100'],
  ['always burst, rest', 'energy', 'Nothing can follow'],
  ['cancel burst', 'energy', 'by itself'],
  ['1: up, 2: same', 'inThird', 'a car, a round or a gear'],
  ['burst; correction: rest', 'energy', 'which order this corrects'],
  ['let the computer play', 'energy', 'press “Let the computer play”'],
])('%s is refused', (typed, mode, words) => {
  expect(taken(typed, positions[mode])).toContain(words);
});

test.each([
  ['burst, rest, rest', 'energy', ['burst', 'rest', 'rest'], undefined],
  ['burst\nrest ready', 'energy', ['burst', 'rest'], undefined],
  ['rest twice then burst', 'energy', ['rest', 'rest', 'burst'], undefined],
  ['рывок, отдых х2, потом всегда стандарт', 'energy', ['рывок', 'отдых', 'отдых'], 'стандарт'],
  ['always: rest main', 'both', [], 'rest main'],
  ['burst, alt, rest', 'both', ['burst alt', 'rest'], undefined],
  ['рывок, отдых по объездной', 'both', ['рывок', 'отдых по объездной'], undefined],
  ['main, rest alt', 'both', ['main', 'rest alt'], undefined],
  ['отдыхаю 2 хода подряд', 'energy', ['отдых', 'отдых'], undefined],
  ['+1, same, -1', 'inThird', ['up 1', 'same', 'down 1'], undefined],
  ['на 4, на 5', 'inThird', ['передача 4', 'передача 5'], undefined],
  ['отдых (2 раза)', 'energy', ['отдых', 'отдых'], undefined],
  ['4x3', 'inThird', ['gear 4', 'gear 4', 'gear 4'], undefined],
  ['3x 4', 'inThird', ['gear 4', 'gear 4', 'gear 4'], undefined],
  ['roll the dice', 'simple', ['roll'], undefined],
  ['обычный рывок', 'energy', ['рывок'], undefined],
  ['рывок обычный', 'energy', ['рывок'], undefined],
  ['a normal attack, normal, standard burst', 'energy', ['attack', 'standard', 'burst'], undefined],
  ['keep the same gear', 'inThird', ['same'], undefined],
  ['в боксы на ремонт', 'inThird', ['пит-стоп'], undefined],
  ['rest rest', 'energy', ['rest', 'rest'], undefined],
  ['roll roll', 'simple', ['roll', 'roll'], undefined],
])('%j is planned', (typed, mode, ahead, standing) => {
  expect(plan(typed, positions[mode])).toEqual({ ahead, standing, problems: [] });
});

test.each(['cancel', 'Cancel my standing order.', 'Отмена!', 'отменить все приказы'])(
  '%s cancels',
  (typed) => {
    expect(plan(typed, energy)).toEqual({ ahead: [], cancels: true, problems: [] });
  },
);

test('"ready" alone orders nothing', () => {
  expect(plan('готово', energy)).toEqual({ ahead: [], problems: [] });
  expect(read('готово', energy)).toEqual({ problems: [], ready: true });
});

test('a way typed later keeps the saved stance', () => {
  const { order } = rules.read('alt', read('burst', both).order, both, 'Ann');
  expect(rules.write(order, 'en')).toBe('burst alt');
});

test('a car that is missing its turn may order ahead, but not a gear that does not exist', () => {
  const inGarage = positionOf({ mode: 'simulator' }, { Ann: { at: 33, status: 'garage' } });
  expect(plan('1, 2', inGarage).ahead).toEqual(['gear 1', 'gear 2']);
  expect(taken('9', inGarage)).toContain('1 to 6');
});

describe('any text', () => {
  const pieces =
    'roll burst отдых alt main up вниз same pit stop 1 2 4 4th 9 x × always then to , ; - + . \n ready cancel';
  const piece = fc.constantFrom(...pieces.split(' '));
  const wordy = fc
    .array(fc.tuple(piece, fc.constantFrom(' ', ' ', '')), { maxLength: 6 })
    .map((all) => all.flat().join(''));
  const position = fc.constantFrom(...Object.values(positions));
  const holds = (text, check) => fc.assert(fc.property(text, position, check), { seed: 1, numRuns: 2000 });

  test('is read or refused in both languages', () => {
    holds(fc.oneof(wordy, fc.string({ unit: 'binary' })), (text, at) => {
      const { order, problems, ready } = read(text, at);
      for (const { reason } of [...problems, ...plan(text, at).problems])
        expect(ru(reason)).not.toBe(en(reason));
      if (problems.length > 0) expect([order, ready]).toEqual([undefined, false]);
    });
  });

  test('means the same planned as read', () => {
    holds(wordy, (text, at) => {
      const { order } = read(text, at);
      if (order) expect(taken(text, at)).toBe(rules.write(order, 'en'));
    });
  });

  test('with a strange word in it orders nothing, and the word is pointed out', () => {
    holds(fc.tuple(piece, piece), ([before, after], at) => {
      const { ahead, standing, problems } = plan(`${before} zebra ${after}`, at);
      expect([ahead, standing]).toEqual([[], undefined]);
      expect(problems.map(({ text }) => text)).toContain('zebra');
    });
  });
});
