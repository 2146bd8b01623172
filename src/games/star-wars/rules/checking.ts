import { accept, refuse, type Outcome, type Refusal } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { distance, isOnBoard, lastCell, type Cell } from './cells.js';
import { costOf, totalOf } from './ledger.js';
import {
  endCellOf,
  findShip,
  fleetOf,
  setUpTurn,
  type Build,
  type Order,
  type Position,
  type Repair,
  type Route,
  type Sortie,
  type Spending,
} from './model.js';
import { shortestRoute } from './route.js';
import { classOf, idPhrase, type Ship, type ShipId } from './ships.js';
import { isInZone, zoneName } from './zones.js';

/** No rule of the game: it keeps house rules with very cheap ships from swamping a board and its summary. */
export const mostShips = 200;

/** With a `start`, the ship must also be on that cell (W8). */
export function checkShip(position: Position, seat: Seat, id: ShipId, start?: Cell): Outcome<Ship> {
  if (position.turn === setUpTurn) return refuse('wars-no-ships-yet');
  const fleet = fleetOf(position, seat);
  const ship = findShip(fleet, id);
  if (!ship) {
    const others = fleet.ships
      .filter((other) => other.class === classOf(id))
      .map((other) => idPhrase(other.id));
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

/** W8 and W9. */
export function checkSortie(position: Position, seat: Seat, sortie: Sortie): Outcome<Route> {
  const found = checkShip(position, seat, sortie.ship);
  if (!found.ok) return found;
  const { options } = position;
  const { at: start, class: shipClass } = found.value;
  const { speed, range, salvo } = options.classes[shipClass];
  const { to: end = start, targets } = sortie;
  const ship = idPhrase(sortie.ship);

  const stray = [end, ...targets].find((cell) => !isOnBoard(cell, options.size));
  if (stray !== undefined) return offBoard(stray, options.size);
  if (distance(start, end) > speed) {
    return refuse('wars-too-far', { ship, class: shipClass, start, end, needs: distance(start, end), speed });
  }
  if (targets.length > salvo) return refuse('wars-salvo-too-big', { ship, missiles: targets.length, salvo });

  const route = shortestRoute(found.value, sortie, options);
  if (route && route.length <= speed) return accept(route);
  const facts = { ship, targets: [...new Set(targets)], range };
  return route
    ? refuse('wars-out-of-reach', { ...facts, end, needs: route.length, speed })
    : refuse('wars-targets-apart', facts);
}

/** W10. */
export function checkRepair(position: Position, seat: Seat, repair: Repair): Outcome<Repair> {
  const found = checkShip(position, seat, repair.ship);
  if (!found.ok) return found;
  const { shields } = found.value;
  const full = position.options.classes[found.value.class].shields;
  const facts = { ship: idPhrase(repair.ship), units: repair.units, shields, full, room: full - shields };

  if (full === 0) return refuse('wars-carries-no-shields', facts);
  if (shields === full) return refuse('wars-shields-full', facts);
  if (!Number.isInteger(repair.units) || repair.units < 1) return refuse('wars-repair-nothing', facts);
  return shields + repair.units > full ? refuse('wars-repair-too-big', facts) : accept(repair);
}

/** W7 at set-up, and W11 in play, where `order` says on which cell the station ends its move. */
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

/** W12: every part of an order, and its cost against the purse. */
export function checkOrder(position: Position, seat: Seat, order: Order): Outcome<Spending> {
  const { ships, budget } = fleetOf(position, seat);
  const fleetSize = ships.length + order.builds.length;
  if (fleetSize > mostShips) return refuse('wars-too-many-ships', { ships: fleetSize, most: mostShips });

  const refusal = [
    ...order.sorties.map((sortie) => checkSortie(position, seat, sortie)),
    ...order.repairs.map((repair) => checkRepair(position, seat, repair)),
    ...order.builds.map((build) => checkBuild(position, seat, build, order)),
  ].find((outcome) => !outcome.ok);
  if (refusal) return refusal;
  if (position.turn === setUpTurn && fleetSize === 0) return refuse('wars-empty-fleet');

  const spending = costOf(position, seat, order);
  const cost = totalOf(spending);
  return cost > budget
    ? refuse('wars-too-dear', { ...spending, cost, budget, short: cost - budget })
    : accept(spending);
}

function offBoard(cell: Cell, size: number): Refusal {
  return refuse('wars-off-board', { cell, last: lastCell(size) });
}
