import { range } from 'es-toolkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellsOf, distance } from '../../src/games/star-wars/rules/cells.js';
import { checkOrder } from '../../src/games/star-wars/rules/checking.js';
import { leewayOf, movesOf, targetsOf } from '../../src/games/star-wars/rules/leeway.js';
import { pass, type Order, type Position } from '../../src/games/star-wars/rules/model.js';
import { enemyReach, threatTo } from '../../src/games/star-wars/rules/reach.js';
import { orderOf, play, positionOf } from './board/scenes.js';

const board = cellsOf({ left: 0, bottom: 0, right: 11, top: 11 });
const cell = fc.constantFrom(...board);
const seeded = { seed: 14, numRuns: 40 };

/** Ann's one ship against Bob's two, under house rules and on purses that are often too thin. */
const positions = fc
  .record({
    ids: fc.shuffledSubarray(['ST1', 'CR1', 'FT1'], { minLength: 3 }),
    cells: fc.tuple(cell, cell, cell),
    budget: fc.oneof(fc.nat(16), fc.constant(900)),
    prices: fc.record({ missile: fc.nat(3), fuel: fc.nat(2) }),
    cruiser: fc.record({ speed: fc.nat(3), range: fc.nat(3), salvo: fc.nat(3) }),
  })
  .map(({ ids, cells, budget, prices, cruiser }): Position => {
    const [own, ...others] = ids.map((id, index) => `${id} ${cells[index]}`);
    const position = positionOf(
      [
        ['Ann', own],
        ['Bob', others.join(', ')],
      ],
      { size: 12, prices, classes: { cruiser } },
    );
    return { ...position, fleets: position.fleets.map((fleet) => ({ ...fleet, budget })) };
  });

const isLegal = (position: Position, seat: string, ...sorties: Order['sorties']) =>
  checkOrder(position, seat, { ...pass, sorties }).ok;

it('an enemy can end and fire exactly where the rules accept an order to', () => {
  fc.assert(
    fc.property(positions, (position) => {
      const enemies = enemyReach(position, 'Ann');
      expect(enemies.map(({ ship }) => ship)).toEqual(position.fleets[1].ships);
      for (const { ship, ends, canHit } of enemies) {
        const legalEnds = board.filter((to) => isLegal(position, 'Bob', { ship: ship.id, to, targets: [] }));
        expect(cellsOf(ends)).toEqual(legalEnds);
        const canBeHit = (at) =>
          legalEnds.some((to) => isLegal(position, 'Bob', { ship: ship.id, to, targets: [at] }));
        expect(board.filter(canHit)).toEqual(board.filter(canBeHit));
      }
      expect(board.filter((at) => threatTo(at, position, 'Ann') > 0)).toEqual(
        board.filter((at) => enemies.some(({ canHit }) => canHit(at))),
      );
    }),
    seeded,
  );
});

it('no legal order lands more than the threat, and with a full purse one lands just that', () => {
  fc.assert(
    fc.property(positions, cell, (position, at) => {
      const { ships, budget } = position.fleets[1];
      // For each number of missiles, the nearest end is the cheapest way to send them.
      const [first, second] = ships.map((ship) => {
        const ends = board
          .toSorted((one, other) => distance(one, ship.at) - distance(other, ship.at))
          .slice(0, 81);
        return range(11).flatMap((missiles) => {
          const sorties = ends.map((to) => ({ ship: ship.id, to, targets: Array(missiles).fill(at) }));
          return sorties.find((sortie) => isLegal(position, 'Bob', sortie)) ?? [];
        });
      });
      const volleys = first.flatMap((one) =>
        second
          .filter((other) => isLegal(position, 'Bob', one, other))
          .map((other) => one.targets.length + other.targets.length),
      );
      const threat = threatTo(at, position, 'Ann');
      expect(threat).toBeGreaterThanOrEqual(Math.max(...volleys));
      if (budget === 900) expect(threat).toBe(Math.max(...volleys));
    }),
    seeded,
  );
});

it('one’s own ship can move and fire exactly where the rules accept it, beside the rest of the order', () => {
  fc.assert(
    fc.property(positions, fc.nat(), (position, pick) => {
      const [ship, other] = position.fleets[1].ships;
      const rest = [{ ship: other.id, targets: [other.at] }].filter((sortie) =>
        isLegal(position, 'Bob', sortie),
      );
      const ends = board.filter((to) =>
        isLegal(position, 'Bob', ...rest, { ship: ship.id, to, targets: [] }),
      );
      const move = { ship: ship.id, to: ends[pick % ends.length], targets: [] };
      const order = { ...pass, sorties: [...rest, move] };
      const leeway = leewayOf(position, 'Bob', order, ship);
      expect(movesOf(leeway)).toEqual(ends);
      expect(targetsOf(leeway)).toEqual(
        board.filter((at) => isLegal(position, 'Bob', ...rest, { ...move, targets: [at] })),
      );
    }),
    seeded,
  );
});

it('a new ship cannot fire or be hit in the turn that builds it, and is a threat from the next', () => {
  const before = positionOf(
    [
      ['Ann', 'CR1 D4'],
      ['Bob', 'ST1 D6'],
    ],
    { classes: { station: { salvo: 0 } } },
  );
  const builds = [{ class: 'cruiser', station: 'ST1', on: 'D5' }] as const;
  expect(checkOrder(before, 'Bob', orderOf('CR5 - D4', { builds })).ok).toBe(false);
  expect(threatTo('D4', before, 'Ann')).toBe(0);

  const { after, events } = play(before, orderOf('CR1 - D5'), orderOf('', { builds }));
  expect(events.filter(({ kind }) => kind === 'hit')).toEqual([]);
  expect(threatTo('D4', after, 'Ann')).toBe(3);
  expect(enemyReach(after, 'Ann').map(({ ship }) => ship.id)).toEqual(['ST1', 'CR5']);
});
