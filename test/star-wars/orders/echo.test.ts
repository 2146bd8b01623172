import { describe, expect, test } from 'vitest';
import { echo } from '../../../src/games/star-wars/orders/echo.js';
import { hint } from '../../../src/games/star-wars/orders/hints.js';
import { markUp } from '../../../src/language/passage.js';
import { en, inBothLanguages } from '../helpers.js';
import { battle, orderOf, read, setUp, withShips } from './helpers.js';

const echoOf = (text, position = battle, say = en) =>
  markUp(echo(position, 'Ann', orderOf(text, position), say), 'text');

describe.each(inBothLanguages)('in %s', (_, say) => {
  test('the echo gives what was understood, the idle ships, the cost and the warnings', () => {
    const text = 'CR1 E5 fire F6x2 C5; repair CR1 2; FT1 fire F6; build 2 fighters H5 G5; build cruiser';
    expect(echoOf(text, battle, say)).toMatchSnapshot();
  });

  test('the echo of a fleet counts its ships', () => {
    expect(echoOf('station H2; cruiser G3 I3; 9 fighters', setUp(), say)).toMatchSnapshot();
  });

  test.each([
    ['the set-up', setUp()],
    ['a set-up that buys one fighter', setUp({ budget: 100 })],
    ['a battle', battle],
    ['a corner, with one coin', withShips({ FT1: { at: 'A1' } }, { budget: 1 })],
    ['a purse that is empty', withShips({ ST1: { at: 'A1' } }, { budget: 0 })],
  ])("a hint's examples are legal in %s", (_, position) => {
    const examples = [...hint(position, 'Ann', say).matchAll(/[“«](.+?)[”»]/g)];
    expect(examples).not.toEqual([]);
    for (const [, text] of examples) expect(read(text, position).reasons).toEqual([]);
  });
});

describe('warnings', () => {
  test('ten cruisers leave too little to fight with, and five do not', () => {
    expect(echoOf('10 cruisers', setUp())).toMatch(
      /too little to fight with.* 120 a turn, so 500 lasts 4 turns/,
    );
    expect(echoOf('5 cruisers', setUp())).not.toContain('Warning');
  });

  test('a short game needs less in the purse', () => {
    expect(echoOf('10 cruisers', setUp({ turnLimit: 4 }))).not.toContain('Warning');
  });

  test('a shot at a cell that an own ship leaves, or that cannot hurt it, needs none', () => {
    const ships = { CR1: { at: 'C3' }, FT1: { at: 'D4' } };
    expect(echoOf('CR1 fire D4x2', withShips(ships))).toContain(
      'FT1 ends the turn on D4, and will take 2 hits',
    );
    expect(echoOf('CR1 fire D4; FT1 D5', withShips(ships))).not.toContain('Warning');
    expect(echoOf('CR1 fire D4', withShips(ships, { options: { friendlyFire: false } }))).not.toContain(
      'Warning',
    );
  });

  test('spending the last of the purse is pointed out', () => {
    expect(echoOf('build 7 cruisers')).toContain('never be able to pay for another missile');
  });
});

describe('how long the purse lasts', () => {
  const outlookOf = (text, { budget = 100, turn = 5, turnLimit = 30 } = {}) => {
    const ships = { ST1: { at: 'H4', shields: 3 } };
    const position = { ...withShips(ships, { budget, options: { turnLimit } }), turn };
    return /That leaves \d+[.:] ?(.*)/.exec(echoOf(text, position))[1];
  };
  const salvo = 'ST1 fire H8x10';

  test.each([
    [salvo, {}, 'enough for 4 more such turns, with 25 to go.'],
    [salvo, { turnLimit: 0 }, 'enough for 4 more such turns.'],
    [salvo, { turn: 26 }, 'enough for all 4 turns to go, at this rate.'],
    [salvo, { budget: 39 }, 'too little for another such turn.'],
    [`${salvo}; repair ST1 1`, {}, 'enough for 1 more such turn, with 25 to go.'],
    [
      `${salvo}; build fighter`,
      { budget: 200 },
      'without builds, enough for 4 more such turns, with 25 to go.',
    ],
  ])('“%s” with %o', (text, purse, outlook) => {
    expect(outlookOf(text, purse)).toBe(outlook);
  });

  test('is not said of a build alone, or in the last turn', () => {
    expect([outlookOf('build fighter'), outlookOf(salvo, { turn: 30 })]).toEqual(['', '']);
  });
});
