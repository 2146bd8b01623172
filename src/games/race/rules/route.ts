import { finishOf, type Options } from './options.js';
import type { Way } from './order.js';
import { arrowsAt, branchBeside, branchFrom, type Spot, type Track } from './track.js';
import type { Traffic } from './traffic.js';

export interface RoadChoice {
  readonly spots: readonly Spot[];
  /** It goes on past a corner's last arrow. */
  readonly runsOff: boolean;
}

/** The routes of a move, before any overtaking: one, unless the way is `best`. The main line's comes first. */
export function routesOf(
  options: Options,
  traffic: Traffic,
  from: Spot,
  cells: number,
  way: Way,
): RoadChoice[] {
  function extend(spots: readonly Spot[]): RoadChoice[] {
    const last = spots.at(-1);
    const hasFinished = last && last.at >= finishOf(options) && !traffic(last);
    if (spots.length === cells || hasFinished) return [{ spots, runsOff: false }];
    const steps = stepsFrom(options, last ?? from, !last, way);
    return steps.length === 0
      ? [{ spots, runsOff: true }]
      : steps.flatMap((step) => extend([...spots, step]));
  }
  return extend([]);
}

function stepsFrom({ mode, track }: Options, spot: Spot, isFirstStep: boolean, way: Way): Spot[] {
  switch (mode) {
    case 'simple':
      return [{ at: spot.at + 1, lane: 0 }];
    case 'lanes':
      return stepsByBranches(track, spot, way);
    case 'simulator':
      return stepsByCorners(track, spot, isFirstStep);
  }
}

function stepsByBranches(track: Track, { at, lane }: Spot, way: Way): Spot[] {
  const main = { at: at + 1, lane: 0 };
  const alt = { at: at + 1, lane: 1 };
  if (lane === 1) return [branchBeside(track, at + 1) ? alt : main];
  return branchFrom(track, at) ? { main: [main], alt: [alt], best: [main, alt] }[way] : [main];
}

function stepsByCorners(track: Track, { at, lane }: Spot, mayTurn: boolean): Spot[] {
  const corner = arrowsAt(track, at);
  if (!corner || mayTurn) return [{ at: at + 1, lane: Math.max(0, lane - 1) }];
  return lane + 1 < corner.arrows ? [{ at, lane: lane + 1 }] : [];
}
