import type { Seat } from '../../../engine/rules.js';
import { gap, line, type Block, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import { costOf, totalOf } from '../rules/ledger.js';
import { fleetOf, headings, setUpTurn, type Order, type Position } from '../rules/model.js';
import { shownId } from '../rules/ships.js';
import { describeLots, describeShip } from './describe.js';
import { isIdle, ordersFor } from './parts.js';
import { warningsOn } from './warnings.js';

export function echo(position: Position, seat: Seat, order: Order, say: Say): Passage {
  const fleet = fleetOf(position, seat);
  const ships = fleet.ships.map((ship) => ({ ship, orders: ordersFor(ship.id, order) }));
  const busy = ships.filter(({ orders }) => !isIdle(orders));
  const idle = ships.filter(({ orders }) => isIdle(orders)).map(({ ship }) => shownId(ship.id, say.language));
  const deeds = [
    ...busy.map(({ ship, orders }) => line(describeShip(ship, orders, say), shownId(ship.id, say.language))),
    ...describeLots(order.builds, say).map((lot) =>
      line(lot, position.turn === setUpTurn ? undefined : say('wars-order-build')),
    ),
  ];
  if (deeds.length === 0) return [line(say('wars-order-pass', { budget: fleet.budget }))];

  return [
    ...deeds,
    ...(order.builds.some(({ on }) => on === undefined) ? [line(say('wars-order-unplaced'))] : []),
    ...(idle.length > 0 ? [line(say('wars-order-idle', { ships: idle }))] : []),
    gap,
    bill(position, seat, order, say),
    ...warningsOn(position, seat, order).map((warning) => line(say(warning), say('wars-order-warning'))),
  ];
}

function bill(position: Position, seat: Seat, order: Order, say: Say): Block {
  const spending = costOf(position, seat, order);
  const cost = totalOf(spending);
  const { budget } = fleetOf(position, seat);
  const items = headings
    .filter((heading) => spending[heading] > 0)
    .map((heading) => say('wars-order-bill-item', { heading, cost: spending[heading] }));
  return line(say('wars-order-bill', { cost, items: items.join(', '), budget, left: budget - cost }));
}
