import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import { gap, line, type Block, type Passage } from '../../../language/passage.js';
import { phrase, type Phrase, type Say } from '../../../language/phrase.js';
import { distance } from '../rules/cells.js';
import { costOf, priceOf, totalOf, upkeepOf } from '../rules/ledger.js';
import { endCellOf, fleetOf, headings, setUpTurn, type Order, type Position } from '../rules/model.js';
import { shortestRoute } from '../rules/route.js';
import { idPhrase, shownId } from '../rules/ships.js';
import { describeLots, describeShip } from './describe.js';
import { isIdle, ordersFor } from './parts.js';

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

/** By the classic figures, ten cruisers can pay for 4 such turns, and the five that beat them for 25. */
const fewestTurnsOfFighting = 8;

/** What is legal but may not be meant. */
export function warningsOn(position: Position, seat: Seat, order: Order): Phrase[] {
  const left = fleetOf(position, seat).budget - priceOf(position, seat, order);
  if (position.turn === setUpTurn) return thinPurse(position, order, left);
  const isLastMissile = left < position.options.prices.missile;
  return [
    ...detours(position, seat, order),
    ...ownGoals(position, seat, order),
    ...(isLastMissile ? [phrase('wars-order-warn-no-missiles', { left })] : []),
  ];
}

export function doubt(position: Position, seat: Seat, order: Order): Phrase | undefined {
  return ownGoals(position, seat, order).length > 0 ? phrase('wars-order-doubt-own-ship') : undefined;
}

function thinPurse({ options }: Position, order: Order, left: number): Phrase[] {
  const { turnLimit } = options;
  const perTurn = sumBy(order.builds, (build) => upkeepOf(build.class, options));
  const needed = Math.min(fewestTurnsOfFighting, turnLimit === 0 ? Infinity : turnLimit);
  if (left >= perTurn * needed) return [];
  return [phrase('wars-order-warn-thin-purse', { left, perTurn, turns: Math.floor(left / perTurn) })];
}

/** W9. */
function detours(position: Position, seat: Seat, order: Order): Phrase[] {
  return fleetOf(position, seat).ships.flatMap((ship) => {
    const route = shortestRoute(ship, ordersFor(ship.id, order), position.options);
    const direct = distance(ship.at, endCellOf(ship, order));
    if (!route || route.length === direct) return [];
    const { firesFrom, end, length } = route;
    return [phrase('wars-order-warn-detour', { ship: idPhrase(ship.id), firesFrom, end, length, direct })];
  });
}

/** W15. */
function ownGoals(position: Position, seat: Seat, order: Order): Phrase[] {
  if (!position.options.friendlyFire) return [];
  const targets = order.sorties.flatMap((sortie) => sortie.targets);
  return fleetOf(position, seat).ships.flatMap((ship) => {
    const cell = endCellOf(ship, order);
    const hits = targets.filter((target) => target === cell).length;
    return hits > 0 ? [phrase('wars-order-warn-own-ship', { ship: idPhrase(ship.id), cell, hits })] : [];
  });
}
