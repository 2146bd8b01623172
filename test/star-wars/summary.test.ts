import { describe, expect, test } from 'vitest';
import { finalResult } from '../../src/engine/result.js';
import { starWars } from '../../src/games/star-wars/index.js';
import { begin } from '../../src/games/star-wars/record/position.js';
import { pass } from '../../src/games/star-wars/rules/model.js';
import { resign, resolveTurn } from '../../src/games/star-wars/rules/resolve.js';
import { rulebook } from '../../src/games/star-wars/text/rulebook.js';
import { summary } from '../../src/games/star-wars/text/summary.js';
import { standings, statistics, tally } from '../../src/games/star-wars/text/tables.js';
import { markUp } from '../../src/language/passage.js';
import { en, inBothLanguages, positionOf } from './helpers.js';

function play(before, orders) {
  const whole = Object.entries(orders).map(([seat, order]) => [seat, { ...pass, ...order }]);
  const { position: after, events } = resolveTurn(before, new Map(whole));
  return { before, events, after };
}

const sortie = (ship, to?, targets = []) => ({ ship, to, targets });
const times = (count, item) => Array(count).fill(item);
const text = (passage) => markUp(passage, 'text');

const battle = play(
  positionOf({
    Ann: { budget: 1246, ships: { ST1: { at: 'H4' }, CR1: { at: 'C3' }, FT2: { at: 'B6' } } },
    Bob: { budget: 1316, ships: { CR2: { at: 'H10' }, FT1: { at: 'G8' } } },
  }),
  {
    Ann: {
      sorties: [
        sortie('FT2', 'D7'),
        sortie('ST1', undefined, [...times(6, 'H8'), ...times(4, 'H7')]),
        sortie('CR1', 'E5', times(2, 'F6')),
      ],
    },
    Bob: { sorties: [sortie('CR2', 'H8', times(3, 'G6')), sortie('FT1', 'F6')] },
  },
);

const melee = play(
  positionOf(
    {
      Ann: { budget: 500, ships: { ST1: { at: 'A1', shields: 1 }, CR1: { at: 'C5' }, FT1: { at: 'D5' } } },
      Bob: { budget: 500, ships: { FT1: { at: 'G7' } } },
      Cid: { budget: 500, ships: { ST1: { at: 'E5', shields: 2 } } },
    },
    { turn: 30 },
  ),
  {
    Ann: {
      sorties: [sortie('CR1', undefined, ['E5', 'E5', 'D5'])],
      repairs: [{ ship: 'ST1', units: 2 }],
      builds: [{ class: 'cruiser', station: 'ST1' }],
    },
    Bob: { sorties: [sortie('FT1', undefined, ['E5'])] },
    Cid: { builds: times(2, { class: 'fighter', station: 'ST1' }) },
  },
);

describe.each(inBothLanguages)('in %s', (_, say) => {
  test('a turn says what was hit by whom, and then who flew and fired', () => {
    expect(text([...summary(battle, say), ...tally(battle, say)])).toMatchSnapshot();
  });

  test('detours, repairs, shared kills, builds and the ending each give their reason', () => {
    expect(text(summary(melee, say))).toMatchSnapshot();
  });

  test('the finale ranks the players, and counts their shooting and spending', () => {
    const seats = melee.after.fleets.map(({ seat }) => seat);
    const result = finalResult(starWars.rules, melee.after, { seats, left: [] });
    expect(text([...standings(melee.after, result, say), ...statistics([melee], say)])).toMatchSnapshot();
  });

  test('each page of the rulebook has a heading and fits a message, and all but the legend have a ruling', () => {
    const pages = rulebook(say);
    for (const page of pages) {
      expect(page[0].kind).toBe('heading');
      expect(text(page)).toContain(page === pages.at(-1) ? '● ■ ◆' : '†');
      expect(markUp(page, 'markdown').length).toBeLessThanOrEqual(1800);
    }
  });
});

test('the set-up lists each fleet, as many ships to a line as a phone has room for', () => {
  const scene = play(begin(battle.before.options, ['Ann', 'Bob']), {
    Ann: { builds: [...times(6, { class: 'fighter', on: 'A1' }), { class: 'station' }] },
    Bob: { builds: [{ class: 'cruiser' }] },
  });
  expect(text(summary(scene, en)).split('\n')).toEqual([
    '● Ann ST1 H3 · FT1 A1 · FT2 A1',
    'FT3 A1 · FT4 A1 · FT5 A1 · FT6 A1',
    '■ Bob CR1 H14',
  ]);
});

test('a pass and a salvo that misses are both said', () => {
  const scene = play(battle.before, { Ann: { sorties: [sortie('ST1', undefined, ['H5'])] } });
  expect(text(summary(scene, en))).toBe('Every missile misses.\n\n● Ann ST1 H4, fires H5\n■ Bob holds still');
});

test('a resignation is told with the ending that it brings', () => {
  const { position: after, events } = resign(battle.before, 'Bob');
  expect(text(summary({ before: battle.before, events, after }, en))).toMatch(
    /^■ Bob resigns\..*\n\n● Ann is the last player left, and wins\.$/,
  );
});

test.each([
  [3, "● Ann's ST1 at A1, repaired 1→3: 3 hits from ■ Bob's ST1, shields 3→0"],
  [
    4,
    "● Ann's ST1 at A1, repaired 1→3: destroyed by ■ Bob's ST1, 4 hits against 3 shields. ■ Bob scores 300.",
  ],
])('a repaired ship that takes %i hits shows both', (missiles, told) => {
  const before = positionOf({
    Ann: { budget: 500, ships: { ST1: { at: 'A1', shields: 1 }, FT1: { at: 'P1' } } },
    Bob: { budget: 500, ships: { ST1: { at: 'C3' } } },
  });
  const scene = play(before, {
    Ann: { repairs: [{ ship: 'ST1', units: 2 }] },
    Bob: { sorties: [sortie('ST1', undefined, times(missiles, 'A1'))] },
  });
  expect(text(summary(scene, en)).split('\n')[0]).toBe(told);
});

describe('the ledger', () => {
  const rowsOf = (scene) => text(tally(scene, en)).replace(/ +/g, ' ').split('\n');

  test('of a turn in which nothing was spent has only what the fleets hold', () => {
    expect(rowsOf(play(battle.before, {}))).toEqual([
      ' ● Ann ■ Bob',
      'Reserve 1,246 1,316',
      'Stations 1 0',
      'Cruisers 1 1',
      'Fighters 1 1',
    ]);
  });

  test('gives a fleet its column in the turn of its loss, and then a line', () => {
    expect(rowsOf(melee)[0]).toBe('Spent ● Ann ■ Bob ◆ Cid');
    const later = rowsOf({ before: melee.after, events: [], after: melee.after });
    expect([later[0], later.at(-1)]).toEqual([
      ' ● Ann ■ Bob',
      '◆ Cid: score 50 · fleet destroyed in turn 30',
    ]);
  });

  test('of a game in which nobody fired or spent has no empty statistics', () => {
    expect(statistics([play(battle.before, {})], en)).toEqual([]);
  });
});
