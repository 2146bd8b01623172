import type { Say } from '../../../language/phrase.js';
import { ordersFor, type Build, type Fleet, type Order, type ShipOrders } from '../rules/model.js';
import { salvoName, salvoOf } from '../rules/route.js';
import { shipId, shownId, type Ship, type ShipId } from '../rules/ships.js';
import { shipsIn } from './parts.js';
import { countShips } from './ready-fleets.js';
import { writeOrder } from './write.js';

/** "C3→E5, fires F6×2 G7, shields 5→7", without the ship's id. */
export function describeShip(ship: Ship, { to, targets, repair }: ShipOrders, say: Say): string {
  return [
    to === undefined ? say('wars-order-stays', { at: ship.at }) : `${ship.at}→${to}`,
    ...(targets.length > 0 ? [say('wars-order-fires', { salvo: salvoName(salvoOf(targets)) })] : []),
    ...(repair > 0
      ? [say('wars-order-repairs', { before: ship.shields, after: ship.shields + repair })]
      : []),
  ].join(', ');
}

/** "CR1 to E5, fires F6×2 · ST1 shields +2 · 2 cruisers". */
export function outline(order: Order, say: Say): string {
  const ships = shipsIn(order).map((ship) => {
    const { to, targets, repair } = ordersFor(ship, order);
    const actions = [
      ...(to === undefined ? [] : [say('wars-order-moves-to', { cell: to })]),
      ...(targets.length > 0 ? [say('wars-order-fires', { salvo: salvoName(salvoOf(targets)) })] : []),
      ...(repair > 0 ? [say('wars-order-repairs-by', { units: repair })] : []),
    ];
    return `${shownId(ship, say.language)} ${actions.join(', ')}`;
  });
  return [...ships, ...describeLots(order.builds, say)].join(' · ') || writeOrder(order, say.language);
}

/** "new fighter at ST1, on D2". */
export function describeBuild({ class: shipClass, station, on }: Build, say: Say): string {
  return [
    station === undefined
      ? say('wars-order-new', { class: shipClass })
      : say('wars-order-new-at', { class: shipClass, station: shownId(station, say.language) }),
    on === undefined ? say('wars-order-placed-for-you') : say('wars-order-on', { cell: on }),
  ].join(', ');
}

/** "2 fighters at ST1 on H5 G5", for each run of like builds. It reads back as an order. */
export function describeLots(builds: readonly Build[], say: Say): string[] {
  const kindOf = (build: Build | undefined): string =>
    [build?.class, build?.station, build?.on === undefined].join();
  const starts = [...builds.keys()].filter((index) => kindOf(builds[index]) !== kindOf(builds[index - 1]));
  return starts.map((start, index) => {
    const lot = builds.slice(start, starts[index + 1]);
    const station = lot[0]?.station;
    const cells = lot.flatMap(({ on }) => on ?? []);
    return [
      countShips(lot, say),
      ...(station === undefined ? [] : [say('wars-order-at', { station: shownId(station, say.language) })]),
      ...(cells.length > 0 ? [say('wars-order-on', { cell: cells.join(' ') })] : []),
    ].join(' ');
  });
}

/** Each build with the id that its ship will have if none before it is dropped, as ships are numbered in order (W2). */
export function withIds(fleet: Fleet, builds: readonly Build[]): { id: ShipId; build: Build }[] {
  const built = { ...fleet.built };
  return builds.map((build) => ({ id: shipId(build.class, ++built[build.class]), build }));
}
