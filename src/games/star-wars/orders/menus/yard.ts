import { topMenu, type Choice, type Menu } from '../../../../engine/presenter.js';
import type { Say } from '../../../../language/phrase.js';
import { cellsOf, neighbours, type Cell } from '../../rules/cells.js';
import { mostShips } from '../../rules/checking.js';
import { priceOf } from '../../rules/ledger.js';
import {
  endCellOf,
  findShip,
  pass,
  setUpTurn,
  shipsByClass,
  type Build,
  type Fleet,
} from '../../rules/model.js';
import { shipClasses, shipId, shownId, type ShipId } from '../../rules/ships.js';
import { zoneName } from '../../rules/zones.js';
import { countShips, readyFleets } from '../ready-fleets.js';
import { writeBuilds } from '../write.js';
import { back, cellChoices, paged, type MenuContext } from './choices.js';

/** Ships to buy, and those bought, to place or to drop. At set-up this is the top menu. */
export function yardMenu(context: MenuContext, page: string | undefined): Menu {
  const { position, fleet, order, left, say } = context;
  const bought = withIds(fleet, order.builds).map(({ id, build }, index) => ({
    key: `new:${index}`,
    label: `${shownId(id, say.language)}: ${describeBuild(build, say)}…`,
    opens: `new:${index}`,
  }));
  const list = paged(context, [...purchases(context), ...bought], 'yard', page);
  if (position.turn !== setUpTurn) {
    return { prompt: say('wars-order-menu-yard', { left }), choices: [...list, back(context, topMenu)] };
  }
  const prompt = order.builds.length > 0 ? 'wars-order-menu-fleet-so-far' : 'wars-order-menu-fleet';
  return {
    prompt: say(prompt, { left, zone: zoneName(fleet.zone), ships: countShips(order.builds, say) }),
    choices: [...fleetChoices(context), ...list],
  };
}

/** Where one ship that has been bought is to appear. */
export function placementMenu(
  context: MenuContext,
  index: number,
  column: string | undefined,
): Menu | undefined {
  const { position, fleet, order, say } = context;
  const { id, build } = withIds(fleet, order.builds)[index] ?? {};
  if (id === undefined || !build) return undefined;
  const topic = `new:${index}`;
  const instead = (key: string, label: string, ...builds: Build[]): Choice =>
    withBuilds(context, key, label, order.builds.toSpliced(index, 1, ...builds));
  const placeOn = (on: Cell): Choice => ({
    ...instead(on, on, { ...build, on }),
    refines: build.on === undefined,
  });
  const station = build.station === undefined ? undefined : findShip(fleet, build.station);
  const cells = station ? neighbours(endCellOf(station, order), position.options.size) : cellsOf(fleet.zone);
  const isNeeded = position.turn === setUpTurn && order.builds.length === 1;
  return {
    prompt: say('wars-order-menu-berth', {
      ship: shownId(id, say.language),
      build: describeBuild(build, say),
    }),
    choices: [
      ...cellChoices(context, cells, { topic, column }, placeOn),
      ...(build.on === undefined
        ? []
        : [instead('any', say('wars-order-menu-any-cell'), { ...build, on: undefined })]),
      ...(isNeeded ? [] : [instead('drop', say('wars-order-menu-drop'))]),
      back(context, column === undefined ? 'yard' : topic),
    ],
  };
}

export function hasYard(context: MenuContext): boolean {
  return context.order.builds.length > 0 || affordable(context).length > 0;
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

function purchases(context: MenuContext): Choice[] {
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

function fleetChoices(context: MenuContext): Choice[] {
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

/** "new fighter at ST1, on D2". */
function describeBuild({ class: shipClass, station, on }: Build, say: Say): string {
  return [
    station === undefined
      ? say('wars-order-new', { class: shipClass })
      : say('wars-order-new-at', { class: shipClass, station: shownId(station, say.language) }),
    on === undefined ? say('wars-order-placed-for-you') : say('wars-order-on', { cell: on }),
  ].join(', ');
}

/** Each build with the id that its ship will have if none before it is dropped, as ships are numbered in order (W2). */
function withIds(fleet: Fleet, builds: readonly Build[]): { id: ShipId; build: Build }[] {
  const built = { ...fleet.built };
  return builds.map((build) => ({ id: shipId(build.class, ++built[build.class]), build }));
}
