import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadCatalogues } from '../../src/language/catalogue.js';
import { withDocument } from '../../src/records/document.js';
import { orHalt } from '../../src/records/fault.js';
import { readRecord, writeRecord } from '../../src/records/record.js';

const { en } = loadCatalogues();

/** The record, or what is wrong with it. */
function read(text) {
  const outcome = withDocument(Buffer.from(text), (document) => orHalt(readRecord(document)));
  return outcome.ok ? outcome.value : en(outcome.reason);
}

const head = 'game: race\nplayers: [Ann, Bob]\n';

test('keys are read in any case, and a key with no value is left out', () => {
  expect(
    read('GAME: race\nPlayers: [Ann]\noptions:\nTurns:\n  - Dice: [1]\n    End: Draw\n    orders:'),
  ).toEqual({
    game: 'race',
    players: ['Ann'],
    turns: [{ dice: [1], end: 'draw' }],
  });
});

test('names, orders and seeds that look like numbers stay as typed', () => {
  const seed = '0012'.repeat(16);
  expect(read(`game: race\nplayers: [007, 1.50, null]\nseed: ${seed}\nturns: [{orders: {007: 4}}]`)).toEqual({
    game: 'race',
    players: ['007', '1.50', 'null'],
    seed,
    turns: [{ orders: { '007': '4' } }],
  });
});

test('an order may be a list of lines', () => {
  expect(read(`${head}turns: [{orders: {Ann: [one, two]}}]`).turns).toEqual([
    { orders: { Ann: 'one\ntwo' } },
  ]);
});

test.each([
  ['just some words', /^This is not a game record/],
  ['players: [Ann]', /^The record has no “game”/],
  [`${head}rounds: []`, /^Line 3: “rounds” is not a key/],
  [`${head}Game: race`, /^Line 3: “Game” is given twice/],
  [`${head}variant: x\nformat: 3`, /^Line 4: This record is in format 3.*Update/],
  ['game: race\nplayers: Ann, Bob', /^Line 2: “players” needs a list/],
  ['game: race\nplayers:\n  - Ann\n  - Ann', /^Line 4: The name “Ann” is listed twice/],
  ['game: race\nplayers: [Ann, " "]', /^Line 2: “players” has an empty value/],
  [`${head}turns:\n  - pass`, /^Line 4: “turns” needs entries/],
  [`${head}turns:\n  - order: {}`, /^Line 4: “order” is not a key/],
  [`${head}turns:\n  - orders:\n      Ann: {a: b}`, /^Line 5: “Ann” needs text/],
  [`${head}turns:\n  - dice: [1, 0]`, /^Line 4: “dice” needs a whole number, 1 or more/],
  [`${head}Turns:\n  - DICE: [x]`, /^Line 4: “DICE” needs a whole number/],
  [`${head}turns:\n  - attempt: 1.5`, /^Line 4: “attempt” needs a whole number, 0 or more/],
  [`${head}turns:\n  - end: win`, /^Line 4: “end” is draw or abort/],
])('%j is refused', (text, cause) => {
  expect(read(text)).toMatch(cause);
});

test('the first of very many faults is named', () => {
  expect(read(`${head}turns:\n  - dice: [${'0,'.repeat(140_000)}]`)).toMatch(/^Line 4: “dice” needs a whole/);
});

test.each([0, 1, 100, 101, 250])('a written record of %i turns reads back the same', (length) => {
  const turns = Array.from({ length }, (_, index) => ({ orders: { Ann: `${index}\n\n` } }));
  const record = { game: 'race', players: ['Ann'], turns };
  expect(read(writeRecord(record))).toEqual(record);
});

test('a written record reads back the same, whatever the names', () => {
  const odd = [
    '__proto__',
    'constructor',
    '007',
    'null',
    'No',
    '@everyone',
    '*a',
    'a: b',
    '[b]',
    '<<',
    'orders',
  ];
  const name = fc.oneof(fc.constantFrom(...odd), fc.string({ unit: 'grapheme', minLength: 1 }), fc.string());
  const names = fc.uniqueArray(
    name.filter((text) => text.trim() !== ''),
    { minLength: 1, maxLength: 4 },
  );
  fc.assert(
    fc.property(names, (players) => {
      const each = (value) => Object.fromEntries(players.map((player) => [player, value]));
      const record = {
        format: 1,
        game: 'race',
        players,
        seed: '1'.repeat(64),
        position: { cars: each({ at: -1, status: 'off' }) },
        turns: [
          { orders: each('one\ntwo'), dice: [1, 6], attempt: 2 },
          { resign: players },
          { end: 'abort' as const },
        ],
      };
      expect(read(writeRecord(record))).toEqual(record);
    }),
    { seed: 1, numRuns: 300 },
  );
});
