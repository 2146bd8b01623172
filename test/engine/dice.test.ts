import { expect, test } from 'vitest';
import { commitmentTo, lotsOf, noLots, seededDice, shuffle } from '../../src/engine/dice.js';

// The expected values come from Python's hmac and hashlib. docs/records.md gives the same ones.
const seed = '0123456789abcdef'.repeat(4);

const rolls = (dice, count, sides = 6) => Array.from({ length: count }, () => dice.roll(sides));

function chiSquared(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = outcomes.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test('the commitment is the SHA-256 of the seed as text', () => {
  expect(commitmentTo(seed)).toBe('a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e');
});

test.each([
  [1, 0, [5, 4, 6, 2, 3, 3, 6, 3]],
  [1, 1, [2, 6, 3, 6, 5, 5, 3, 4]],
  [12, 0, [4, 5, 6, 4, 3, 1, 5, 1]],
])('turn %i, attempt %i rolls the test vector', (turn, attempt, faces) => {
  const dice = seededDice(seed, turn, attempt);
  expect(rolls(dice, 8)).toEqual(faces);
  expect(dice.rolls).toEqual(faces);
});

test('the dice run on through a turn of several steps', () => {
  expect(rolls(seededDice(seed, 3, 0, 5), 5)).toEqual(rolls(seededDice(seed, 3, 0), 10).slice(5));
});

test('lots give the test vector, and no lots leave the order alone', () => {
  const names = ['Ann', 'Bob', 'Cid', 'Dee'];
  expect(shuffle(names, lotsOf(seed))).toEqual(['Cid', 'Dee', 'Bob', 'Ann']);
  expect(shuffle(names, noLots)).toEqual(names);
});

// Each bound is the one that fair dice stay under 999 times in 1,000.
test('every face is equally likely', () => {
  expect(chiSquared(rolls(seededDice(seed, 1, 0), 12_000), 6)).toBeLessThan(20.52);
});

test("a turn's first roll says nothing of its second, or of the next attempt's", () => {
  const turns = Array.from({ length: 3600 }, (_, turn) => turn + 1);
  const pairs = turns.map((turn) => rolls(seededDice(seed, turn, 0), 2).join());
  const retries = turns.map((turn) =>
    [0, 1].map((attempt) => seededDice(seed, turn, attempt).roll(6)).join(),
  );
  expect(chiSquared(pairs, 36)).toBeLessThan(66.62);
  expect(chiSquared(retries, 36)).toBeLessThan(66.62);
});

test('every grid of four cars is equally likely', () => {
  const grids = Array.from({ length: 2400 }, (_, game) =>
    shuffle([...'abcd'], lotsOf(`seed ${game}`)).join(''),
  );
  expect(chiSquared(grids, 24)).toBeLessThan(49.73);
});
