import type { Random } from '../../../src/engine/dice.js';
import type { Track } from '../../../src/games/race/rules/track.js';

/** A legal track with no shape, from bare to packed with corners and branches. */
export function randomTrack(random: Random): Track {
  const length = random.pick([24, 200, 23 + random.roll(37), 23 + random.roll(37), 23 + random.roll(177)]);
  const [fewestArrows, moreArrows] = random.pick([
    [2, 5],
    [2, 5],
    [2, 1],
    [3, 2],
    [6, 1],
  ]);
  const corners = stretches(length, random, () => fewestArrows + random.roll(moreArrows) - 1);
  const longest = random.pick([1, 6, 6, length - 2]);
  const branches = stretches(length - 1, random, () => 1 + random.roll(longest));
  return {
    length,
    sectors: {},
    corners: corners.map(([at, arrows]) => ({ at, arrows })),
    branches: branches.map(([from, cells]) => ({ from, to: from + cells })),
  };
}

function stretches(length: number, random: Random, size: () => number) {
  const widestGap = random.pick([1, 2, 6, 12, length]);
  const end = random.pick([length, length, random.roll(length)]);
  const found = [];
  for (let at = 0; ;) {
    const [from, cells] = [at + random.roll(widestGap) - 1, size()];
    at = from + cells;
    if (at > end) return found;
    found.push([from, cells]);
  }
}
