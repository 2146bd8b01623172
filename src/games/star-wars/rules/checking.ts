import { uniq } from 'es-toolkit/array';
import { accept, refuse, type Outcome, type Refusal } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { distance, isInZone, isOnBoard, lastCell, zoneName, type Cell } from './cells.js';
import { costOf, totalOf, type Spending } from './ledger.js';
import {
  endCellOf,
  findShip,
  fleetOf,
  oncePer,
  setUpTurn,
  shipsByClass,
  type Build,
  type Fleet,
  type Order,
  type Position,
  type Repair,
  type Sortie,
} from './model.js';
import { routeLength } from './route.js';
import { byClass, classOf, idPhrase, type Ship, type ShipId } from './ships.js';

/** The original has no such limit. Under house rules, very cheap ships would swamp a board and its summary. */
export const mostShips = 200;

const idsByClass = oncePer((fleet: Fleet) =>
  byClass((kind) => shipsByClass(fleet)[kind].map(({ id }) => idPhrase(id))),
);

/** With a `start`, the ship must also be on that cell (W8). */
export function checkShip(position: Position, seat: Seat, id: ShipId, start?: Cell): Outcome<Ship> {
  if (position.turn === setUpTurn) return refuse('wars-no-ships-yet');
  const fleet = fleetOf(position, seat);
  const ship = findShip(fleet, id);
  if (!ship) {
    const others = idsByClass(fleet)[classOf(id)];
    return refuse('wars-no-such-ship', {
      ship: idPhrase(id),
      class: classOf(id),
      others,
      count: others.length,
    });
  }
  if (start !== undefined && start !== ship.at) {
    return refuse('wars-wrong-start', { ship: idPhrase(id), at: ship.at, start });
  }
  return accept(ship);
}

/** The move must fit the ship's speed and the missiles its salvo (W8), and one route must reach every target (W9). */
export function checkSortie(position: Position, seat: Seat, sortie: Sortie): Outcome<Sortie> {
  const found = checkShip(position, seat, sortie.ship);
  if (!found.ok) return found;
  const { options } = position;
  const { at: start, class: shipClass } = found.value;
  const { speed, range, salvo } = options.classes[shipClass];
  const { to: end = start, targets } = sortie;

  const stray = [end].concat(targets).find((cell) => !isOnBoard(cell, options.size));
  if (stray !== undefined) return offBoard(stray, options.size);
  const needs = routeLength(found.value, sortie, options);
  if (needs !== undefined && needs <= speed && targets.length <= salvo) return accept(sortie);

  const ship = idPhrase(sortie.ship);
  if (distance(start, end) > speed) {
    return refuse('wars-too-far', { ship, class: shipClass, start, end, needs: distance(start, end), speed });
  }
  if (targets.length > salvo) return refuse('wars-salvo-too-big', { ship, missiles: targets.length, salvo });
  const facts = { ship, targets: uniq(targets), range };
  return needs === undefined
    ? refuse('wars-targets-apart', facts)
    : refuse('wars-out-of-reach', { ...facts, end, needs, speed });
}

/** W10: a repair adds at least one unit of shield, and no more than the ship has lost. */
export function checkRepair(position: Position, seat: Seat, repair: Repair): Outcome<Repair> {
  const found = checkShip(position, seat, repair.ship);
  if (!found.ok) return found;
  const { shields } = found.value;
  const full = position.options.classes[found.value.class].shields;
  const { units } = repair;
  const isWholeUnits = Number.isInteger(units) && units >= 1;
  if (isWholeUnits && shields + units <= full) return accept(repair);

  const facts = { ship: idPhrase(repair.ship), units, shields, full, room: full - shields };
  if (full === 0) return refuse('wars-carries-no-shields', facts);
  if (shields === full) return refuse('wars-shields-full', facts);
  return refuse(isWholeUnits ? 'wars-repair-too-big' : 'wars-repair-nothing', facts);
}

/** A ship appears in the home zone (W7), or in play beside the cell where `order` leaves its station (W11). */
export function checkBuild(position: Position, seat: Seat, build: Build, order: Order): Outcome<Build> {
  const { size } = position.options;
  const { on, station } = build;
  const { zone, out } = fleetOf(position, seat);
  if (out) return refuse('wars-player-is-out');
  if (on !== undefined && !isOnBoard(on, size)) return offBoard(on, size);

  if (position.turn === setUpTurn || build.class === 'station') {
    if (station !== undefined) return refuse('wars-needs-no-station', { zone: zoneName(zone) });
    if (on !== undefined && !isInZone(on, zone))
      return refuse('wars-outside-zone', { cell: on, zone: zoneName(zone) });
    return accept(build);
  }

  if (station === undefined) return refuse('wars-needs-station');
  const found = checkShip(position, seat, station);
  if (!found.ok) return found;
  if (found.value.class !== 'station') return refuse('wars-not-a-station', { ship: idPhrase(station) });
  const end = endCellOf(found.value, order);
  if (on !== undefined && distance(on, end) !== 1) {
    return refuse('wars-not-beside-station', { cell: on, ship: idPhrase(station), end });
  }
  return accept(build);
}

/** W12: an order is refused if any part of it breaks a rule, or if it costs more than the purse holds. */
export function checkOrder(position: Position, seat: Seat, order: Order): Outcome<Spending> {
  const { ships } = fleetOf(position, seat);
  const fleetSize = ships.length + order.builds.length;
  if (fleetSize > mostShips) return refuse('wars-too-many-ships', { ships: fleetSize, most: mostShips });

  const refusal = [
    ...order.sorties.map((sortie) => checkSortie(position, seat, sortie)),
    ...order.repairs.map((repair) => checkRepair(position, seat, repair)),
    ...order.builds.map((build) => checkBuild(position, seat, build, order)),
  ].find((outcome) => !outcome.ok);
  return refusal ?? checkSpending(position, seat, costOf(position, seat, order));
}

/** The purse must cover an order (W12), and at set-up it must buy a ship (W7). */
export function checkSpending(position: Position, seat: Seat, spending: Spending): Outcome<Spending> {
  if (position.turn === setUpTurn && spending.ships === 0) return refuse('wars-empty-fleet');
  const { budget } = fleetOf(position, seat);
  const cost = totalOf(spending);
  return cost > budget
    ? refuse('wars-too-dear', { ...spending, cost, budget, short: cost - budget })
    : accept(spending);
}

function offBoard(cell: Cell, size: number): Refusal {
  return refuse('wars-off-board', { cell, last: lastCell(size) });
}
