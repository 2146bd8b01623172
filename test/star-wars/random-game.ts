import { seededRandom, type Random } from '../../src/engine/dice.js';
import { readOptions } from '../../src/games/star-wars/record/options.js';
import { begin } from '../../src/games/star-wars/record/position.js';
import { cellsOf, cellsWithin, neighbours } from '../../src/games/star-wars/rules/cells.js';
import { checkOrder } from '../../src/games/star-wars/rules/checking.js';
import {
  endCellOf,
  fleetOf,
  fleetsStillIn,
  pass,
  type Order,
  type Position,
} from '../../src/games/star-wars/rules/model.js';
import { endingOf, resign, resolveTurn } from '../../src/games/star-wars/rules/resolve.js';
import { shipClasses } from '../../src/games/star-wars/rules/ships.js';
import { valueOf } from './helpers.js';

/** A whole game as scenes, a resignation being one with no orders. The zones touch, so that ships are hit. */
export function randomGame(seed: number) {
  const random = seededRandom(`star-wars:${seed}`);
  const seats = ['Ann', 'Bob', 'Cid'].slice(0, 1 + random.roll(2));
  const written = {
    size: 12,
    budget: random.pick([350, 400, 1200, 2500]),
    turnLimit: random.pick([3, 12]),
    friendlyFire: random.roll(3) > 1,
    prices: { missile: random.pick([2, 25]) },
    classes: {
      station: { shields: random.pick([0, 4]) },
      fighter: { cost: random.pick([75, 100]) },
      cruiser: { shields: random.pick([0, 8]) },
    },
    zones: ['A1:A2', 'B1:C1', 'B2:C3'].slice(0, seats.length),
  };

  const scenes = [];
  for (let before = begin(valueOf(readOptions(written, seats)), seats); !endingOf(before);) {
    const playing = fleetsStillIn(before).map(({ seat }) => seat);
    const orders =
      random.roll(40) > 1 && new Map(playing.map((seat) => [seat, randomOrder(before, seat, random)]));
    const { position: after, events } = orders
      ? resolveTurn(before, orders)
      : resign(before, random.pick(playing));
    scenes.push({ before, orders, events, after });
    before = after;
  }
  return { seats, scenes };
}

function randomOrder(position: Position, seat: string, random: Random): Order {
  const { size, classes } = position.options;
  const { ships, zone } = fleetOf(position, seat);
  const maybe = (value) => (random.roll(2) === 1 ? value : undefined);
  let order = pass;
  function add(part: keyof Order, item) {
    const longer = { ...order, [part]: [...order[part], item] };
    if (checkOrder(position, seat, longer).ok) order = longer;
  }

  for (const ship of ships) {
    const { speed, range, salvo } = classes[ship.class];
    const near = (reach) => random.pick(cellsWithin(reach, [ship.at], size));
    const anyShip = () => random.pick(position.fleets.flatMap((fleet) => fleet.ships)).at;
    const targets = Array.from(
      { length: random.roll(salvo + 1) - 1 },
      () => maybe(anyShip()) ?? near(range + 1),
    );
    add('sorties', { ship: ship.id, to: maybe(near(speed)), targets });
    add('repairs', { ship: ship.id, units: random.roll(4) });
    if (ship.class === 'station' && random.roll(3) === 1) {
      const on = maybe(random.pick(neighbours(endCellOf(ship, order), size)));
      add('builds', { class: random.pick(['cruiser', 'fighter']), station: ship.id, on });
    }
  }
  for (let left = ships.length === 0 ? random.roll(6) : random.roll(8) - 7; left > 0; left--) {
    add('builds', { class: random.pick(shipClasses), on: maybe(random.pick(cellsOf(zone))) });
  }
  return order;
}
