// The practice game's opponent. The learner is told how it plays, in `wars-practice-partner`.
import { minBy, sortBy } from 'es-toolkit/array';
import { shuffle, type Random } from '../../../engine/dice.js';
import type { Seat } from '../../../engine/rules.js';
import { cellsOf, cellsWithin, columnOf, distance, rowOf, straightLine, type Cell } from '../rules/cells.js';
import { checkOrder } from '../rules/checking.js';
import { speedOn } from '../rules/ledger.js';
import {
  fleetOf,
  orderOf,
  pass,
  setUpTurn,
  shipCells,
  type Build,
  type Fleet,
  type Order,
  type Position,
  type ShipOrders,
} from '../rules/model.js';
import { enemiesOf } from '../rules/reach.js';
import type { Ship } from '../rules/ships.js';

/** Together they outlast a whole turn's fire from the lessons' fleet. */
const sparringFleet = ['station', 'cruiser'] as const;

/** How far from the middle of the board's width it may set up. */
const furthestAside = 2;

/** It flies until the learner's first ship is in range, stands still there, and fires one missile a turn. */
export function spar(position: Position, seat: Seat, random: Random): Order {
  const fleet = fleetOf(position, seat);
  if (position.turn === setUpTurn) return { ...pass, builds: deploy(position, fleet, random) };

  const enemies = enemiesOf(position, seat).map(({ ship }) => ship);
  const taken = new Set(enemies.map(({ at }) => at));
  const moves = fleet.ships.map((ship): ShipOrders => {
    const end = approach(position, fleet, ship, enemies[0]?.at ?? ship.at, taken);
    taken.add(end);
    return { ship: ship.id, to: end === ship.at ? undefined : end, targets: [], repair: 0 };
  });
  const shots = harmlessTargets(enemies, fleet).flatMap((cell) =>
    moves.map((move, index) => moves.with(index, { ...move, targets: [cell] })),
  );
  const orders = [...shots, moves].map((ships) => orderOf(ships));
  return orders.find((order) => checkOrder(position, seat, order).ok) ?? pass;
}

/** On the middle row of its zone, which leaves the learner a first turn out of anyone's reach. */
function deploy({ options }: Position, { zone }: Fleet, random: Random): Build[] {
  const row = Math.floor((zone.bottom + zone.top) / 2);
  const isCentral = (cell: Cell): boolean =>
    Math.abs(columnOf(cell) - (options.size - 1) / 2) < furthestAside;
  const berths = cellsOf(zone).filter((cell) => rowOf(cell) === row && isCentral(cell));
  const drawn = shuffle(berths, random);
  return sparringFleet.map((shipClass, index) => ({ class: shipClass, on: drawn[index] }));
}

/** It keeps a cell to itself, so that the learner can always fire at it without hitting a friend. */
function approach(
  { options }: Position,
  fleet: Fleet,
  ship: Ship,
  goal: Cell,
  taken: ReadonlySet<Cell>,
): Cell {
  const { range } = options.classes[ship.class];
  const free = cellsWithin(speedOn(fleet.budget, ship, options), [ship.at], options.size).filter(
    (cell) => !taken.has(cell),
  );
  const inRange = free.filter((cell) => distance(cell, goal) <= range);
  return (
    minBy(inRange, (cell) => straightLine(cell, ship.at)) ??
    minBy(free, (cell) => straightLine(cell, goal)) ??
    ship.at
  );
}

/** The cells where a hit would only take a shield, beginning with that of the best shielded ship. */
function harmlessTargets(enemies: readonly Ship[], fleet: Fleet): Cell[] {
  const spared = new Set([
    ...shipCells(fleet),
    ...enemies.filter(({ shields }) => shields === 0).map(({ at }) => at),
  ]);
  return sortBy(enemies, [({ shields }) => -shields])
    .map(({ at }) => at)
    .filter((cell) => !spared.has(cell));
}
