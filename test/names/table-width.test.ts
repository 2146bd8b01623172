import fc from 'fast-check';
import { util } from 'prettier';
import { describe, expect, test } from 'vitest';
import { turnPost } from '../../src/engine/post.js';
import { starWars } from '../../src/games/star-wars/index.js';
import { markUp, table } from '../../src/language/passage.js';
import { everyMode, inBothLanguages, ru } from '../race/helpers.js';
import { awkwardNames, battleOf, raceOf, teamRaceOf } from './games.js';

const linesIn = (passage) =>
  passage
    .filter(({ kind }) => kind === 'table')
    .flatMap((block) => markUp([block], 'markdown').split('\n').slice(1, -1));

function expectToFit(passage) {
  const lines = linesIn(passage);
  expect(lines.length).toBeGreaterThan(0);
  // Prettier measures independently of the code under test, but gives a column to a direction mark.
  expect(lines.filter((line) => util.getStringWidth(line.replaceAll('\u200e', '')) > 30)).toEqual([]);
}

function everythingOf({ game, turns, position, result }, say) {
  const season = Array(12).fill({ position, result });
  return [
    ...turns.flatMap((scene) => turnPost(game, scene, null, say)),
    ...game.presenter.standings(position, result, say),
    ...game.presenter.statistics(turns, say),
    ...(game.lobby.championship?.(season, true, say) ?? []),
    ...game.presenter.rulebook(say).flat(),
  ];
}

const anyName = fc.oneof(
  fc.constantFrom(...awkwardNames),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 32, size: 'max' }),
);
const names = (minLength, maxLength) => fc.uniqueArray(anyName, { minLength, maxLength, size: 'max' });
const raceOptions = fc
  .tuple(fc.constantFrom(...everyMode), fc.constantFrom(1, 2))
  .map(([[, mode], laps]) => ({ ...mode, laps, points: [1000, 999] }));
const check = (property, numRuns) => fc.assert(property, { seed: 13, numRuns });

describe('no table is wider than 30 columns, in either language', () => {
  const expectAllToFit = (played) => {
    for (const [, say] of inBothLanguages) expectToFit(everythingOf(played, say));
  };

  test('in a battle', () => {
    check(
      fc.property(names(3, 3), fc.nat(), (seats, seed) => expectAllToFit(battleOf(seats, seed))),
      15,
    );
  });

  test('in a race or a championship', () => {
    check(
      fc.property(names(2, 12), raceOptions, (seats, options) => expectAllToFit(raceOf(seats, options))),
      8,
    );
  });

  test('in a team race', () => {
    check(
      fc.property(names(2, 3), raceOptions, (teams, options) => expectAllToFit(teamRaceOf(teams, options))),
      5,
    );
  });

  test.each(inBothLanguages)('with the largest figures, all of which are kept, in %s', (_, say) => {
    const { position } = battleOf(awkwardNames.slice(9), 1);
    const fleets = position.fleets.map((fleet) => ({ ...fleet, budget: 1e6, score: 1_234_567.5 }));
    const after = { ...position, fleets };
    const ledger = starWars.presenter.tally({ before: after, events: [], after }, say);
    const dear = { cost: 1e6, fuel: 1000 };
    const terms = { budget: 1e6, classes: { station: dear, cruiser: dear, fighter: dear } };
    const classes = starWars.lobby.describe(terms, [], say);
    expectToFit([...ledger, ...classes]);
    const count = (passage, figure) =>
      linesIn(passage).join().split(say('wars-figure', { figure })).length - 1;
    expect([count(ledger, 1_234_567.5), count(classes, 1e6)]).toEqual([3, 3]);
  });

  test('whatever its cells hold', () => {
    const cell = fc.oneof(anyName, fc.record({ mark: fc.constant('A'), name: anyName }));
    const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 4 });
    check(
      fc.property(rows, (cells) => expectToFit([table(cells)])),
      200,
    );
  });
});

describe('a table that is too wide', () => {
  const laidOut = (...rows) => linesIn([table(rows)]);

  test('closes its gaps, then cuts its names, and lines up wide letters', () => {
    expect(
      laidOut(
        ['', 'lap', 'cell', 'gear', 'dmg'],
        [{ mark: '1 V', name: 'Verstappen' }, '1/3', '12', '4', '0'],
        [{ mark: '2 A', name: '山田太郎山田' }, '1/3', '9', '3', '1'],
      ),
    ).toEqual([
      '             lap cell gear dmg',
      '1 V Verstap… 1/3   12    4   0',
      '2 A 山田太…  1/3    9    3   1',
    ]);
  });

  test('goes on below, and does not run together figures that have spaces', () => {
    const sum = ru('wars-figure', { figure: 1e6 });
    expect(laidOut(['', 'A', 'B', 'C'], ['Резерв', sum, sum, sum])).toEqual([
      '                A          B',
      `Резерв  ${sum}  ${sum}`,
      '',
      '                C',
      `Резерв  ${sum}`,
    ]);
  });

  test('keeps its names whole for a terminal or a forum', () => {
    const name = 'W'.repeat(32);
    expect(markUp([table([[{ mark: 'A', name }, '1']])], 'text')).toBe(`A ${name}  1`);
  });
});

test('a name that reads from the right does not turn its row’s figures round', () => {
  expect(linesIn([table([[{ mark: 'A', name: 'محمد' }, '1', '2']])])).toEqual(['A محمد\u200e  1  2']);
});
