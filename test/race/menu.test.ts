import { expect, test } from 'vitest';
import { markUp } from '../../src/language/passage.js';
import { en, everyMode, inBothLanguages, positionOf, presenter, ru, rules } from './helpers.js';

const bend = {
  mode: 'simulator',
  track: {
    length: 30,
    corners: [
      { at: 14, arrows: 4 },
      { at: 19, arrows: 2 },
    ],
  },
};

const choicesOf = (position, say = en) => presenter.menu(position, 'Ann', undefined, '', say).choices;
const labelsOf = (position, say = en) => choicesOf(position, say).map(({ label }) => label);
const orderOf = (text, position) => rules.read(text, undefined, position, 'Ann').order;

/** The turn as it is played on each face of the die. */
function everyRoll(position, text) {
  const orders = new Map([['Ann', orderOf(text, position)]]);
  return [1, 2, 3, 4, 5, 6].map((face) => rules.resolve(position, orders, { roll: () => face }));
}

test('the simple race waits for its Roll button', () => {
  const position = positionOf({}, { Ann: { at: 3 } });
  expect(rules.awaited(position)).toEqual(['Ann']);
  expect(labelsOf(position)).toEqual(['Roll']);
});

test('a car with one legal order is not asked', () => {
  expect(rules.awaited(positionOf(bend, { Ann: { at: 3 }, Bob: { at: 1, gear: 1 } }))).toEqual(['Bob']);
  expect(rules.awaited(positionOf({ energy: true }, { Ann: { at: 3, energy: 0 } }))).toEqual([]);
});

test('at pace turns only the next car is asked', () => {
  expect(rules.awaited(positionOf({ pace: 'turns' }, { Ann: { at: 1 }, Bob: { at: 3 } }))).toEqual(['Bob']);
});

test('gears say how far they go and what they risk', () => {
  const position = positionOf(bend, { Ann: { at: 12, gear: 4 } });
  expect(labelsOf(position)).toEqual([
    '3rd: 0–5 cells',
    '4th: 1–6 cells, 17% off',
    '5th: 3–8 cells, 50% off',
  ]);
  expect(labelsOf(position, ru)[1]).toBe('4-я: 1–6 кл., вылет 17%');
});

test('the figures of every gear, from every cell, are those of the six rolls', () => {
  for (let at = 0; at < 30; at++) {
    for (const gear of [2, 5]) {
      const position = positionOf(bend, { Ann: { at, gear } });
      for (const { plainLabel: label, text } of choicesOf(position)) {
        const steps = everyRoll(position, text);
        const cells = steps.map(({ events }) => events[0].incidents[0].cells);
        const off = steps.filter(({ position: { cars } }) => cars[0].status === 'off').length;
        const risk = off > 0 ? `, ${Math.round((100 * off) / 6)}% off` : '';
        expect(label.slice(5)).toBe(`${Math.min(...cells)}–${Math.max(...cells)} cells${risk}`);
      }
    }
  }
});

test('the figures of every stance are those of the six rolls', () => {
  const position = positionOf({ energy: true }, { Ann: { at: 0, energy: 5 } });
  expect(labelsOf(position)).toContain('Burst: 0–10, 🔋5→2');
  for (const { label, text } of choicesOf(position)) {
    const cars = everyRoll(position, text).map((step) => step.position.cars[0]);
    const figures = /: (\d+)–(\d+).*🔋5→(\d+)/.exec(label).slice(1).map(Number);
    expect(figures).toEqual([cars[0].at, cars[5].at, cars[0].energy]);
  }
});

test.each(inBothLanguages)('in %s a button with a risk is short enough for a phone to show it', (_, say) => {
  const track = { length: 30, sectors: { 4: 'pit', 6: 'pit' }, branches: [{ from: 10, to: 16 }] };
  for (const mode of ['simple', 'lanes']) {
    const position = positionOf({ mode, energy: true, track, sectors: ['pit'] }, { Ann: { at: 2 } });
    const risky = choicesOf(position, say).filter(
      ({ label, isRare }) => !isRare && label.endsWith(say === en ? 'risk' : '%'),
    );
    expect(risky.length).toBeGreaterThan(2);
    for (const { label } of risky) expect(label.length).toBeLessThanOrEqual(33);
  }
});

test("the question gives the car's own figures, and explains a risk only when there is one", () => {
  const promptOf = (options, car) =>
    presenter.menu(positionOf(options, { Ann: car }), 'Ann', undefined, '', en).prompt;
  expect(promptOf(bend, { at: 0, gear: 2, damage: 1 })).toBe('Your move. Now in 2nd. Damage: 1 of 5.');
  expect(promptOf(bend, { at: 12, gear: 4 })).toContain('“Off” is the chance');
  expect(promptOf({ energy: true }, { at: 0, energy: 5 })).toContain('Energy: 5.');
});

test('the echo warns a car that one more damage would retire', () => {
  const position = positionOf(bend, { Ann: { at: 3, gear: 2, damage: 4 } });
  expect(markUp(presenter.echo(position, 'Ann', orderOf('3', position), en), 'text')).toContain(
    'will retire',
  );
});

test.each(everyMode)('in %s the labels fit, and every example in the hint works', (_, options) => {
  const position = positionOf(options, {
    Ann: options.mode === 'simulator' ? { at: 33, gear: 3, mayPit: true } : { at: 3 },
  });
  for (const [, say] of inBothLanguages) {
    for (const label of labelsOf(position, say)) expect(label.length).toBeLessThanOrEqual(60);
    const examples = presenter.hint(position, 'Ann', say).match(/(?<=[“«])[^”»]+/g);
    expect(examples.length).toBeGreaterThan(2);
    for (const example of examples) expect(rules.plans.read(example, position, 'Ann').problems).toEqual([]);
  }
});
