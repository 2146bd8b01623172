// What one order has lost of another, and how to put it back.
import type { Build, Order, Sortie } from '../rules/model.js';
import type { ShipId } from '../rules/ships.js';
import { ordersFor, shipsIn, tidied } from './parts.js';

export function dropped(before: Order, after: Order): Order | undefined {
  const sorties = before.sorties.map(({ ship, to, targets }): Sortie => {
    const now = ordersFor(ship, after);
    return { ship, ...(to !== now.to && { to }), targets: missing(targets, now.targets) };
  });
  const repairs = before.repairs.map(({ ship, units }) => ({
    ship,
    units: units - ordersFor(ship, after).repair,
  }));
  const lost = tidied({ sorties, repairs, builds: missing(before.builds, after.builds) });
  return lost.sorties.length + lost.repairs.length + lost.builds.length > 0 ? lost : undefined;
}

/** What `after` says again counts once, but "2 cruisers" and then "1 cruiser" make three. */
export function both(before: Order, after: Order): Order {
  const ships = shipsIn(before, after).map((ship) => ({
    ship,
    was: ordersFor(ship, before),
    now: ordersFor(ship, after),
  }));
  return tidied({
    sorties: ships.map(({ ship, was, now }) => ({
      ship,
      to: now.to ?? was.to,
      targets: together(was.targets, now.targets),
    })),
    repairs: ships.map(({ ship, was, now }) => ({
      ship,
      units: now.repair < was.repair ? was.repair + now.repair : now.repair,
    })),
    builds: together(before.builds, after.builds),
  });
}

/** Which saved orders are to outlast a form that replaces them. */
export interface Spared {
  readonly ship: (ship: ShipId) => boolean;
  readonly builds: boolean;
}

/** `after`, with the spared moves, salvos, repairs and builds of `before` where it has none in their place. */
export function sparing(before: Order, after: Order, spared: Spared): Order {
  const ships = shipsIn(before, after).map((ship) => ({
    ship,
    was: ordersFor(ship, spared.ship(ship) ? before : after),
    now: ordersFor(ship, after),
  }));
  return tidied({
    sorties: ships.map(({ ship, was, now }) => ({
      ship,
      to: now.to ?? was.to,
      targets: (now.targets.length > 0 ? now : was).targets,
    })),
    repairs: ships.map(({ ship, was, now }) => ({ ship, units: now.repair || was.repair })),
    builds: [...after.builds, ...(spared.builds ? unreplaced(before.builds, after.builds) : [])],
  });
}

/** A ship that is only put on another cell is not missing. */
function unreplaced(before: readonly Build[], after: readonly Build[]): Build[] {
  return missing(missing(before, after), missing(after, before), (build) => build.class);
}

function together<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const fewer = new Set(missing(before, after).map((item) => JSON.stringify(item)));
  return [...before.filter((item) => fewer.has(JSON.stringify(item))), ...after];
}

/** The items of `before` that `after` lacks. Each item of `after` makes up for one with the same key. */
function missing<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string = JSON.stringify,
): Item[] {
  const spare = after.map((item) => keyOf(item));
  return before.filter((item) => {
    const at = spare.indexOf(keyOf(item));
    if (at >= 0) spare.splice(at, 1);
    return at < 0;
  });
}
