import { cacheOf } from '../../../engine/cache.js';
import type { Options } from '../rules/options.js';
import type { Car } from '../rules/position.js';
import { GearTable } from './gear-table.js';

const tables = cacheOf<GearTable>(16);

/** The turns that a car still needs in the simulator, on average, if it had the track to itself. */
export function simulatorOutlook(options: Options): (car: Car) => number {
  const { laps, track } = options;
  const table = tables([laps, track.length, track.corners], () => new GearTable(options));
  return (car) => table.turnsToGo(car);
}
