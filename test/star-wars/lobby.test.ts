import { expect, test } from 'vitest';
import { lotsOf, noLots } from '../../src/engine/dice.js';
import { lobby } from '../../src/games/star-wars/lobby/lobby.js';
import { readOptions, writeOptions } from '../../src/games/star-wars/record/options.js';
import { markUp } from '../../src/language/passage.js';
import { en, inBothLanguages, refusalOf, ru, valueOf } from './helpers.js';

const entrants = (picksByName) => Object.entries(picksByName).map(([name, picks]) => ({ name, picks }));
const termsWith = (name, value) => name.split('.').reduceRight((inner, key) => ({ [key]: inner }), value);

function arranged(terms, picksByName, lots = noLots) {
  const { seats, games } = valueOf(lobby.arrange(terms, entrants(picksByName), lots));
  const names = seats.map(({ seat }) => seat);
  const { zones, colours } = writeOptions(valueOf(readOptions(games[0], names)));
  return names.map((name, index) => `${name} ${colours[index]} ${zones[index]}`);
}

test('every preset and every offer takes two or three players', () => {
  const offered = lobby.settings.flatMap(({ name, offers }) =>
    offers.map(({ value }) => termsWith(name, value)),
  );
  for (const terms of [...lobby.presets.map((preset) => preset.terms), ...offered]) {
    expect(valueOf(lobby.check(terms))).toEqual({ least: 2, most: 3 });
  }
});

test('every option but the colours, which players pick, has a setting', () => {
  const leaves = (value, path) =>
    typeof value === 'object' && !Array.isArray(value)
      ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]))
      : [path.join('.')];
  const options = leaves(writeOptions(valueOf(readOptions({ suggest: false }, ['Ann', 'Bob']))), []);
  expect([...lobby.settings.map(({ name }) => name), 'colours'].sort()).toEqual(options.sort());
});

test.each(inBothLanguages)('labels tell the choices apart in %s', (_, say) => {
  const picks = lobby.picks({});
  for (const choices of [lobby.settings, lobby.presets, picks, ...picks.map(({ offers }) => offers)]) {
    expect(new Set(choices.map(({ label }) => say(label))).size).toBe(choices.length);
  }
});

test('zones of its own fix the number of players', () => {
  expect(valueOf(lobby.check(lobby.practice.terms)).least).toBe(2);
  expect(valueOf(lobby.check({ zones: ['A1:A1', 'B1:B1', 'C1:C1'] }))).toEqual({ least: 3, most: 3 });
  expect(refusalOf(lobby.check({ zones: ['A1:A1'] })).path).toBe('zones');
});

test('the rules in force are described for those who have joined', () => {
  const three = entrants({ Ann: {}, Bob: {}, Cid: {} });
  const terms = { size: 12, turnLimit: 0, friendlyFire: false, classes: { fighter: { cost: 55 } } };
  const text = markUp(lobby.describe(terms, three, en), 'text');
  expect(text).toContain('Board 12 × 12, budget 2,500, no turn limit.');
  expect(text).toContain('Missiles spare your own ships.');
  expect(text).toContain('A1:D4, I1:L4 and E9:H12');
  expect(text).toMatch(/cost +300 +200 +55/);
  expect(markUp(lobby.describe({}, [], ru), 'text')).toContain('Домашние зоны: A1:P3 и A14:P16.');
});

test('a battle is expected to reach a short limit, to stop short of a long one, and to end without one', () => {
  const turnsUnder = (turnLimit) => lobby.usualLength({ turnLimit }, []).inTurns.facts.turns;
  expect([1, 12].map(turnsUnder)).toEqual([1, 12]);
  expect(turnsUnder(1000)).toBeLessThan(60);
  expect(turnsUnder(0)).toBeGreaterThan(turnsUnder(30));
  expect(lobby.usualLength({ turnLimit: 12 }, []).deadlines).toBe(13);
});

test('seats that nobody picks go by lot', () => {
  const draws = Array.from({ length: 60 }, (_, seed) =>
    arranged({}, { Ann: {}, Bob: {}, Cid: {} }, lotsOf(`${seed}`)).join(),
  );
  expect(new Set(draws).size).toBe(6);
});

test('picks are kept, and the rest take what is left', () => {
  expect(arranged({}, { Ann: { zone: 'top' }, Bob: { colour: 'yellow' } })).toEqual([
    'Bob yellow A1:P3',
    'Ann red A14:P16',
  ]);
  expect(arranged({}, { Ann: { zone: 'top', colour: 'red' }, Bob: { zone: 'right' }, Cid: {} })).toEqual([
    'Cid blue A1:D4',
    'Bob green M1:P4',
    'Ann red G13:J16',
  ]);
});

test("a lobby's own zones can be picked", () => {
  const terms = { zones: ['a1:c16', 'N1:P16'] };
  expect(lobby.picks(terms)[1].offers.map(({ value }) => value)).toEqual(['A1:C16', 'N1:P16']);
  expect(arranged(terms, { Ann: {}, Bob: { zone: 'A1:C16' } })).toEqual([
    'Bob red A1:C16',
    'Ann blue N1:P16',
  ]);
});

test('a zone that is not in play is refused, not changed in silence', () => {
  const two = entrants({ Ann: {}, Bob: { zone: 'right' } });
  expect(refusalOf(lobby.arrange({}, two, noLots)).message).toContain('Bob has picked a home zone');
});
