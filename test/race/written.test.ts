import { expect, test } from 'vitest';
import { reasonOf, rules, seatsFor, tracks, valueOf } from './helpers.js';

const pair = ['Ann', 'Bob'];
const trackWith = (features) => ({ track: { length: 30, ...features } });

test('the defaults are those of the rules', () => {
  expect(valueOf(rules.readOptions({}, pair))).toMatchObject({
    mode: 'simple',
    energy: false,
    laps: 3,
    track: { length: 30 },
    sectors: ['pit', 'crash', 'boost', 'shortcut'],
    pace: 'rounds',
    points: [10, 8, 6, 5, 4, 3, 2, 1],
  });
  expect(valueOf(rules.readOptions({ mode: 'simulator', sectors: ['pit'] }, pair)).sectors).toEqual([]);
});

test.each([...tracks.keys()])('options on %s are written as they are read', (track) => {
  const seats = seatsFor(4);
  const teams = { Red: seats.slice(0, 2), Blue: seats.slice(2) };
  const options = valueOf(rules.readOptions({ track, teams }, seats));
  expect(valueOf(rules.readOptions(rules.writeOptions(options), seats))).toEqual(options);
});

const ring = Object.fromEntries([0, 5, 10, 15, 20, 25].map((cell) => [cell, 'shortcut']));

test.each([
  [{ mode: 'rally' }, 'simple, lanes or simulator'],
  [{ laps: 11 }, '1 to 10'],
  [{ lap: 2 }, '“lap”'],
  [{ mode: 'simulator', energy: true }, 'both set the move'],
  [{ track: 'monza' }, 'meadow'],
  [{ track: { length: 23 } }, '24 to 200'],
  [trackWith({ sectors: { 30: 'pit' } }), 'no cell “30”'],
  [trackWith({ sectors: ring }), 'lead round the track'],
  [trackWith({ branches: [{ from: 3, to: 4 }] }), 'too short'],
  [trackWith({ branches: [{ from: 28, to: 2 }] }), 'span the line'],
  [
    trackWith({
      branches: [
        { from: 2, to: 6 },
        { from: 5, to: 9 },
      ],
    }),
    'overlaps',
  ],
  [trackWith({ corners: [{ at: 27, arrows: 4 }] }), 'spans the line'],
  [
    trackWith({
      corners: [
        { at: 2, arrows: 4 },
        { at: 5, arrows: 2 },
      ],
    }),
    'overlaps',
  ],
  [{ teams: { Red: pair } }, 'two or three teams'],
  [{ teams: { Red: ['Ann', 'Cid'] } }, 'no car “Cid”'],
])('the options %j are refused', (options, words) => {
  expect(reasonOf(rules.readOptions(options, pair))).toContain(words);
});

test('a thirteenth car is refused', () => {
  expect(reasonOf(rules.readOptions({}, seatsFor(13)))).toContain('1 to 12');
});

test.each([
  ['simple', { at: 50 }, 'both on cell 20'],
  ['simple', { at: 90 }, 'has finished'],
  ['simple', { at: 1, lane: 1 }, 'no lane 1'],
  ['simple', { at: 1, status: 'pit' }, 'needs a pit sector'],
  ['simple', { at: 1, wait: 1 }, 'cannot go with'],
  ['simple', { at: 1, gear: 2 }, 'only in the simulator'],
  ['simple', { at: 90, status: 'finished', place: 2 }, 'no gap'],
  ['simulator', { at: 1, gear: 6, damage: 3 }, 'cannot be in gear 6'],
  ['simulator', { at: 1, damage: 5 }, 'has retired'],
  ['simple', { at: 1, status: 'retired' }, 'simulator'],
  ['simulator', { at: 1, status: 'off' }, 'last arrow'],
  ['simulator', { at: 1, mayPit: true }, 'completed a lap'],
])('in %s, a car %j is impossible', (mode, Ann, words) => {
  const options = valueOf(rules.readOptions({ mode, ...trackWith({}) }, pair));
  expect(reasonOf(rules.readPosition({ cars: { Ann, Bob: { at: 20 } } }, options, pair))).toContain(words);
});
