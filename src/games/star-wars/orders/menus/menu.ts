import { topMenu, type Choice, type Menu } from '../../../../engine/presenter.js';
import type { Seat } from '../../../../engine/rules.js';
import type { Say } from '../../../../language/phrase.js';
import { cellsOf, neighbours, zoneName, type Cell } from '../../rules/cells.js';
import { mostShips } from '../../rules/checking.js';
import { priceOf } from '../../rules/ledger.js';
import {
  endCellOf,
  findShip,
  fleetOf,
  ordersFor,
  pass,
  setUpTurn,
  shipsByClass,
  type Build,
  type Fleet,
  type Order,
  type Position,
} from '../../rules/model.js';
import { shipClasses, shipId, shownId, type ShipId } from '../../rules/ships.js';
import { describeShip } from '../echo.js';
import { countShips, readyFleets } from '../ready-fleets.js';
import { writeBuilds, writeOrder } from '../write.js';
import { back, cellChoices, paged, type MenuContext } from './choices.js';
import { shipMenu } from './ship.js';

const longestLabel = 60;

/** A topic is a kind of menu, then the ship, build or page that it is about, then a column: `fire:CR1:F`. */
export function menu(
  position: Position,
  seat: Seat,
  saved: Order | undefined,
  topic: string,
  say: Say,
): Menu {
  const fleet = fleetOf(position, seat);
  const order = saved ?? pass;
  const left = fleet.budget - priceOf(position, seat, order);
  const [kind = '', about, column] = topic.split(':');
  const context = { position, seat, fleet, order, left, column, say };
  const { prompt, choices } = menuOn(context, kind, about) ?? fleetMenu(context);
  return { prompt, choices: choices.map(shortened) };
}

function menuOn(context: MenuContext, kind: string, about?: string): Menu | undefined {
  if (kind === 'fleet') return fleetMenu(context, about);
  if (kind === 'yard') return yardMenu(context, about);
  if (kind === 'new') return placementMenu(context, Number(about));
  const ship = findShip(context.fleet, about ?? '');
  return ship && shipMenu(context, ship, kind);
}

function fleetMenu(context: MenuContext, page?: string): Menu {
  const { position, fleet, order, left, say } = context;
  if (position.turn === setUpTurn) return yardMenu(context, page);
  const ships = fleet.ships.map((ship) => ({
    key: ship.id,
    label: `${shownId(ship.id, say.language)} ${describeShip(ship, ordersFor(ship.id, order), say)}`,
    opens: `ship:${ship.id}`,
  }));
  const hasYard = order.builds.length > 0 || affordable(context).length > 0;
  const build = say('wars-order-menu-build', { count: order.builds.length });
  return {
    prompt: say('wars-order-menu-top', { left }),
    choices: [
      ...paged(context, ships, 'fleet', page),
      ...(hasYard ? [{ key: 'yard', label: build, opens: 'yard' }] : []),
      { key: 'pass', label: say('wars-order-menu-pass'), text: writeOrder(pass, say.language) },
    ],
  };
}

function shortened(choice: Choice): Choice {
  const { label } = choice;
  return label.length > longestLabel ? { ...choice, label: `${label.slice(0, longestLabel - 1)}…` } : choice;
}

/** Ships to buy, and those bought, to place or to drop. At set-up this is the top menu. */
function yardMenu(context: MenuContext, page: string | undefined): Menu {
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
function placementMenu(context: MenuContext, index: number): Menu | undefined {
  const { position, fleet, order, column, say } = context;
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
  const facts = { ship: shownId(id, say.language), build: describeBuild(build, say) };
  const anyCell = instead('any', say('wars-order-menu-any-cell'), { ...build, on: undefined });
  return {
    prompt: say('wars-order-menu-berth', facts),
    choices: [
      ...cellChoices(context, cells, topic, placeOn),
      ...(build.on === undefined ? [] : [anyCell]),
      ...(isNeeded ? [] : [instead('drop', say('wars-order-menu-drop'))]),
      back(context, column === undefined ? 'yard' : topic),
    ],
  };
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
