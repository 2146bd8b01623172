import { describe, expect, test } from 'vitest';
import { costOf } from '../../../src/games/star-wars/rules/ledger.js';
import { en } from '../helpers.js';
import { battle, orderOf, read, setUp, spellings, typing } from './helpers.js';

/** The cases say what a refusal must tell, and this is how the catalogue tells it. */
const wordings = {
  'F5 is 3 cells from C3, and a cruiser goes 2': /F5: it is 3 cells from C3, and a cruiser goes 2/,
  'there is no CR3; the cruisers are CR1 and CR2': /no CR3; your cruisers are CR1 and CR2/,
  "'fier' is not understood; perhaps 'fire'": /“fier” is not understood; perhaps “fire”/,
  'the board ends at P16': /board, which ends at P16/,
  'missiles and fuel are paid for when used': /Missiles, fuel and shields are paid for when used/,
  '2,700 is 200 over the budget': /2,700, which is 200 over your budget/,
};

function expectRefusal(typed, refused, position) {
  const { order, reasons } = read(typed, position);
  expect(order).toBeUndefined();
  expect(reasons[0]).toMatch(wordings[refused] ?? new RegExp(refused.replace('?', '\\?'), 'i'));
}

describe('the typing cases', () => {
  for (const { typed, means, refused } of typing['star-wars'].orders) {
    test(typed, () => {
      if (refused) expectRefusal(typed, refused, battle);
      else expect(orderOf(typed)).toEqual(orderOf(means));
    });
  }

  for (const { typed, costs, forecast, refused } of typing.fleets) {
    test(typed, () => {
      if (refused) expectRefusal(typed, refused, setUp());
      else expect(costOf(setUp(), 'Ann', orderOf(typed, setUp())).ships).toBe(costs);
      const remarks = read(typed, setUp()).remarks?.map((remark) => en(remark)) ?? [];
      const sums = forecast && `would cost ${forecast.running}, leaving ${forecast.reserve}.`;
      expect(remarks).toEqual(sums ? [expect.stringContaining(sums)] : []);
    });
  }
});

const casesUnder = (heading) =>
  Object.entries<string[]>(spellings[heading]).flatMap(([outcome, texts]) =>
    texts.map((text) => [text, outcome]),
  );

describe('other spellings', () => {
  test.each(casesUnder('orders'))('%j means %s', (typed, written) => {
    expect(read(typed)).toMatchObject({ written, reasons: [] });
  });

  test.each(casesUnder('fleets'))('%j buys %s', (typed, means) => {
    expect(orderOf(typed, setUp())).toEqual(orderOf(means, setUp()));
  });

  test.each(casesUnder('refused orders'))('%j is refused: %s', (typed, reason) => {
    expect(read(typed).reasons[0]).toContain(reason);
  });

  test.each(casesUnder('refused fleets'))('%j buys nothing: %s', (typed, reason) => {
    expect(read(typed, setUp())).toMatchObject({
      written: undefined,
      reasons: [expect.stringContaining(reason)],
    });
  });
});
