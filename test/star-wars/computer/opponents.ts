import { maxBy } from 'es-toolkit/array';
import { shuffle, type Random } from '../../../src/engine/dice.js';
import type { Seat } from '../../../src/engine/rules.js';
import {
  cellsOf,
  cellsWithin,
  distance,
  nearest,
  straightLine,
  type Cell,
} from '../../../src/games/star-wars/rules/cells.js';
import { checkOrder } from '../../../src/games/star-wars/rules/checking.js';
import {
  fleetOf,
  pass,
  setUpTurn,
  type ClassFigures,
  type Order,
  type Position,
} from '../../../src/games/star-wars/rules/model.js';
import { shipClasses, type Ship } from '../../../src/games/star-wars/rules/ships.js';
import { withFleet, type Player } from './duel.js';

/** As many of the parts as make a legal order, taken in turn. */
function legalPart(position: Position, seat: Seat, parts: Partial<Order>[]): Order {
  return parts.reduce<Order>((order, { sorties = [], repairs = [], builds = [] }) => {
    const wider = {
      sorties: [...order.sorties, ...sorties],
      repairs: [...order.repairs, ...repairs],
      builds: [...order.builds, ...builds],
    };
    return checkOrder(position, seat, wider).ok ? wider : order;
  }, pass);
}

/** Buys 3 to 10 ships of any class, then moves, fires, repairs and builds by chance. */
export const randomPlayer: Player = (position, seat, random) => {
  const { classes, size } = position.options;
  const { ships, zone } = fleetOf(position, seat);
  const some = <Item>(count: number, make: () => Item) => Array.from({ length: count }, make);
  if (position.turn === setUpTurn) {
    const build = () => ({
      builds: [{ class: random.pick(shipClasses), on: random.pick(cellsOf(zone)) }],
    });
    return legalPart(position, seat, some(2 + random.roll(8), build));
  }

  const parts = ships.flatMap((ship): Partial<Order>[] => {
    const { speed, range, salvo, shields } = classes[ship.class];
    const to = random.pick(cellsWithin(speed, [ship.at], size));
    const inRange = cellsWithin(range, [random.pick([ship.at, to])], size);
    const targets = some(random.roll(salvo + 1) - 1, () => random.pick(inRange));
    const repair = { ship: ship.id, units: random.roll(Math.max(1, shields - ship.shields)) };
    return [
      { sorties: [{ ship: ship.id, to, targets }] },
      random.roll(3) === 1 ? { repairs: [repair] } : {},
      random.roll(20) === 1
        ? { builds: [{ class: random.pick(['cruiser', 'fighter'] as const), station: ship.id }] }
        : {},
    ];
  });
  return legalPart(position, seat, parts);
};

interface View {
  readonly ship: Ship;
  readonly figures: ClassFigures;
  /** The nearest enemy's cell. */
  readonly quarry: Cell;
  /** Nearest first. */
  readonly enemies: Ship[];
  readonly position: Position;
  readonly random: Random;
}

interface Tactic {
  /** The ship takes the highest-scoring cell in its reach that none of its fleet has taken. */
  move(view: View, cell: Cell): number;
  /** The cells to fire at, best first. The salvo goes round those in range until it is used up. */
  aim(view: View): Cell[];
}

/** Each spreads out, fires before or after moving, spares its own ships, and repairs at half shields. */
function script(tactic: Tactic): Player {
  return (position, seat, random) => {
    const { classes, size } = position.options;
    const enemies = position.fleets.flatMap((fleet) => (fleet.seat === seat ? [] : fleet.ships));
    const enemyCells = enemies.map(({ at }) => at);
    const ends: Cell[] = [];
    const views = fleetOf(position, seat).ships.map((ship): View => {
      const byDistance = enemies.toSorted((a, b) => distance(a.at, ship.at) - distance(b.at, ship.at));
      const figures = classes[ship.class];
      const view = {
        ship,
        figures,
        quarry: nearest(ship.at, enemyCells),
        enemies: byDistance,
        position,
        random,
      };
      const reach = shuffle(cellsWithin(figures.speed, [ship.at], size), random);
      ends.push(maxBy(reach, (cell) => (ends.includes(cell) ? -Infinity : tactic.move(view, cell)))!);
      return view;
    });

    const parts = views.flatMap((view, index): Partial<Order>[] => {
      const { ship, figures } = view;
      const to = ends[index];
      const wanted = tactic.aim(view).filter((cell) => !ends.includes(cell));
      const [before, after] = [ship.at, to].map((from) =>
        wanted.filter((cell) => distance(from, cell) <= figures.range),
      );
      const cells = before.length > after.length ? before : after;
      const targets = Array.from(
        { length: cells.length && figures.salvo },
        (_, shot) => cells[shot % cells.length],
      );
      const repair = { ship: ship.id, units: figures.shields - ship.shields };
      return [
        { sorties: [{ ship: ship.id, to, targets }] },
        ship.shields <= figures.shields / 2 ? { repairs: [repair] } : {},
      ];
    });
    return legalPart(position, seat, parts);
  };
}

/** Every cell that an enemy can reach this turn, the most often reached first. */
function approach({ enemies, position: { options }, random }: View): Cell[] {
  const reachers = new Map<Cell, number>();
  for (const enemy of enemies) {
    for (const cell of cellsWithin(options.classes[enemy.class].speed, [enemy.at], options.size)) {
      reachers.set(cell, (reachers.get(cell) ?? random.fraction()) + 1);
    }
  }
  return [...reachers].sort((a, b) => b[1] - a[1]).map(([cell]) => cell);
}

export const scripts = {
  /** Charges, and fires where the enemy stands. */
  charger: withFleet(
    [{ cruiser: 7 }, { cruiser: 5, fighter: 3 }, { station: 1, cruiser: 5 }],
    script({
      move: ({ quarry }, cell) => (cell === quarry ? -Infinity : -straightLine(cell, quarry)),
      aim: ({ quarry }) => [quarry],
    }),
  ),

  /** Sits in stations, and blankets the approach. */
  sitter: withFleet(
    [{ station: 3 }, { station: 4 }, { station: 5 }],
    script({ move: ({ ship }, cell) => Number(cell === ship.at), aim: approach }),
  ),

  /** Retreats with cruisers when an enemy comes near, firing back at where it may follow. */
  retreater: withFleet(
    [{ cruiser: 5 }, { cruiser: 6 }, { cruiser: 7 }],
    script({
      move: ({ ship, quarry }, cell) =>
        distance(ship.at, quarry) > 5 ? Number(cell === ship.at) : straightLine(cell, quarry),
      aim: approach,
    }),
  ),
};
