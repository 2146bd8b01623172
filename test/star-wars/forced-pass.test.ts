import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/dice.js';
import { starWars } from '../../src/games/star-wars/index.js';
import { cellsWithin } from '../../src/games/star-wars/rules/cells.js';
import { checkOrder, mostShips } from '../../src/games/star-wars/rules/checking.js';
import { fleetOf, pass, type Order, type Position } from '../../src/games/star-wars/rules/model.js';
import { byClass, shipClasses } from '../../src/games/star-wars/rules/ships.js';
import { markUp } from '../../src/language/passage.js';
import { adjudicated } from '../support/cases.js';
import { en, positionOf, valueOf } from './helpers.js';

const { rules, presenter } = starWars;
const rich = { budget: 1_000_000, ships: { CR1: { at: 'L12' } } };

function randomPosition(seed: number): Position {
  const random = seededRandom(`forced:${seed}`);
  const price = () => random.pick([0, 3, 9, 30, 30]);
  const classes = byClass(() => ({
    cost: random.pick([4, 10, 100, 100]),
    speed: random.pick([0, 0, 2]),
    fuel: random.pick([0, 1, 4]),
    range: random.pick([0, 1]),
    salvo: random.pick([0, 0, 2]),
    shields: 2,
  }));
  const ids = [random.pick(['ST1', 'CR1', 'FT1']), random.pick(['ST1', 'CR1', 'FT1'])];
  const ships = Object.fromEntries(ids.map((id) => [id, { at: 'A1', shields: random.pick([1, 2]) }]));
  const options = { classes, prices: { missile: price(), fuel: price(), shield: price() } };
  return positionOf({ Ann: { budget: random.roll(13) - 1, ships }, Bob: rich }, { options });
}

/** Every order of one part. Any legal order has a part that is legal alone. */
function smallestOrders(position: Position): Order[] {
  const near = cellsWithin(3, ['A1'], position.options.size);
  return fleetOf(position, 'Ann').ships.flatMap(({ id: ship, at }) => [
    ...near.filter((to) => to !== at).map((to) => ({ ...pass, sorties: [{ ship, to, targets: [] }] })),
    ...near.map((target) => ({ ...pass, sorties: [{ ship, targets: [target] }] })),
    { ...pass, repairs: [{ ship, units: 1 }] },
    ...shipClasses.flatMap((kind) => [
      { ...pass, builds: [{ class: kind }] },
      { ...pass, builds: [{ class: kind, station: ship }] },
    ]),
  ]);
}

test('a fleet is forced exactly when no order but a pass is legal', () => {
  const parts = Array.from({ length: 1500 }, (_, seed) => {
    const position = randomPosition(seed);
    const hasChoice = smallestOrders(position).some((order) => checkOrder(position, 'Ann', order).ok);
    expect(rules.part(position, 'Ann'), `seed ${seed}`).toBe(hasChoice ? 'chooses' : 'forced');
    expect(rules.awaited(position).includes('Ann')).toBe(hasChoice);
    return hasChoice;
  });
  expect(parts.filter(Boolean).length).toBeGreaterThan(200);
  expect(parts.filter((hasChoice) => !hasChoice).length).toBeGreaterThan(200);
});

const harmless = { classes: { fighter: { speed: 0, salvo: 0 } } };

test('a fleet that is full cannot choose to build', () => {
  const fleet = (length: number) => ({
    budget: 1000,
    ships: Object.fromEntries(Array.from({ length }, (_, index) => [`FT${index + 1}`, { at: 'A1' }])),
  });
  const partWith = (ships: number) =>
    rules.part(positionOf({ Ann: fleet(ships), Bob: rich }, { options: harmless }), 'Ann');
  expect([partWith(mostShips - 1), partWith(mostShips)]).toEqual(['chooses', 'forced']);
});

test('everyone is asked at set-up, even with a purse that buys no station', () => {
  const seats = ['Ann', 'Bob'];
  const position = rules.begin(valueOf(rules.readOptions({ budget: 100 }, seats)), seats, undefined);
  expect(rules.awaited(position)).toEqual(seats);
});

test('the hint and the echo say why the player is not asked', () => {
  const position = positionOf({ Ann: { budget: 1, ships: { CR1: { at: 'A1' } } }, Bob: rich });
  const words =
    'With 1 in your purse your fleet can do nothing but “pass”, so the turn does not wait for you.';
  expect(presenter.hint(position, 'Ann', en)).toBe(words);
  expect(markUp(presenter.echo(position, 'Ann', pass, en), 'text')).toBe(words);
});

test('with no turn limit, players who can all only pass are still asked, so that they can agree a draw', () => {
  const fleets = {
    Ann: { budget: 50, score: 100, ships: { FT1: { at: 'A1' } } },
    Bob: { budget: 102, ships: { ST1: { at: 'H8' } } },
  };
  const classes = { ...harmless.classes, station: { speed: 0, salvo: 0 } };
  const turns = [{ orders: { Bob: 'build fighter at ST1' } }];
  const { result, position } = adjudicated(starWars, {
    options: { classes, turnLimit: 0 },
    position: { fleets },
    turns,
  });
  const after = positionOf(position.fleets, { options: { classes, turnLimit: 0 } });
  expect([result, rules.awaited(after)]).toEqual([null, ['Ann', 'Bob']]);
});
