import { chunkBy, compact, partition } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import { gap, line, warning, type Passage } from '../../../language/passage.js';
import { phrase, type Phrase, type Say } from '../../../language/phrase.js';
import { countCells, distance, salvoName, type Cell } from '../rules/cells.js';
import { costOf, headings, totalOf, upkeepOf } from '../rules/ledger.js';
import { isForcedToPass } from '../rules/means.js';
import {
  endCellOf,
  fleetOf,
  isIdle,
  ordersFor,
  setUpTurn,
  shipsIn,
  type Build,
  type Order,
  type Position,
  type ShipOrders,
} from '../rules/model.js';
import { shortestRoute } from '../rules/route.js';
import { idPhrase, shownId, type Ship } from '../rules/ships.js';
import { countShips } from './ready-fleets.js';
import { writeOrder } from './write.js';

export function echo(position: Position, seat: Seat, order: Order, say: Say): Passage {
  const fleet = fleetOf(position, seat);
  const ships = fleet.ships.map((ship) => ({ ship, orders: ordersFor(ship.id, order) }));
  const [idle, busy] = partition(ships, ({ orders }) => isIdle(orders));
  const actions = [
    ...busy.map(({ ship, orders }) => line(describeShip(ship, orders, say), shownId(ship.id, say.language))),
    ...describeLots(order.builds, say).map((lot) =>
      line(lot, position.turn === setUpTurn ? undefined : say('wars-order-build')),
    ),
  ];
  const passing = isForcedToPass(position, fleet) ? 'wars-order-forced-pass' : 'wars-order-pass';
  if (actions.length === 0) return [line(say(passing, { budget: fleet.budget }))];

  const spending = costOf(position, seat, order);
  const cost = totalOf(spending);
  const items = headings
    .filter((heading) => spending[heading] > 0)
    .map((heading) => say('wars-order-bill-item', { heading, cost: spending[heading] }));
  const resting = idle.map(({ ship }) => shownId(ship.id, say.language));
  const left = fleet.budget - cost;
  const remainder = remainderOf(position, seat, order);
  const warnings = warningsOn(position, seat, order, left);
  return [
    ...actions,
    ...detours(position, seat, order).map((detour) => line(say(detour))),
    ...(order.builds.some(({ on }) => on === undefined) ? [line(say('wars-order-unplaced'))] : []),
    ...(resting.length > 0 ? [line(say('wars-order-idle', { ships: resting }))] : []),
    gap,
    line(say('wars-order-bill', { cost, items: items.join(', '), remainder })),
    ...warnings.map((reason) => warning(say(reason), say('wars-order-warning'))),
  ];
}

/** What is left, and how many more such turns it pays for. A ship is bought once, so its price does not recur. */
export function remainderOf(position: Position, seat: Seat, order: Order): Phrase {
  const { options, turn } = position;
  const spending = costOf(position, seat, order);
  const left = fleetOf(position, seat).budget - totalOf(spending);
  const perTurn = totalOf({ ...spending, ships: 0 });
  const toCome = options.turnLimit === 0 ? Infinity : options.turnLimit - turn;
  if (perTurn === 0 || toCome === 0) return phrase('wars-order-left', { left });
  const lasts = lasting(Math.floor(left / perTurn), toCome);
  return phrase(spending.ships > 0 ? 'wars-order-left-after-builds' : 'wars-order-left-lasting', {
    left,
    lasts,
  });
}

function lasting(turns: number, toCome: number): Phrase {
  if (turns >= toCome) return phrase('wars-order-lasts-to-end', { toCome });
  return turns === 0 || toCome === Infinity
    ? phrase('wars-order-lasts', { turns })
    : phrase('wars-order-lasts-part', { turns, toCome });
}

/** Turns of flying and firing that a new fleet should be able to pay for. Ten classic cruisers can pay for 4. */
const fewestTurnsOfFighting = 8;

/** What is legal but may not be meant. */
function warningsOn(position: Position, seat: Seat, order: Order, left: number): Phrase[] {
  if (position.turn === setUpTurn) return thinPurse(position, order, left);
  const isLastMissile = left < position.options.prices.missile;
  return [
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

/** A ship may have to fly further than its end cell to bring its targets into range (W9). That is routine, and no warning. */
function detours(position: Position, seat: Seat, order: Order): Phrase[] {
  return fleetOf(position, seat).ships.flatMap((ship) => {
    const route = shortestRoute(ship, ordersFor(ship.id, order), position.options);
    const direct = distance(ship.at, endCellOf(ship, order));
    if (!route || route.length === direct) return [];
    const { firesFrom, end, length } = route;
    return [phrase('wars-order-detour', { ship: idPhrase(ship.id), firesFrom, end, length, direct })];
  });
}

/** A missile hits every ship on its cell, the firer's own included (W15). */
function ownGoals(position: Position, seat: Seat, order: Order): Phrase[] {
  if (!position.options.friendlyFire) return [];
  const targets = countCells(Array<Cell>().concat(...order.sorties.map((sortie) => sortie.targets)));
  return fleetOf(position, seat).ships.flatMap((ship) => {
    const cell = endCellOf(ship, order);
    const hits = targets.get(cell) ?? 0;
    return hits > 0 ? [phrase('wars-order-warn-own-ship', { ship: idPhrase(ship.id), cell, hits })] : [];
  });
}

/** "C3→E5, fires F6×2 G7, shields 5→7", without the ship's id. */
export function describeShip(ship: Ship, { to, targets, repair }: ShipOrders, say: Say): string {
  return compact([
    to === undefined ? say('wars-order-stays', { at: ship.at }) : `${ship.at}→${to}`,
    describeSalvo(targets, say),
    repair > 0 && say('wars-order-repairs', { before: ship.shields, after: ship.shields + repair }),
  ]).join(', ');
}

function describeSalvo(targets: readonly Cell[], say: Say): string | false {
  return targets.length > 0 && say('wars-order-fires', { salvo: salvoName(countCells(targets)) });
}

/** "CR1 to E5, fires F6×2 · ST1 shields +2 · 2 cruisers". */
export function outline(order: Order, say: Say): string {
  const ships = shipsIn(order).map((ship) => {
    const { to, targets, repair } = ordersFor(ship, order);
    const actions = compact([
      to && say('wars-order-moves-to', { cell: to }),
      describeSalvo(targets, say),
      repair > 0 && say('wars-order-repairs-by', { units: repair }),
    ]);
    return `${shownId(ship, say.language)} ${actions.join(', ')}`;
  });
  return [...ships, ...describeLots(order.builds, say)].join(' · ') || writeOrder(order, say.language);
}

/** "2 fighters at ST1 on H5 G5", for each run of like builds. It reads back as an order. */
function describeLots(builds: readonly Build[], say: Say): string[] {
  const kindOf = (build: Build): string => [build.class, build.station, build.on === undefined].join();
  return chunkBy(builds, kindOf).map((lot) => {
    const station = lot[0]?.station;
    const cells = lot.flatMap(({ on }) => on ?? []);
    return compact([
      countShips(lot, say),
      station && say('wars-order-at', { station: shownId(station, say.language) }),
      cells.length > 0 && say('wars-order-on', { cell: cells.join(' ') }),
    ]).join(' ');
  });
}
