import type { Seat } from '../../../engine/rules.js';
import type { Options } from './options.js';
import { holdsCell, isRunning, type Car } from './position.js';
import { cellOf, cornerOver } from './track.js';

/** `cars` is in seat order, which settles the last ties. */
export function orderOfPlay(options: Options, cars: readonly Car[]): Seat[] {
  return cars
    .filter(isRunning)
    .sort(
      (a, b) =>
        stretchOf(options, b) - stretchOf(options, a) ||
        a.lane - b.lane ||
        b.at - a.at ||
        Number(holdsCell(b)) - Number(holdsCell(a)),
    )
    .map(({ seat }) => seat);
}

/** Where the stretch begins within which inner lanes go first: a corner, or in `lanes` the whole race. */
function stretchOf({ mode, track }: Options, { at }: Car): number {
  if (mode !== 'simulator') return 0;
  const corner = cornerOver(track, at);
  return corner ? at - cellOf(track, at) + corner.at : at;
}
