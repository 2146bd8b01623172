import { expect, test } from 'vitest';
import { noLots, seededRandom } from '../../src/engine/dice.js';
import { finalResult } from '../../src/engine/result.js';
import { roundsExpected } from '../../src/games/race/lobby/describe.js';
import { markUp } from '../../src/language/passage.js';
import {
  en,
  everyMode,
  game,
  inBothLanguages,
  lobby,
  playRace,
  positionOf,
  reasonOf,
  rules,
  valueOf,
} from './helpers.js';

const entrantsOf = (...names: string[]) => names.map((name) => ({ name, picks: {} }));
const pair = entrantsOf('Ann', 'Bob');
const arranged = (terms, entrants = pair) => valueOf(lobby.arrange(terms, entrants, noLots));
const described = (terms, say = en) => markUp(lobby.describe(terms, pair, say), 'text');

test.each(lobby.presets)('the preset $name is described, and starts', ({ terms, label }) => {
  for (const [, say] of inBothLanguages)
    expect(`${say(label)} ${described(terms, say)} ${say(lobby.usualLength(terms, pair).inTurns)}`).toMatch(
      /\d+ (rounds|раунд)/,
    );
  const { seats, games } = arranged(terms, pair.slice(0, valueOf(lobby.check(terms)).least));
  for (const options of games)
    expect(
      rules.readOptions(
        options,
        seats.map(({ seat }) => seat),
      ).ok,
    ).toBe(true);
});

test('every value offered alone is accepted, and has a label in both languages', () => {
  for (const { name, label, offers, list } of lobby.settings) {
    for (const offer of offers) {
      if (!list) expect(lobby.check({ [name]: offer.value }).ok).toBe(true);
      for (const [, say] of inBothLanguages) expect(say(offer.label ?? label)).not.toBe('');
    }
  }
});

test('a manager holds every driver', () => {
  const drivers = ['Fox', 'Hare', 'Owl', 'Wolf'];
  const { seats } = arranged({ play: 'manager', drivers }, entrantsOf('Ann'));
  expect(seats).toEqual(drivers.map((seat) => ({ seat, entrant: 'Ann' })));
});

test('each player of a team race has two cars', () => {
  expect(arranged({ play: 'teams' }).games[0].teams).toEqual({
    Ann: ['Ann 1', 'Ann 2'],
    Bob: ['Bob 1', 'Bob 2'],
  });
  expect(reasonOf(lobby.arrange({ play: 'teams' }, entrantsOf(...'ABCD'), noLots))).toContain('2 to 3');
});

test('an attached track is raced on', () => {
  const terms = { [lobby.fileSetting]: { name: 'Yard', length: 26 } };
  expect(described(terms)).toContain('Yard (26 cells)');
  expect(arranged(terms).games[0].track).toMatchObject({ name: 'Yard', length: 26 });
});

test('an attached track whose shape cannot be drawn is refused, as the track command refuses it', () => {
  const track = { length: 24, shape: { 0: [0, 0], 6: [6, 6], 12: [6, 0], 18: [0, 6] } };
  const { reason } = game.checker.check(track, en);
  expect(lobby.check({ track })).toEqual({ ok: false, reason, path: ['track', 'shape'] });
  expect(lobby.check({ championship: ['meadow', track] })).toMatchObject({ reason });
  expect(rules.readOptions({ track }, ['Ann']).ok).toBe(true);
});

test.each([
  [{ drivers: ['A', 'B', 'C'] }, '4 to 8'],
  [{ drivers: ['A', 'B', 'C', 'a'] }, '“a”'],
  [{ championship: ['meadow'] }, '2 to 12'],
  [{ championship: ['meadow', 'monza'] }, '“monza”'],
  [{ track: { length: 30, sectors: { 31: 'pit' } } }, '“31”'],
])('the terms %j are refused', (terms, words) => {
  expect(reasonOf(lobby.check(terms))).toContain(words);
});

function tablesAfter(options, ...races: string[]) {
  const finishes = races.map((order) => {
    const cars = [...order]
      .sort()
      .map((seat) => [seat, { at: 90, status: 'finished', place: order.indexOf(seat) + 1 }]);
    const position = positionOf(options, Object.fromEntries(cars));
    const seats = position.cars.map(({ seat }) => seat);
    return { position, result: finalResult(rules, position, { seats, left: [] }) };
  });
  return markUp(lobby.championship(finishes, true, en), 'text').replace(/ +/g, ' ');
}

test('a championship adds up the points of drivers and teams', () => {
  const tables = tablesAfter({ teams: { Red: ['A', 'B'], Blue: ['C', 'D'] } }, 'ACDB', 'CDAB');
  expect(tables).toContain('1 B1 C 1 18\n2 R1 A 1 16\n3 B2 D 0 14\n4 R2 B 0 10');
  expect(tables).toContain('1 B Blue 1 32\n2 R Red 1 26');
  expect(tables).toContain('Champion: [B1] C\nChampion team: [B] Blue');
});

test('a tie in a championship goes by wins, and then by the last race', () => {
  expect(tablesAfter({ points: [3, 2, 1] }, 'CBA', 'CBA', 'BAC')).toContain('Champion: [C] C');
  expect(tablesAfter({}, 'AB', 'BA')).toContain('Champion: [B] B');
});

test.each(everyMode)('in %s the estimate is within a fifth of the rounds played', (mode, options) => {
  const random = seededRandom(mode);
  const choose = (position, seat) => rules.computer(position, seat, 'easy', random);
  for (const [cars, laps] of [
    [2, 3],
    [8, 1],
  ]) {
    const races = Array.from({ length: 16 / cars }, (_, race) =>
      playRace({ ...options, laps }, cars, `${mode} ${race}`, choose),
    );
    const played = races.flat().length / races.length;
    expect(Math.abs(roundsExpected(races[0][0].before.options, cars) / played - 1)).toBeLessThan(0.2);
  }
});

test('a season too large to work out is estimated from its first laps, to within a tenth', () => {
  const corners = Array.from({ length: 20 }, (_, index) => ({ at: 10 * index, arrows: 5 }));
  const tracks = [
    { length: 200, corners },
    { length: 100, corners: corners.slice(0, 10) },
  ];
  const terms = { mode: 'simulator', laps: 10, championship: tracks };
  const [exact, other] = arranged(terms).games.map((options) =>
    roundsExpected(valueOf(rules.readOptions(options, ['Ann', 'Bob'])), 2),
  );
  expect(Math.abs(lobby.usualLength(terms, pair).deadlines / (exact + other) - 1)).toBeLessThan(0.1);
});

test('cars that move one at a time each have a deadline in every round', () => {
  const { deadlines: rounds, inTurns } = lobby.usualLength({ play: 'teams' }, pair);
  expect(en(inTurns)).toBe(`It will take about ${rounds} rounds.`);
  expect(lobby.usualLength({ play: 'teams', pace: 'turns' }, pair)).toEqual({
    inTurns,
    deadlines: 2 * rounds,
    isForEach: true,
  });
});
