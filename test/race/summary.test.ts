import { expect, test } from 'vitest';
import { markUp } from '../../src/language/passage.js';
import { en, inBothLanguages, positionOf, presenter, ru, rules } from './helpers.js';

function sceneOf(before, dice: number[], texts = {}) {
  const orders = Object.entries(texts).map(([seat, text]) => [
    seat,
    rules.read(text, undefined, before, seat).order,
  ]);
  const { position: after, events } = rules.resolve(before, new Map(orders), { roll: () => dice.shift() });
  return { before, events, after };
}

const linesOf = (passage) =>
  markUp(passage, 'text')
    .split('\n')
    .map((text) => text.trim().replace(/ +/g, ' '));

const movesOf = (scene, say) => linesOf(presenter.summary(scene, say).filter(({ lead }) => lead));

test('a finish, a crash and an overtake are told before the moves', () => {
  const track = { length: 30, sectors: { 20: 'crash' } };
  const cars = { Ann: { at: 88 }, Bob: { at: 79 }, Cid: { at: 70 }, Dee: { at: 68 } };
  const scene = sceneOf(positionOf({ track }, cars), [4, 1, 2, 1, 6, 5]);
  expect(linesOf(presenter.summary(scene, en)).slice(0, 5)).toEqual([
    '🏁 [A] Ann is first across the line!',
    '💥 [B] Bob crashes.',
    '⏫ [D] Dee is up to 3rd, ahead of [C] Cid.',
    '',
    '[A] Ann rolls 4, finishes first · 28→finish',
  ]);
  expect(linesOf(presenter.summary(scene, ru))[2]).toBe(
    '⏫ [D] Dee выходит на 3-е место: [C] Cid теперь сзади.',
  );
});

test('a new leader is news, and so is the last lap, but lapping a car is not', () => {
  const newsOf = (cars, dice) => linesOf(presenter.summary(sceneOf(positionOf({}, cars), dice), en))[0];
  expect(newsOf({ Ann: { at: 57 }, Bob: { at: 56 } }, [1, 6, 6])).toBe(
    '👑 [B] Bob takes the lead from [A] Ann. [B] Bob leads into the last lap.',
  );
  expect(newsOf({ Ann: { at: 33 }, Bob: { at: 4 } }, [4, 6, 1])).toMatch(
    /^\[A\] Ann rolls 4, passes \[B\] Bob/,
  );
});

test('a car behind the start line is on the grid, and a column of zeros is left out', () => {
  const before = positionOf({ mode: 'simulator' }, { Ann: { at: -1 }, Bob: { at: -2 } });
  expect(linesOf(presenter.tally({ before, events: [], after: before }, en))).toEqual([
    'lap cell',
    '1 A Ann 1/3 grid',
    '2 B Bob 1/3 grid',
  ]);
  expect(movesOf(sceneOf(before, [1, 1]), en)).toEqual([
    '[A] Ann (1st gear) rolls 1 · grid 1→cell 0',
    '[B] Bob (1st gear) rolls 1 · grid 2→grid 1',
  ]);
});

test('a summary shows each die and what it needed', () => {
  const track = { length: 30, sectors: { 8: 'boost', 10: 'boost' } };
  const scene = sceneOf(positionOf({ track }, { Ann: { at: 3 }, Bob: { at: 4 } }), [1, 5, 4, 2]);
  expect(movesOf(scene, en)).toEqual([
    '[B] Bob rolls 1 · 4→5',
    '[A] Ann rolls 5, passes [B] Bob (4, needs 4+), lands on Boost, rolls 2, stops on another Boost (only one acts in a turn) · 3→10',
  ]);
  expect(movesOf(scene, ru)[1]).toContain('выбрасывает 5, обгоняет: позади [B] Bob (4, нужно 4+)');
});

test('an attack says that it needed 1–5, and where a failure left the car', () => {
  const before = positionOf({ energy: true }, { Ann: { at: 3 }, Bob: { at: 5 }, Cid: { at: 6 } });
  expect(linesOf(presenter.summary(sceneOf(before, [1, 1, 6, 1, 6], { Ann: 'attack' }), en))[2]).toBe(
    '[A] Ann (Attack) rolls 6, passes [B] Bob (1, needs 1–5), fails to pass [C] Cid (6, needs 1–5), stays behind the whole group · 3→5',
  );
});

test('the simulator tells of gears, going off, damage and the garage', () => {
  const options = { mode: 'simulator', track: { length: 30, corners: [{ at: 1, arrows: 2 }] } };
  const scene = sceneOf(
    positionOf(options, { Ann: { at: 29, gear: 4 }, Bob: { at: 35, status: 'garage' } }),
    [3, 4],
    { Ann: '5' },
  );
  expect(linesOf(presenter.summary(scene, en))).toEqual([
    '💥 [A] Ann spins off the track.',
    '',
    '[B] Bob waits in the garage (3, needs 1 or 6)',
    '[A] Ann (5th gear) rolls 4 for 6 cells, goes off the track, completes lap 1, takes damage (1 of 5) · 29→1 (lane 1)',
  ]);
  expect(linesOf(presenter.tally(scene, en))).toEqual([
    'lap cell dmg',
    '1 B Bob 2/3 5 0',
    '2 A Ann 2/3 1 1',
    'Off the track: [A] Ann. In the garage: [B] Bob.',
  ]);
});

test('a move over the last line ends at the finish, and that of a car placed without it on its cell', () => {
  const scene = sceneOf(positionOf({}, { Ann: { at: 87 }, Bob: { at: 70 } }), [5, 2]);
  expect(movesOf(scene, en).slice(0, 2)).toEqual([
    '[A] Ann rolls 5, finishes first · 27→finish',
    '[B] Bob rolls 2 · 10→12',
  ]);
  expect(movesOf(scene, ru)[0]).toContain('27→финиш');
});

test('the last tally of a team race shows why it was won', () => {
  const teams = { Red: ['Ann', 'Dee'], Blue: ['Bob', 'Cid'] };
  const before = positionOf({ teams }, { Ann: { at: 89 }, Bob: { at: 88 }, Cid: { at: 87 }, Dee: { at: 5 } });
  expect(linesOf(presenter.tally(sceneOf(before, [6, 6, 6, 6]), en)).slice(-3)).toEqual([
    'Team points',
    '1 R Red 15',
    '2 B Blue 14',
  ]);
});

test('the statistics count overtakes, time laps and average the dice', () => {
  const rounds = [
    sceneOf(positionOf({ track: { length: 24 } }, { Ann: { at: -2 }, Bob: { at: -1 } }), [1, 6, 4]),
  ];
  while (rounds.length < 5) rounds.push(sceneOf(rounds.at(-1).after, [6, 2]));
  expect(linesOf(presenter.statistics(rounds, en)).slice(1, 3)).toEqual(['A Ann 1 5 6.0', 'B Bob 0 – 1.8']);
});

test.each(inBothLanguages)('each page of the rulebook has a heading and fits a message in %s', (_, say) => {
  const pages = presenter.rulebook(say);
  expect(markUp(pages[0], 'text')).toContain('Alduda');
  for (const page of pages) {
    expect(page[0].kind).toBe('heading');
    expect(markUp(page, 'markdown').length).toBeLessThanOrEqual(1800);
  }
});

test("the rulebook has the board's legend", () => {
  expect(markUp(presenter.rulebook(en).flat(), 'text')).toMatch(
    /Reading the board[^]*gold rim[^]*Crash[^]*Shortcut/,
  );
});
