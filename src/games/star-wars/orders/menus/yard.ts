// Buying ships and placing them: the whole of the set-up, and building in play.
import { topMenu, type Choice, type Menu } from '../../../../engine/presenter.js';
import type { Cell } from '../../rules/cells.js';
import { checkBuild, mostShips } from '../../rules/checking.js';
import { priceOf } from '../../rules/ledger.js';
import { endCellOf, findShip, pass, setUpTurn, shipsByClass, type Build } from '../../rules/model.js';
import { shipClasses, shipId, shownId, type ShipId } from '../../rules/ships.js';
import { remainderOf } from '../echo.js';
import { countShips, readyFleets } from '../ready-fleets.js';
import { writeBuilds } from '../write.js';
import { back, fullSquare, padRows, paged, suggestion, toFleet, type MenuContext } from './choices.js';

/** A ship that has been ordered, with the id that it will have if none before it is dropped (W2). */
interface NewShip {
  readonly id: ShipId;
  readonly build: Build;
  readonly index: number;
}

export function newShips({ fleet, order }: MenuContext): NewShip[] {
  const built = { ...fleet.built };
  return order.builds.map((build, index) => ({
    id: shipId(build.class, ++built[build.class]),
    build,
    index,
  }));
}

/** The top menu of the set-up. */
export function setUpMenu(context: MenuContext, page: number): Menu {
  const { order, left, say } = context;
  const isEmpty = order.builds.length === 0;
  const hasUnplaced = order.builds.some(({ on }) => on === undefined);
  const place = { key: 'place', label: say('wars-order-menu-place'), opens: 'placed' };
  const fleets = { key: 'fleets', label: say('wars-order-menu-fleets'), opens: 'fleets' };
  const facts = { left, count: order.builds.length };
  return {
    topic: page > 0 ? `yard:${page}` : topMenu,
    prompt: say(isEmpty ? 'wars-order-menu-fleet' : 'wars-order-menu-fleet-so-far', facts),
    listName: isEmpty ? fleets.label : undefined,
    choices: isEmpty ? fleetChoices(context) : paged(context, orderedChoices(context), 'yard', page),
    actions: [
      purchases(context),
      [...(hasUnplaced ? [place] : []), ...suggestion(context), ...(isEmpty ? [] : [fleets])],
    ],
  };
}

export function readyFleetsMenu(context: MenuContext): Menu {
  return {
    topic: 'fleets',
    prompt: context.say('wars-order-menu-which-fleet'),
    choices: fleetChoices(context),
    actions: [[back(context, topMenu)]],
  };
}

/** In play: ships to buy, and those bought, to place or to drop. */
export function yardMenu(context: MenuContext, page: number): Menu {
  const { position, seat, order, left, say } = context;
  return {
    topic: page > 0 ? `yard:${page}` : 'yard',
    prompt:
      order.builds.length > 0
        ? say('wars-order-menu-yard-so-far', { remainder: remainderOf(position, seat, order) })
        : say('wars-order-menu-yard', { left }),
    choices: paged(context, [...purchases(context), ...orderedChoices(context)], 'yard', page),
    actions: [[toFleet(context)]],
  };
}

export function hasYard(context: MenuContext): boolean {
  return context.order.builds.length > 0 || affordable(context).length > 0;
}

/** The placing of the first new ship after this one, or the first of all, that has no cell. */
export function nextToPlace(context: MenuContext, after?: NewShip): Menu | undefined {
  const next = newShips(context).find(({ build, index }) => !build.on && index > (after?.index ?? -1));
  return next && placementMenu(context, next);
}

/** Where one new ship is to appear. */
export function placementMenu(context: MenuContext, { id, build, index }: NewShip): Menu {
  const { position, seat, fleet, order, say } = context;
  const isSetUp = position.turn === setUpTurn;
  const instead = (...builds: Build[]): string =>
    writeBuilds(order.builds.toSpliced(index, 1, ...builds), say.language);
  const placeOn = (on: Cell): Omit<Choice, 'key' | 'label'> | undefined =>
    checkBuild(position, seat, { ...build, on }, order).ok
      ? {
          text: instead({ ...build, on }),
          opens: `placed:${id}`,
          refines: build.on === undefined,
          samePad: isSetUp,
          tone: on === build.on ? 'main' : undefined,
        }
      : undefined;
  const station = build.station === undefined ? undefined : findShip(fleet, build.station);
  const area = station ? fullSquare(endCellOf(station, order), 1) : fleet.zone;
  const anyCell = {
    key: 'any',
    label: say('wars-order-menu-any-cell'),
    text: instead({ ...build, on: undefined }),
    opens: `placed:${id}`,
    samePad: isSetUp,
  };
  const drop = { key: 'drop', label: say('wars-order-menu-drop'), text: instead(), opens: 'yard' };
  const isNeeded = isSetUp && order.builds.length === 1;
  return {
    topic: `put:${id}`,
    prompt: say('wars-order-menu-berth', { ship: shownId(id, say.language), class: build.class }),
    choices: [],
    pad: { rows: padRows(context, area, placeOn) },
    actions: [[back(context, 'yard'), anyCell, ...(isNeeded ? [] : [drop])]],
  };
}

function orderedChoices(context: MenuContext): Choice[] {
  return newShips(context).map(({ id }) => ({
    key: `put:${id}`,
    label: shownId(id, context.say.language),
    opens: `put:${id}`,
  }));
}

function affordable({ position, fleet, order, left }: MenuContext): Build[] {
  if (fleet.out || fleet.ships.length + order.builds.length >= mostShips) return [];
  const stations = shipsByClass(fleet).station;
  return shipClasses
    .filter((shipClass) => position.options.classes[shipClass].cost <= left)
    .flatMap((shipClass) =>
      position.turn === setUpTurn || shipClass === 'station'
        ? [{ class: shipClass }]
        : stations.map(({ id }) => ({ class: shipClass, station: id })),
    );
}

export function purchases(context: MenuContext): Choice[] {
  const { position, order, say } = context;
  return affordable(context).map((build) => {
    const facts = { class: build.class, cost: position.options.classes[build.class].cost };
    const label =
      build.station === undefined
        ? say('wars-order-menu-buy', facts)
        : say('wars-order-menu-buy-at', { ...facts, station: shownId(build.station, say.language) });
    return withBuilds(context, `+${build.class}${build.station ?? ''}`, label, [...order.builds, build]);
  });
}

export function fleetChoices(context: MenuContext): Choice[] {
  const { position, seat, say } = context;
  return readyFleets(position.options).map(({ name, builds }) => {
    const cost = priceOf(position, seat, { ...pass, builds });
    const label = say('wars-order-menu-ready-fleet', { ships: countShips(builds, say), cost });
    return withBuilds(context, name, label, builds);
  });
}

/** A message that names builds replaces them all, so the text carries those that are kept. */
function withBuilds({ say }: MenuContext, key: string, label: string, builds: readonly Build[]): Choice {
  return { key, label, text: writeBuilds(builds, say.language), opens: 'yard' };
}
