// Where a move can lead, and which cars stand in its way.
import { finishOf, type Options } from './options.js';
import type { Way } from './order.js';
import { holdsCell, type Car } from './position.js';
import { arrowsAt, branchBeside, branchFrom, cellOf, type Spot, type Track } from './track.js';

export interface Route {
  readonly spots: readonly Spot[];
  /** It goes on past a corner's last arrow. */
  readonly runsOff: boolean;
}

/** The car that holds a spot's cell and lane, whatever its lap. */
export type Traffic = (spot: Spot) => Car | undefined;

export const emptyTrack: Traffic = () => undefined;

/** The routes of a move, before any overtaking: one, unless the way is `best`. The main line's comes first. */
export function routesOf(options: Options, traffic: Traffic, from: Spot, cells: number, way: Way): Route[] {
  function extend(spots: readonly Spot[]): Route[] {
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

export function trafficOf(track: Track, cars: readonly Car[]): Traffic {
  const keyOf = ({ at, lane }: Spot): number => lane * track.length + cellOf(track, at);
  const holders = new Map(cars.filter(holdsCell).map((car) => [keyOf(car), car]));
  return (spot) => holders.get(keyOf(spot));
}

/** The spot itself, or the nearest free one behind it: down the arrows, then back along the main line. */
export function freeSpotFrom({ at, lane }: Spot, traffic: Traffic): Spot {
  if (!traffic({ at, lane })) return { at, lane };
  return freeSpotFrom(lane > 0 ? { at, lane: lane - 1 } : { at: at - 1, lane }, traffic);
}
