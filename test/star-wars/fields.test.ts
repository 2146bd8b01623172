import { describe, expect, test } from 'vitest';
import { readOptions, writeOptions } from '../../src/games/star-wars/record/options.js';
import { readPosition, writePosition } from '../../src/games/star-wars/record/position.js';
import { refusalOf, valueOf } from './helpers.js';

const seats = ['Ann', 'Bob'];
const options = valueOf(readOptions({}, seats));

describe('options', () => {
  test('are filled in, read in any case, and written in full', () => {
    const written = {
      TURNLIMIT: 5,
      Classes: { Cruiser: { Speed: 3 } },
      zones: ['p3:a1', 'A9:B9'],
      prices: null,
    };
    const read = valueOf(readOptions(written, seats));
    expect(writeOptions(read)).toMatchObject({
      size: 16,
      turnLimit: 5,
      prices: { missile: 2 },
      classes: { cruiser: { speed: 3, cost: 200 }, fighter: { speed: 4 } },
      zones: ['A1:P3', 'A9:B9'],
      colours: ['red', 'blue'],
    });
    expect(valueOf(readOptions(writeOptions(read), seats))).toEqual(read);
  });

  test.each([
    [{ size: 21 }, 'size', 'options.size: This must be at most 20.'],
    [{ size: 12.5 }, 'size', 'a whole number'],
    [{ size: 'big' }, 'size', 'a number'],
    [{ size: 12, Size: 13 }, 'Size', 'size is given twice'],
    [{ sise: 12 }, 'sise', 'The keys here are size, budget'],
    [JSON.parse('{"__proto__": 1}'), '__proto__', 'no such key'],
    [{ prices: { fuel: -1 } }, 'prices.fuel', 'at least 0'],
    [{ prices: 3 }, 'prices', 'keys with their values'],
    [{ friendlyFire: 'no' }, 'friendlyFire', 'true or false'],
    [{ budget: 99 }, 'budget', 'the cheapest costs 100'],
    [{ zones: 'A1:P3' }, 'zones', 'a list'],
    [{ zones: ['A1:P3'] }, 'zones', 'the list has 1'],
    [{ zones: ['A1:P3', 'top'] }, 'zones.1', 'two opposite corners'],
    [{ zones: ['A1:P3', 'A14:Q16'] }, 'zones.1', 'ends at P16'],
    [{ zones: ['A1:P3', 'P3:P9'] }, 'zones.1', 'A1:P3 and P3:P9 overlap'],
    [{ colours: ['red', 'RED'] }, 'colours', 'no two may share'],
    [{ colours: ['red', 'mauve'] }, 'colours.1', 'red, blue, green or yellow'],
  ])('%j is refused', (written, path, words) => {
    expect(refusalOf(readOptions(written, seats))).toEqual({ path, message: expect.stringContaining(words) });
  });

  test.each([[['Ann']], [['Ann', 'Bob', 'Cid', 'Dee']]])('%j cannot play', (players) => {
    expect(refusalOf(readOptions({}, players)).message).toContain('2 or 3 players');
  });
});

describe('a position', () => {
  const Bob = { budget: 5, ships: { FT1: { at: 'A1' } } };
  const withAnn = (fleet) => ({ fleets: { Ann: { ...Bob, ...fleet }, Bob } });

  test('is filled in, and read in any case and with Russian ids', () => {
    const ann = { Budget: 9, built: { station: 2 }, ships: { ft3: { AT: 'c2' }, КР2: { at: 'D5' } } };
    const read = valueOf(readPosition({ Fleets: { BOB: Bob, ann } }, options, seats));
    expect(writePosition(read)).toEqual({
      turn: 1,
      fleets: {
        Ann: {
          budget: 9,
          score: 0,
          built: { station: 2, cruiser: 2, fighter: 3 },
          ships: { CR2: { at: 'D5', shields: 8 }, FT3: { at: 'C2', shields: 0 } },
        },
        Bob: expect.objectContaining({ budget: 5 }),
      },
    });
  });

  test('takes any name for a player', () => {
    const names = ['__proto__', 'constructor', '12'];
    const written = { fleets: Object.fromEntries(names.map((name) => [name, Bob])) };
    const read = valueOf(readPosition(written, valueOf(readOptions({}, names)), names));
    const again = JSON.parse(JSON.stringify(writePosition(read)));
    expect(valueOf(readPosition(again, read.options, names)).fleets.map(({ seat }) => seat)).toEqual(names);
  });

  test.each([
    [{}, 'fleets', 'must be given'],
    [{ fleets: { Bob } }, 'fleets.Ann', 'must be given'],
    [{ fleets: { Ann: Bob, Bob, Cid: Bob } }, 'fleets.Cid', 'The players are Ann and Bob.'],
    [{ ...withAnn({}), turn: 0 }, 'fleets.Ann', 'Turn 0 is the set-up'],
    [withAnn({ budget: -1 }), 'fleets.Ann.budget', 'at least 0'],
    [withAnn({ budget: null }), 'fleets.Ann.budget', 'must be given'],
    [withAnn({ purse: 1 }), 'fleets.Ann.purse', 'no such key'],
    [withAnn({ built: { fighter: 0 } }), 'fleets.Ann.built.fighter', 'at least 1'],
    [withAnn({ out: { turn: 1, how: 'resigned' } }), 'fleets.Ann.out', 'has no ships'],
    [withAnn({ ships: { FT0: { at: 'A1' } } }), 'fleets.Ann.ships.FT0', "no ship's id"],
    [withAnn({ ships: { FT1: { at: 'A1' }, ft1: { at: 'A1' } } }), 'fleets.Ann.ships.ft1', 'twice'],
    [withAnn({ ships: { FT1: {} } }), 'fleets.Ann.ships.FT1.at', 'must be given'],
    [withAnn({ ships: { FT1: { at: 'С2' } } }), 'fleets.Ann.ships.FT1.at', 'a Latin letter'],
    [withAnn({ ships: { FT1: { at: 'A17' } } }), 'fleets.Ann.ships.FT1.at', 'ends at P16'],
    [withAnn({ ships: { ST1: { at: 'A1', shields: 5 } } }), 'fleets.Ann.ships.ST1.shields', 'at most 4'],
  ])('%j is refused', (written, path, words) => {
    const message = expect.stringContaining(words);
    expect(refusalOf(readPosition(written, options, seats))).toEqual({ path, message });
  });
});
