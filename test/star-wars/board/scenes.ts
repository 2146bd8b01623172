import { seededRandom } from '../../../src/engine/dice.js';
import { admiral } from '../../../src/games/star-wars/computer/admiral.js';
import { readOptions } from '../../../src/games/star-wars/record/options.js';
import { begin } from '../../../src/games/star-wars/record/position.js';
import { cellAt } from '../../../src/games/star-wars/rules/cells.js';
import { checkOrder, mostShips } from '../../../src/games/star-wars/rules/checking.js';
import type { Order, Position } from '../../../src/games/star-wars/rules/model.js';
import { resolveTurn } from '../../../src/games/star-wars/rules/resolve.js';
import { classOf } from '../../../src/games/star-wars/rules/ships.js';

export function setUp(seats: string[], written = {}): Position {
  const options = readOptions(written, seats);
  if (!options.ok) throw new Error(JSON.stringify(options));
  return begin(options.value, seats);
}

/** Turn 7, with each seat's ships written as "CR1 E5 6, FT1 F6": id, cell, and shields if not full. */
export function positionOf(fleets: [string, string][], written = {}): Position {
  const start = setUp(
    fleets.map(([seat]) => seat),
    written,
  );
  return {
    ...start,
    turn: 7,
    fleets: start.fleets.map((fleet, index) => ({
      ...fleet,
      budget: 1240 - 170 * index,
      built: { station: 2, cruiser: 4, fighter: 11 },
      ships: fleets[index][1].split(', ').map((ship) => {
        const [id, at, shields = start.options.classes[classOf(id)].shields] = ship.split(' ');
        return { id, at, class: classOf(id), shields: Number(shields) };
      }),
    })),
  };
}

/** Sorties are written as "CR1 E5 F6 F6, ST1 - H8": id, end cell or a dash, and targets. */
export function orderOf(sorties: string, more: Partial<Order> = {}): Order {
  return {
    sorties: (sorties ? sorties.split(', ') : []).map((sortie) => {
      const [ship, to, ...targets] = sortie.split(' ');
      return { ship, targets, ...(to !== '-' && { to }) };
    }),
    repairs: [],
    builds: [],
    ...more,
  };
}

export function play(before: Position, ...inSeatOrder: Order[]) {
  const orders = new Map(inSeatOrder.map((order, index) => [before.fleets[index].seat, order]));
  for (const [seat, order] of orders) {
    const checked = checkOrder(before, seat, order);
    if (!checked.ok) throw new Error(JSON.stringify(checked));
  }
  const { position: after, events } = resolveTurn(before, orders);
  return { before, events, after, orders };
}

/** The set-up and the first turns of a battle of three computers. */
export function computerBattle(written: object, turns: number) {
  const [random, seats] = [seededRandom('5'), ['Ann', 'Bob', 'Cid']];
  let position = setUp(seats, written);
  return Array.from({ length: turns + 1 }, () => {
    const scene = play(position, ...seats.map((seat) => admiral(position, seat, 'hard', random)));
    position = scene.after;
    return scene;
  });
}

/** Thirty ships of three sides at close quarters, with every kind of mark that a board can show. */
export function crowdedBattle([one, two, three] = ['Ann', 'Bob', 'Cleo'], written = {}) {
  return play(
    positionOf(
      [
        [one, 'ST1 D5, ST2 B3, CR1 E7 5, CR2 F4, CR3 C8 3, FT1 D10, FT2 G2, FT3 H5, FT4 A6, FT11 E2'],
        [two, 'ST1 L6, ST2 N3, CR1 J6, CR2 K9 2, CR3 K3 6, FT1 L2, FT2 M10, FT3 I8, FT4 O7, FT5 N8'],
        [three, 'ST1 H12, ST2 I15, CR1 F11, CR2 J12 4, CR3 H10, FT1 D14, FT2 L14, FT3 G9, FT4 E13, FT5 K13'],
      ],
      written,
    ),
    orderOf(
      'ST1 E6 H8 H8 H8 H8 H7 H7 I5 I5 G9 F9, CR1 G7 I6 I6 H8, CR2 H4 I4 J4 J4, CR3 C9, FT1 D10 E12, FT2 J2 K1, FT3 G7, FT4 B10, FT11 F3',
      { repairs: [{ ship: 'CR3', units: 3 }], builds: [{ class: 'fighter', station: 'ST2' }] },
    ),
    orderOf(
      'ST1 - H4 H4 H4 H5 H5 J10 J10 J10 J10 J10, CR1 I6 G7 G6 H5, CR2 L10 J10 K11 K11, CR3 J4 H4 H3 H2, FT1 I1 J2, FT2 M13 L14, FT3 F9 E9, FT4 O11, FT5 M8',
      { builds: [{ class: 'cruiser', station: 'ST2' }] },
    ),
    orderOf(
      'ST1 H11 L10 L10 K9 K9 I8 I8 D10 E8 G8 G8, CR1 E10 C9 C9 C8, CR2 J10 L10 K8 L9, CR3 H8 I6 J6 J7, FT1 B12 B11, FT2 O14, FT3 G10, FT4 F14, FT5 J13',
    ),
  );
}

/** Three fleets of as many ships as the rules allow, all firing, on the largest board. */
export function largestBattle(seats: string[]) {
  const numbers = Array.from({ length: mostShips }, (_, index) => index);
  const cellOf = (number: number) => cellAt(number % 20, Math.floor(number / 20) % 20);
  const fleetOf = (side: number, write: (cell: number) => string) =>
    numbers.map((index) => `CR${index + 1} ${write(side * 100 + index)}`).join(', ');
  return play(
    positionOf(
      seats.map((seat, side) => [seat, fleetOf(side, (cell) => `${cellOf(cell)} ${cell % 9}`)]),
      { size: 20, prices: { missile: 1 } },
    ),
    ...seats.map((_, side) => orderOf(fleetOf(side, (cell) => `- ${cellOf(cell ^ 1)}`))),
  );
}
