import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readOptions } from '../../src/games/star-wars/record/options.js';
import { begin } from '../../src/games/star-wars/record/position.js';
import { areaBetween, cellsOf, distance } from '../../src/games/star-wars/rules/cells.js';
import { checkOrder, checkShip } from '../../src/games/star-wars/rules/checking.js';
import { pass } from '../../src/games/star-wars/rules/model.js';
import { shortestRoute } from '../../src/games/star-wars/rules/route.js';
import { positionOf, refusalOf, valueOf } from './helpers.js';

const position = positionOf({
  Ann: {
    budget: 400,
    ships: { ST1: { at: 'H4' }, CR1: { at: 'C3', shields: 5 }, CR2: { at: 'C5' }, FT1: { at: 'D5' } },
  },
  Bob: { budget: 400, ships: { CR1: { at: 'F6' } } },
});
const setUp = begin(position.options, ['Ann', 'Bob']);

const sortie = (ship, to, ...targets) => ({ sorties: [{ ship, to, targets }] });
const repair = (ship, units) => ({ repairs: [{ ship, units }] });
const build = (shipClass, station?, on?, count = 1) => ({
  builds: Array(count).fill({ class: shipClass, station, on }),
});

test.each([
  [sortie('CR3', 'D4'), 'You have no CR3; your cruisers are CR1 and CR2.'],
  [sortie('ST2', 'D4'), 'You have no ST2; your only station is ST1.'],
  [sortie('FT1', 'D17'), 'D17 is off the board, which ends at P16.'],
  [sortie('CR1', 'F5'), 'it is 3 cells from C3, and a cruiser goes 2'],
  [sortie('FT1', 'D5', 'D6', 'D6'), 'FT1 cannot fire 2 missiles in a turn: its salvo is 1.'],
  [sortie('FT1', 'D5', 'D9'), 'it would have to fly 6 cells, and its speed is 4'],
  [sortie('CR1', 'C3', 'A1', 'F1'), 'no cell is within its range of 2 of A1 and F1'],
  [repair('FT1', 1), 'FT1 carries no shields'],
  [repair('CR2', 1), 'already full, at 8'],
  [repair('CR1', 0), 'at least 1 unit'],
  [repair('CR1', 4), 'CR1 has 5 of its 8 shields, so it has room for 3, not 4.'],
  [build('station', undefined, 'H4'), 'H4 is outside your home zone, A1:P3.'],
  [build('station', 'ST1'), 'not built at a station'],
  [build('fighter'), 'only be built at one of your stations'],
  [build('fighter', 'CR1'), 'CR1 is not a station'],
  [{ ...sortie('ST1', 'H5'), ...build('fighter', 'ST1', 'H3') }, 'ST1 ends this turn on H5'],
  [{ ...sortie('ST1', 'H5'), ...build('cruiser', 'ST1', undefined, 2) }, '410, which is 10 over'],
  [build('fighter', 'ST1', undefined, 197), 'at most 200 ships, and this one would have 201'],
])('a refusal gives its figures: %j', (order, words) => {
  expect(refusalOf(checkOrder(position, 'Ann', { ...pass, ...order })).message).toContain(words);
});

test.each([
  [pass, 'at least one ship'],
  [sortie('FT1', 'A1'), 'Buy a fleet first'],
  [build('station', undefined, undefined, 9), '2,700, which is 200 over your budget of 2,500'],
])('at set-up too: %j', (order, words) => {
  expect(refusalOf(checkOrder(setUp, 'Ann', { ...pass, ...order })).message).toContain(words);
});

test('a start cell must be right', () => {
  expect(refusalOf(checkShip(position, 'Ann', 'CR1', 'C4')).message).toBe('CR1 is on C3, not on C4.');
});

test("an order's cost falls under the ledger's headings", () => {
  const order = { ...sortie('CR1', 'E5', 'F6', 'F6'), ...repair('CR1', 3), ...build('fighter', 'ST1') };
  expect(valueOf(checkOrder(position, 'Ann', order))).toEqual({
    ships: 100,
    fuel: 6,
    missiles: 4,
    shields: 60,
  });
});

test('W9 no cell of the board gives a shorter route', () => {
  const board = cellsOf(areaBetween('A1', 'L12'));
  const cell = fc.constantFrom(...board);
  const flights = fc.tuple(cell, cell, fc.array(cell, { maxLength: 3 }), fc.integer({ min: 0, max: 5 }));
  fc.assert(
    fc.property(flights, ([at, to, targets, range]) => {
      const options = valueOf(readOptions({ size: 12, classes: { cruiser: { range } } }, ['Ann', 'Bob']));
      const ship = { id: 'CR1', class: 'cruiser', at, shields: 8 } as const;
      const route = shortestRoute(ship, { ship: 'CR1', to, targets }, options);
      const firingCells = board.filter((from) => targets.every((target) => distance(from, target) <= range));
      const least = Math.min(...firingCells.map((from) => distance(at, from) + distance(from, to)));
      expect(route?.length ?? Infinity).toBe(least);
      if (route) expect(firingCells).toContain(route.firesFrom);
    }),
    { seed: 9, numRuns: 400 },
  );
});
