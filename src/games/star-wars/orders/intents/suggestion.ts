import { seededRandom } from '../../../../engine/dice.js';
import type { Seat } from '../../../../engine/rules.js';
import { admiral } from '../../computer/admiral.js';
import {
  endCellOf,
  fleetOf,
  orderOf,
  ordersFor,
  type Options,
  type Order,
  type Position,
} from '../../rules/model.js';
import { dropped } from '../changes.js';

/** Where there is little to choose, the same order may come up again. */
const mostTries = 4;

export function allowsSuggest({ suggest }: Options): boolean {
  return suggest !== false;
}

/** The hard computer player's order, by chance that no computer seat has. It differs from `saved` if it can. */
export function suggestion(position: Position, seat: Seat, saved: Order, secret: string): Order {
  const random = seededRandom(`${secret}:suggest`);
  for (let tries = 1; ; tries++) {
    const order = offOwnShips(position, seat, admiral(position, seat, 'hard', random));
    if (tries === mostTries || dropped(saved, order) || dropped(order, saved)) return order;
  }
}

/** Without friendly fire the computer does not mind its own ships, but an intent always does. */
function offOwnShips(position: Position, seat: Seat, order: Order): Order {
  const { ships } = fleetOf(position, seat);
  const ends = new Set(ships.map((ship) => endCellOf(ship, order)));
  const orders = ships.map(({ id }) => ordersFor(id, order));
  return orderOf(
    orders.map((one) => ({ ...one, targets: one.targets.filter((cell) => !ends.has(cell)) })),
    order.builds,
  );
}
