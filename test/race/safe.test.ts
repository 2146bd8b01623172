import { describe, expect, test } from 'vitest';
import { forecasts } from '../../src/games/race/computer/forecast.js';
import { raceAsked } from './computer/asking.js';
import { builtInTracks, optionsOf } from './computer/racing.js';
import { en, everyMode, positionOf, presenter, ru, rules, seatsFor } from './helpers.js';

const bend = { mode: 'simulator', laps: 3, track: { length: 40, corners: [{ at: 20, arrows: 4 }] } };
const fork = (sectors = {}) => ({
  mode: 'lanes',
  track: { length: 30, sectors, branches: [{ from: 3, to: 12 }] },
});

/** The order that is played, or else why the player is asked. */
function safely(options, cars) {
  const chosen = rules.plans.safe.choose(positionOf(options, cars), 'Ann');
  return chosen.ok ? rules.write(chosen.value, 'en') : `asks: ${chosen.reason.facts.dilemma}`;
}

const labelsOf = (position, say = en) =>
  presenter.menu(position, 'Ann', undefined, '', say).choices.map(({ label }) => label);

describe('always safe, as typed', () => {
  const position = positionOf(bend, { Ann: { at: 3, gear: 2 } });
  const planOf = (text) => rules.plans.read(text, position, 'Ann');

  test.each([
    ...['always safe', 'Safe always', 'always drive safely', 'always play it safe'],
    ...['always be careful', 'always without risks', 'always: no risk', 'всегда без риска'],
    ...['Всегда осторожно', 'всегда езжай аккуратно', 'еду всегда безопасно', 'всегда не рисковать'],
  ])('%s', (text) => {
    expect(planOf(text)).toEqual({ ahead: [], standing: 'safe', problems: [] });
  });

  test.each(['en', 'ru'])('closes a list, and is read back as written in %s', (language) => {
    const plan = planOf('up, then always safe');
    expect(plan).toMatchObject({ ahead: ['up'], standing: 'safe' });
    const again = planOf(rules.plans.write(plan.ahead, plan.standing, language));
    expect([again.ahead.length, again.standing]).toEqual([1, 'safe']);
  });

  test.each(['safe', 'up, safe', 'safe x3', 'без риска'])('“%s” is told to add “always”', (text) => {
    expect(planOf(text).problems.map(({ reason }) => reason.key)).toEqual(['race-order-safe-once']);
  });

  test.each(['always risk', 'всегда рисковать', 'always not safe', 'всегда не осторожно'])(
    '“%s” is not taken for it',
    (text) => {
      expect(planOf(text)).toMatchObject({ problems: [expect.anything()] });
    },
  );

  test('is no order for a record', () => {
    expect(rules.read('safe', undefined, position, 'Ann').order).toBeUndefined();
  });
});

test.each([
  ['shifts up on a straight', bend, { at: 0, gear: 2 }, 'gear 3'],
  ['asks where the quickest gear could go off', bend, { at: 18, gear: 5 }, 'asks: corner'],
  ['asks where it could leave no room to brake', bend, { at: 12, gear: 5 }, 'asks: braking'],
  [
    'drives past the pits with nothing to win back',
    bend,
    { at: 41, gear: 2, damage: 1, mayPit: true },
    'gear 3',
  ],
  [
    'asks where a pit stop wins back a gear',
    bend,
    { at: 81, gear: 2, damage: 2, mayPit: true },
    'asks: repair',
  ],
  ['asks before a lap that would retire the car', bend, { at: 39, gear: 1, damage: 4 }, 'asks: wear'],
  ['takes the best route on an open road', fork(), { at: 2 }, 'best'],
  ['takes a branch that avoids a crash for nothing', fork({ 6: 'crash' }), { at: 2 }, 'alt'],
  [
    'asks where the quickest stance could crash',
    { energy: true, track: { length: 30, sectors: { 10: 'crash' } } },
    { at: 6 },
    'asks: sector',
  ],
  ['drives through a risk that no way avoids', fork({ 20: 'crash' }), { at: 16 }, 'best'],
  ['spends energy that would go to waste', { energy: true }, { at: 0, energy: 10 }, 'burst'],
  ['rolls where there is only the roll', {}, { at: 0 }, 'roll'],
])('it %s', (_, options, car, expected) => {
  expect(safely(options, { Ann: car })).toBe(expected);
});

test('it asks where a slower order could finish at once', () => {
  const track = { length: 30, sectors: { 26: 'pit', 28: 'pit' } };
  expect(safely({ energy: true, laps: 1, track }, { Ann: { at: 20, energy: 3 } })).toBe('asks: finish');
});

test('in the simulator no turn that it plays goes off, on any track, and it asks less', () => {
  for (const track of builtInTracks.keys()) {
    const options = optionsOf({ mode: 'simulator', track, laps: 2 });
    const [before, after] = [false, true].map((isSafe) => raceAsked(options, 3, track, isSafe));
    expect(after.unaskedMishaps).toBe(0);
    expect(after.prompts).toBeLessThan(before.prompts);
  }
});

describe('buttons', () => {
  test('say what each way is likely to gain', () => {
    // Bob is two cells up the road, and moves after Ann because he is a lap behind.
    const position = positionOf(fork({ 8: 'crash' }), { Ann: { at: 33 }, Bob: { at: 5 } });
    expect(labelsOf(position)).toEqual([
      'Best route: ≈3.5 cells',
      'Main line: ≈1.0 cells',
      'Branch: ≈3.5 cells',
    ]);
    expect(labelsOf(position, ru)[2]).toBe('По объездной: ≈3,5 кл.');
  });

  test('allow for a car ahead that will have moved', () => {
    const [, main] = labelsOf(positionOf(fork(), { Ann: { at: 3 }, Bob: { at: 4 } }));
    // Behind a car that goes 1 to 6 cells from the next cell, the mean is that of the lesser of two dice.
    expect(Number(/≈([\d.]+)/.exec(main)[1])).toBeCloseTo(91 / 36, 0);
  });

  test('say what a move risks', () => {
    expect(labelsOf(positionOf(fork({ 6: 'crash' }), { Ann: { at: 3 } }))[1]).toBe(
      'Main line: ≈3.5 cells, 8% risk',
    );
    expect(labelsOf(positionOf(bend, { Ann: { at: 8, gear: 5 } }))[2]).toMatch(
      /^6th: 2–12 cells, \d+% off later$/,
    );
  });

  test('count every way that three dice can fall', () => {
    // One roll in six reaches the boost, and a second roll of 1 leads on to a crash that half of all rolls avoid.
    const position = positionOf(fork({ 16: 'boost', 17: 'crash' }), { Ann: { at: 10 } });
    expect(forecasts(position, 'Ann')[0].risk).toBeCloseTo(1 / 6 / 6 / 2, 10);
  });

  describe('in the most crowded race', () => {
    const crowd = (name: string) => {
      const cars = seatsFor(12).map((seat, index) => [seat, { at: 14 - index }]);
      const { track } = fork({ 16: 'crash' });
      return positionOf({ mode: 'lanes', energy: true, track: { ...track, name } }, Object.fromEntries(cars));
    };

    test('still count every way that two dice can fall', () => {
      const standard = forecasts(crowd('A'), 'Car 1').find(({ order }) => order.stance === 'standard');
      expect([standard.gain, standard.risk]).toEqual([3.5, 1 / 12]);
    });

    test('are the same whichever car is looked at first', () => {
      const [one, other] = [crowd('B'), crowd('C')];
      const forwards = seatsFor(12).map((seat) => forecasts(one, seat));
      const backwards = seatsFor(12)
        .toReversed()
        .map((seat) => forecasts(other, seat));
      expect(backwards.toReversed()).toEqual(forwards);
    });
  });

  test.each(everyMode)('in %s keep the keys that were released', (_, options) => {
    const position = positionOf(options, {
      Ann: { at: 3, ...(options.mode === 'simulator' && { gear: 2 }) },
    });
    const { choices } = presenter.menu(position, 'Ann', undefined, '', ru);
    expect(choices.length).toBeGreaterThan(0);
    for (const { key, text } of choices) expect(key).toBe(text.replace(' ', '-'));
  });
});
