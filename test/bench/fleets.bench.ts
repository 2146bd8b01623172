import { computer, match, withFleet, type Purchase } from '../star-wars/computer/duel.js';

const games = 100;

/** Each costs 1,200 of the classic 2,500, so all have the same left to fight with. */
const equalFleets: Record<string, Purchase> = {
  '4 stations': { station: 4 },
  '6 cruisers': { cruiser: 6 },
  '12 fighters': { fighter: 12 },
  '1 station, 3 cruisers, 3 fighters': { station: 1, cruiser: 3, fighter: 3 },
};
const cruisers = (cruiser: number): [string, Purchase] => [`${cruiser} cruisers`, { cruiser }];

/** The hard admiral flies both fleets in classic games, seats alternated. Shares are the first fleet's. */
export function run() {
  const fleets = Object.entries(equalFleets);
  const pairings = [
    ...fleets.flatMap((one, index) => fleets.slice(index + 1).map((other) => [one, other])),
    [cruisers(5), cruisers(10)],
    [cruisers(5), cruisers(7)],
  ];
  const results = pairings.map(([[fleet, ships], [against, otherShips]]) => ({
    fleet,
    against,
    ...match(admiralOf(ships), admiralOf(otherShips), games, `fleets:${fleet}:${against}`),
  }));
  return { games, results };
}

/** It builds nothing more, so that the fleet stays the one named. */
function admiralOf(purchase: Purchase) {
  return withFleet([purchase], (...asked) => ({ ...computer('hard')(...asked), builds: [] }));
}
