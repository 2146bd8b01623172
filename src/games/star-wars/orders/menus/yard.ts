import { topMenu, type Choice, type Menu } from '../../../../engine/presenter.js';
import { neighbours, type Cell } from '../../rules/cells.js';
import { mostShips } from '../../rules/checking.js';
import { priceOf } from '../../rules/ledger.js';
import { endCellOf, findShip, pass, setUpTurn, type Build } from '../../rules/model.js';
import { shipClasses, shownId } from '../../rules/ships.js';
import { cellsOfZone, zoneName } from '../../rules/zones.js';
import { describeBuild, withIds } from '../describe.js';
import { countShips, readyFleets } from '../ready-fleets.js';
import { writeBuilds } from '../write.js';
import { back, cellChoices, paged, type Desk } from './choices.js';

/** Ships to buy, and those bought, to place or to drop. At set-up this is the top menu. */
export function yardMenu(desk: Desk, page: string | undefined): Menu {
  const { position, fleet, order, left, say } = desk;
  const bought = withIds(fleet, order.builds).map(({ id, build }, index) => ({
    key: `new:${index}`,
    label: `${shownId(id, say.language)}: ${describeBuild(build, say)}…`,
    opens: `new:${index}`,
  }));
  const list = paged(desk, [...purchases(desk), ...bought], 'yard', page);
  if (position.turn !== setUpTurn) {
    return { prompt: say('wars-order-menu-yard', { left }), choices: [...list, back(desk, topMenu)] };
  }
  const prompt = order.builds.length > 0 ? 'wars-order-menu-fleet-so-far' : 'wars-order-menu-fleet';
  return {
    prompt: say(prompt, { left, zone: zoneName(fleet.zone), ships: countShips(order.builds, say) }),
    choices: [...fleetChoices(desk), ...list],
  };
}

/** Where one ship that has been bought is to appear. */
export function berthMenu(desk: Desk, index: number, column: string | undefined): Menu | undefined {
  const { position, fleet, order, say } = desk;
  const { id, build } = withIds(fleet, order.builds)[index] ?? {};
  if (id === undefined || !build) return undefined;
  const topic = `new:${index}`;
  const instead = (key: string, label: string, ...builds: Build[]): Choice =>
    withBuilds(desk, key, label, order.builds.toSpliced(index, 1, ...builds));
  const placeOn = (on: Cell): Choice => ({
    ...instead(on, on, { ...build, on }),
    refines: build.on === undefined,
  });
  const station = build.station === undefined ? undefined : findShip(fleet, build.station);
  const cells = station
    ? neighbours(endCellOf(station, order), position.options.size)
    : cellsOfZone(fleet.zone);
  const isNeeded = position.turn === setUpTurn && order.builds.length === 1;
  return {
    prompt: say('wars-order-menu-berth', {
      ship: shownId(id, say.language),
      build: describeBuild(build, say),
    }),
    choices: [
      ...cellChoices(desk, cells, { topic, column }, placeOn),
      ...(build.on === undefined
        ? []
        : [instead('any', say('wars-order-menu-any-cell'), { ...build, on: undefined })]),
      ...(isNeeded ? [] : [instead('drop', say('wars-order-menu-drop'))]),
      back(desk, column === undefined ? 'yard' : topic),
    ],
  };
}

export function hasYard(desk: Desk): boolean {
  return desk.order.builds.length > 0 || affordable(desk).length > 0;
}

function affordable({ position, fleet, order, left }: Desk): Build[] {
  if (fleet.out || fleet.ships.length + order.builds.length >= mostShips) return [];
  const stations = fleet.ships.filter((ship) => ship.class === 'station');
  return shipClasses
    .filter((shipClass) => position.options.classes[shipClass].cost <= left)
    .flatMap((shipClass) =>
      position.turn === setUpTurn || shipClass === 'station'
        ? [{ class: shipClass }]
        : stations.map(({ id }) => ({ class: shipClass, station: id })),
    );
}

function purchases(desk: Desk): Choice[] {
  const { position, order, say } = desk;
  return affordable(desk).map((build) => {
    const facts = { class: build.class, cost: position.options.classes[build.class].cost };
    const label =
      build.station === undefined
        ? say('wars-order-menu-buy', facts)
        : say('wars-order-menu-buy-at', { ...facts, station: shownId(build.station, say.language) });
    return withBuilds(desk, `+${build.class}${build.station ?? ''}`, label, [...order.builds, build]);
  });
}

function fleetChoices(desk: Desk): Choice[] {
  const { position, seat, say } = desk;
  return readyFleets(position.options).map(({ name, builds }) => {
    const cost = priceOf(position, seat, { ...pass, builds });
    const label = say('wars-order-menu-ready-fleet', { ships: countShips(builds, say), cost });
    return withBuilds(desk, name, label, builds);
  });
}

/** A message that names builds replaces them all, so the text carries those that are kept. */
function withBuilds({ say }: Desk, key: string, label: string, builds: readonly Build[]): Choice {
  return { key, label, text: writeBuilds(builds, say.language), opens: 'yard' };
}
