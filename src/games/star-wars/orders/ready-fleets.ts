import { countBy, sortBy, uniqBy } from 'es-toolkit/array';
import type { Say } from '../../../language/phrase.js';
import type { Build, Options } from '../rules/model.js';
import { shipClasses, type ShipClass } from '../rules/ships.js';

interface ReadyFleet {
  readonly name: string;
  readonly builds: readonly Build[];
}

/** Each is bought in this order, over and over. With the classic figures the first is the original's example. */
const patterns: Readonly<Record<string, readonly ShipClass[]>> = {
  balanced: ['cruiser', 'station', 'fighter', 'fighter', 'cruiser', 'fighter', 'fighter'],
  cruisers: ['cruiser'],
  fortress: ['station', 'cruiser', 'station'],
  swarm: ['fighter', 'fighter', 'cruiser', 'fighter'],
};

const shareForShips = 0.45;
const mostReadyShips = 30;

/** Never empty, since a budget always buys the cheapest ship. */
export function readyFleets(options: Options): ReadyFleet[] {
  const fleets = Object.entries(patterns)
    .map(([name, pattern]) => ({ name, builds: buy(pattern, options) }))
    .filter(({ builds }) => builds.length > 0);
  if (fleets.length > 0) return uniqBy(fleets, ({ builds }) => JSON.stringify(builds));
  const affordable = shipClasses.filter((shipClass) => options.classes[shipClass].cost <= options.budget);
  return affordable.slice(-1).map((shipClass) => ({ name: 'lone', builds: [{ class: shipClass }] }));
}

function buy(pattern: readonly ShipClass[], { budget, classes }: Options): Build[] {
  const bought: Build[] = [];
  let left = budget * shareForShips;
  for (const shipClass of Array<readonly ShipClass[]>(mostReadyShips).fill(pattern).flat()) {
    left -= classes[shipClass].cost;
    if (left < 0 || bought.length === mostReadyShips) break;
    bought.push({ class: shipClass });
  }
  return sortBy(bought, [(build) => shipClasses.indexOf(build.class)]);
}

/** "1 station, 2 cruisers, 4 fighters", which is also an order for that fleet. */
export function countShips(builds: readonly Build[], say: Say): string {
  const counts = countBy(builds, (build) => build.class);
  return shipClasses
    .filter((shipClass) => shipClass in counts)
    .map((shipClass) => say('wars-order-ship-count', { class: shipClass, count: counts[shipClass] }))
    .join(', ');
}
