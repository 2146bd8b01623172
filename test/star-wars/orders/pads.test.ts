import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlookOf } from '../../../src/games/star-wars/board/outlook.js';
import { menu } from '../../../src/games/star-wars/orders/menus/menu.js';
import { writeFireAt } from '../../../src/games/star-wars/orders/write.js';
import { cellsOf, stepFrom } from '../../../src/games/star-wars/rules/cells.js';
import { checkOrder } from '../../../src/games/star-wars/rules/checking.js';
import { ordersFor, pass, type Order } from '../../../src/games/star-wars/rules/model.js';
import { enemiesOf } from '../../../src/games/star-wars/rules/reach.js';
import { en, positionOf } from '../helpers.js';
import { orderOf, read, withShips } from './helpers.js';

const size = 12;
const cell = fc.constantFrom(...cellsOf({ left: 0, bottom: 0, right: 7, top: 7 }));
const step = fc.tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 }));
const purse = fc.oneof(fc.nat(8), fc.nat(30), fc.constant(900));
const seeded = { seed: 14, numRuns: 200 };

/** Ann's damaged station and her cruiser, with whichever parts of a random order the rules accept. */
const turns = fc
  .record({
    cells: fc.tuple(cell, cell, cell, cell),
    purses: fc.tuple(purse, purse),
    prices: fc.record({ missile: fc.nat(3), fuel: fc.nat(2), shield: fc.nat(4) }),
    station: fc.record({ speed: fc.nat(4), range: fc.nat(3), salvo: fc.nat(3), fuel: fc.nat(3) }),
    steps: fc.tuple(step, step, step),
    units: fc.nat(3),
    parts: fc.subarray([0, 1, 2, 3, 4]),
  })
  .map(({ cells, purses, prices, station, steps, units, parts }) => {
    const position = positionOf(
      {
        Ann: { budget: purses[0], ships: { ST1: { at: cells[0], shields: 1 }, CR1: { at: cells[1] } } },
        Bob: { budget: purses[1], ships: { CR1: { at: cells[2] }, FT1: { at: cells[3] } } },
      },
      { options: { size, prices, classes: { station, fighter: { cost: 1 } } } },
    );
    const from = (start: string, index: number) => stepFrom(start, ...steps[index], size) ?? start;
    const to = from(cells[0], 0);
    const move = { ship: 'ST1', ...(to !== cells[0] && { to }), targets: [] };
    const withSortie = (order: Order, sortie) => ({
      ...order,
      sorties: [...order.sorties.filter(({ ship }) => ship !== sortie.ship), sortie],
    });
    const additions = [
      (order) => ({ ...order, repairs: [{ ship: 'ST1', units }] }),
      (order) => withSortie(order, move),
      (order) => withSortie(order, { ...move, targets: [from(to, 1)] }),
      (order) => withSortie(order, { ship: 'CR1', to: cells[2], targets: [] }),
      (order) => ({ ...order, builds: [{ class: 'fighter', station: 'ST1', on: from(to, 2) }] }),
    ];
    const order = parts.reduce((sofar: Order, part) => {
      const longer = additions[part](sofar);
      return checkOrder(position, 'Ann', longer).ok ? longer : sofar;
    }, pass);
    return { position, order };
  });

/** The cells that a screen's pad offers, and those that its picture lights. */
function screenOf(position, order: Order, topic: string) {
  const { pad, focus } = menu(position, 'Ann', order, topic, en);
  const offered = (pad?.rows ?? []).flat().flatMap((one) => (typeof one === 'string' ? [] : one.key));
  return { offered: offered.sort(), lit: outlookOf(position, 'Ann', order, focus).focus.cells.toSorted() };
}

test('the move pad offers exactly the cells that the picture lights', () => {
  fc.assert(
    fc.property(turns, ({ position, order }) => {
      const { offered, lit } = screenOf(position, order, 'move:ST1');
      expect(offered).toEqual(lit);
    }),
    seeded,
  );
});

test('the fire pad offers exactly the cells that the picture lights, and no other once a salvo is begun', () => {
  fc.assert(
    fc.property(turns, ({ position, order }) => {
      const { offered, lit } = screenOf(position, order, 'fire:ST1');
      if (ordersFor('ST1', order).targets.length === 0) expect(offered).toEqual(lit);
      else expect(lit).toEqual(expect.arrayContaining(offered));
    }),
    seeded,
  );
});

test('a ship is offered exactly the enemies that it would obey an order to fire at', () => {
  fc.assert(
    fc.property(turns, ({ position, order }) => {
      const obeyed = enemiesOf(position, 'Ann')
        .map(({ ship }) => writeFireAt('ST1', ship))
        .filter((text) => read(text, position, order).reasons.length === 0);
      const { choices } = menu(position, 'Ann', order, 'foes:ST1', en);
      expect(choices.map(({ text }) => text).sort()).toEqual(obeyed.sort());
    }),
    seeded,
  );
});

test('the picture does not light a move that would leave a new ship behind', () => {
  const position = withShips({ ST1: { at: 'B2' } });
  const { lit } = screenOf(position, orderOf('build fighter on C3', position), 'move:ST1');
  expect(lit).toEqual(['B2', 'B3', 'C2']);
});

test.each([
  ['can pay to fly into range', 'A6', 4, 'ship:ST1'],
  ['cannot pay to fly into range', 'A6', 0, ''],
  ['can end only where the ship itself is', 'A1', 0, ''],
])('the round stops at a fixed ship only if it can hit: an enemy that %s', (_, at, budget, topic) => {
  const position = positionOf(
    { Ann: { budget: 100, ships: { ST1: { at: 'A1' } } }, Bob: { budget, ships: { FT1: { at } } } },
    { options: { classes: { station: { speed: 0, range: 1 } } } },
  );
  expect(menu(position, 'Ann', undefined, 'first', en).topic).toBe(topic);
});
