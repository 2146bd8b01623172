// What one order has lost of another, and how to put it back.
import { countBy } from 'es-toolkit/array';
import type { Cell } from '../rules/cells.js';
import { orderOf, ordersFor, shipsIn, type Build, type Order, type ShipOrders } from '../rules/model.js';
import type { ShipId } from '../rules/ships.js';

export function dropped(before: Order, after: Order): Order | undefined {
  const lost = combined(before, after, missing(before.builds, after.builds), (was, now) => ({
    to: was.to === now.to ? undefined : was.to,
    targets: missing(was.targets, now.targets),
    repair: was.repair - now.repair,
  }));
  return lost.sorties.length + lost.repairs.length + lost.builds.length > 0 ? lost : undefined;
}

/** What `after` says again counts once, but "2 cruisers" and then "1 cruiser" make three. */
export function both(before: Order, after: Order): Order {
  return combined(before, after, together(before.builds, after.builds), (was, now) => ({
    to: now.to ?? was.to,
    targets: together(was.targets, now.targets),
    repair: now.repair < was.repair ? was.repair + now.repair : now.repair,
  }));
}

/** Which saved orders are to outlast a form that replaces them. */
export interface Spared {
  readonly ship: (ship: ShipId) => boolean;
  readonly builds: boolean;
}

/** `after`, with the spared moves, salvos, repairs and builds of `before` where it has none in their place. */
export function sparing(before: Order, after: Order, spared: Spared): Order {
  const builds = [...after.builds, ...(spared.builds ? unreplaced(before.builds, after.builds) : [])];
  return combined(before, after, builds, (was, now) =>
    spared.ship(now.ship)
      ? {
          to: now.to ?? was.to,
          targets: (now.targets.length > 0 ? now : was).targets,
          repair: now.repair || was.repair,
        }
      : now,
  );
}

/** The order in which each ship does what `combine` makes of its orders before and after. */
function combined(
  before: Order,
  after: Order,
  builds: readonly Build[],
  combine: (was: ShipOrders, now: ShipOrders) => Omit<ShipOrders, 'ship'>,
): Order {
  const ships = shipsIn(before, after).map((ship) => ({
    ship,
    ...combine(ordersFor(ship, before), ordersFor(ship, after)),
  }));
  return orderOf(ships, builds);
}

/** A ship that is only put on another cell is not missing. */
function unreplaced(before: readonly Build[], after: readonly Build[]): Build[] {
  return missing(missing(before, after), missing(after, before), (build) => build.class);
}

function together<Item extends Cell | Build>(before: readonly Item[], after: readonly Item[]): Item[] {
  const fewer = new Set(missing(before, after).map(nameOf));
  return [...before.filter((item) => fewer.has(nameOf(item))), ...after];
}

/** The items of `before` that `after` lacks. Each item of `after` makes up for one with the same key. */
function missing<Item extends Cell | Build>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string = nameOf,
): Item[] {
  const spare = countBy(after, keyOf);
  return before.filter((item) => (spare[keyOf(item)] = (spare[keyOf(item)] ?? 0) - 1) < 0);
}

function nameOf(item: Cell | Build): string {
  return typeof item === 'string' ? item : JSON.stringify(item);
}
