import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/dice.js';
import { levels } from '../../../src/engine/rules.js';
import { admiral } from '../../../src/games/star-wars/computer/admiral.js';
import { distance } from '../../../src/games/star-wars/rules/cells.js';
import { checkOrder, mostShips } from '../../../src/games/star-wars/rules/checking.js';
import { costOf, totalOf } from '../../../src/games/star-wars/rules/ledger.js';
import { endCellOf, fleetOf, type Position } from '../../../src/games/star-wars/rules/model.js';
import { endingOf } from '../../../src/games/star-wars/rules/resolve.js';
import { classOf } from '../../../src/games/star-wars/rules/ships.js';
import { computer, match, opening, playOut, type Player } from './duel.js';
import { randomPlayer, scripts } from './opponents.js';

/** Ships are written as `CR1 H8`, with their shields after if they have lost any. */
function battle(own: string[], enemy: string[], { budget = 1000, turn = 10, options = {} } = {}): Position {
  const start = opening(options, 2);
  const fleets = start.fleets.map((fleet, index) => {
    const ships = [own, enemy][index].map((text) => {
      const [id, at, shields = start.options.classes[classOf(id)].shields] = text.split(' ');
      return { id, class: classOf(id), at, shields: Number(shields) };
    });
    return { ...fleet, ships, budget: index === 0 ? budget : 1000 };
  });
  return { ...start, turn, fleets };
}

/** Ann's orders under 30 seeds. */
function ordersIn(position: Position, level = 'hard') {
  return Array.from({ length: 30 }, (_, seed) => admiral(position, 'Ann', level, seededRandom(`${seed}`)));
}

const targetsOf = (order) => order.sorties.flatMap(({ targets }) => targets);
const shareOf = (items, holds) => items.filter(holds).length / items.length;
const everyClass = (figures) => ({ station: figures, cruiser: figures, fighter: figures });

describe.each([
  ['the classic rules', {}],
  ['the smallest board and no friendly fire', { size: 12, friendlyFire: false }],
  ['the largest board', { size: 20 }],
  ['money for one fighter', { budget: 100 }],
  ['one turn', { turnLimit: 1 }],
  ['no turn limit', { turnLimit: 0 }],
  ['no turn limit and dear fuel', { turnLimit: 0, prices: { fuel: 200 } }],
  ['no turn limit and ships that cannot move', { turnLimit: 0, classes: everyClass({ speed: 0 }) }],
  [
    'no turn limit and nothing to pay',
    { turnLimit: 0, budget: 600, prices: { missile: 0, fuel: 0, shield: 0 } },
  ],
  ['dear missiles', { prices: { missile: 150 } }],
  ['no range', { turnLimit: 10, classes: everyClass({ range: 0 }) }],
  ['no weapons', { turnLimit: 10, classes: everyClass({ salvo: 0 }) }],
  ['the whole board in reach', { turnLimit: 3, classes: everyClass({ speed: 20, range: 20, salvo: 50 }) }],
])('with %s', (name, options) => {
  test.each([2, 3])('%i computers play legally to the end, and never hit their own ships', (count) => {
    const careful =
      (level): Player =>
      (position, seat, random) => {
        const order = admiral(position, seat, level, random);
        const ends = fleetOf(position, seat).ships.map((ship) => endCellOf(ship, order));
        if (position.options.friendlyFire)
          expect(targetsOf(order).filter((cell) => ends.includes(cell))).toEqual([]);
        return order;
      };
    const players = ['hard', 'easy', 'hard'].slice(0, count).map(careful);
    expect(endingOf(playOut(players, name, options))).not.toBeNull();
  });
});

describe.each(levels)('the %s admiral', (level) => {
  test('plays the same game from the same seed, and another from another', () => {
    const game = (seed) => playOut([computer(level), computer(level)], seed, { turnLimit: 8 });
    expect(game('one')).toEqual(game('one'));
    expect(game('one')).not.toEqual(game('two'));
  });

  test('buys a fleet, gives each ship its own cell, and keeps a reserve', () => {
    const position = opening({}, 2);
    for (const order of ordersIn(position, level)) {
      expect(totalOf(costOf(position, 'Ann', order))).toSatisfy((cost) => cost >= 900 && cost <= 1800);
      expect(new Set(order.builds.map(({ on }) => on)).size).toBe(order.builds.length);
    }
  });

  test('stops at the largest legal fleet, even in a zone of one cell', () => {
    const options = { budget: 1_000_000, turnLimit: 20, zones: ['A1:A1', 'B2:B2'] };
    const position = opening(options, 2);
    const order = admiral(position, 'Ann', level, seededRandom('rich'));
    expect(order.builds).toHaveLength(mostShips);
    expect(checkOrder(position, 'Ann', order).ok).toBe(true);
  });

  test('never overspends a purse that is nearly empty', () => {
    for (let budget = 0; budget <= 45; budget++) {
      const position = battle(['ST1 H7 0', 'CR1 G8 1', 'FT1 J8'], ['CR1 H9 0'], { budget, turn: 30 });
      const order = admiral(position, 'Ann', level, seededRandom(`${budget}`));
      expect(checkOrder(position, 'Ann', order)).toMatchObject({ ok: true });
    }
  });

  test('holds its fire while the enemy is out of reach', () => {
    expect(ordersIn(battle(['CR1 H2', 'ST1 G2'], ['CR1 H15']), level).flatMap(targetsOf)).toEqual([]);
  });
});

describe('the hard admiral', () => {
  test('closes on a distant enemy', () => {
    const position = battle(['CR1 H2'], ['CR1 H15']);
    const ends = ordersIn(position).map((order) => endCellOf(position.fleets[0].ships[0], order));
    expect(shareOf(ends, (end) => distance(end, 'H15') < 13)).toBeGreaterThan(0.8);
  });

  test('dodges when it is under the guns, and not always the same way', () => {
    const position = battle(['CR1 H8'], ['ST1 H11', 'CR1 G10']);
    const ends = ordersIn(position).map((order) => endCellOf(position.fleets[0].ships[0], order));
    expect(shareOf(ends, (end) => end === 'H8')).toBeLessThan(0.1);
    expect(new Set(ends).size).toBeGreaterThan(3);
  });

  test('fires where a ship may go, and not only where it stands', () => {
    const targets = ordersIn(battle(['ST1 H6'], ['FT1 H11'])).flatMap(targetsOf);
    expect(targets.length).toBeGreaterThan(0);
    expect(targets.filter((cell) => distance(cell, 'H11') > 4)).toEqual([]);
    expect(new Set(targets).size).toBeGreaterThan(3);
  });

  test('sends a ship that cannot move just the missiles that kill it', () => {
    const position = battle(['ST1 H6'], ['ST1 H9'], { options: { classes: { station: { speed: 0 } } } });
    for (const order of ordersIn(position)) expect(targetsOf(order)).toEqual(Array(5).fill('H9'));
  });

  test('repairs a ship in danger, and leaves one that is safe', () => {
    for (const { repairs } of ordersIn(battle(['CR1 H8 0', 'CR2 A1 0'], ['CR1 H11']))) {
      expect(repairs.map(({ ship }) => ship)).toEqual(['CR1']);
    }
  });

  test('builds with money to spare, beginning with a station if it has none', () => {
    const buildsOf = (own) =>
      ordersIn(battle(own, ['CR1 H15'], { budget: 2000 })).map(({ builds }) => builds);
    expect(buildsOf(['CR1 H2'])).toEqual(Array(30).fill([{ class: 'station' }]));
    for (const builds of buildsOf(['ST1 H2']))
      expect(builds).toContainEqual({ class: 'cruiser', station: 'ST1' });
  });

  test('builds nothing out of its reserve, or too late to fight', () => {
    for (const setting of [{ budget: 400 }, { budget: 2000, turn: 28 }]) {
      expect(ordersIn(battle(['ST1 H2'], ['CR1 H15'], setting)).flatMap(({ builds }) => builds)).toEqual([]);
    }
  });

  test('saves a thin purse early, and spends it on the last turn', () => {
    const fired = (turn) =>
      ordersIn(battle(['ST1 H6'], ['CR1 H10'], { budget: 60, turn })).flatMap(targetsOf);
    expect(fired(2).length).toBeLessThan(fired(30).length / 2);
  });

  test("buys the class that a host's rules favour", () => {
    const position = opening({ classes: { fighter: { salvo: 5, shields: 8 } } }, 2);
    const builds = ordersIn(position).flatMap((order) => order.builds);
    expect(shareOf(builds, (build) => build.class === 'fighter')).toBeGreaterThan(0.9);
  });

  test.each(Object.entries({ random: randomPlayer, ...scripts, easy: computer('easy') }))(
    'wins most games against the %s player',
    (name, opponent) => {
      expect(match(computer('hard'), opponent, 8, `test:${name}`).won).toBeGreaterThan(0.5);
    },
  );
});

test('the easy admiral beats random orders, but often loses to a plain charge', () => {
  expect(match(computer('easy'), randomPlayer, 10, 'test:easy').won).toBeGreaterThan(0.7);
  expect(match(computer('easy'), scripts.charger, 20, 'test:easy').lost).toBeGreaterThan(0.3);
});
