import { holdsCell, type Car } from './position.js';
import { cellOf, type Spot, type Track } from './track.js';

/** The car that holds a spot's cell and lane, whatever its lap. */
export type Traffic = (spot: Spot) => Car | undefined;

export const emptyTrack: Traffic = () => undefined;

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
