import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import { distance } from '../rules/cells.js';
import { priceOf, upkeepOf } from '../rules/ledger.js';
import { endCellOf, fleetOf, setUpTurn, type Order, type Position } from '../rules/model.js';
import { shortestRoute } from '../rules/route.js';
import { idPhrase } from '../rules/ships.js';
import { ordersFor } from './parts.js';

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
