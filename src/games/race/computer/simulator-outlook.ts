import { LRUCache } from 'lru-cache';
import type { Options } from '../rules/options.js';
import type { Car } from '../rules/position.js';
import { GearTable } from './gear-table.js';

const tables = new LRUCache<string, GearTable, Options>({
  max: 16,
  memoMethod: (_key, _stale, { context }) => new GearTable(context),
});

/** The turns that a car still needs in the simulator, on average, if it had the track to itself. */
export function simulatorOutlook(options: Options): (car: Car) => number {
  const { laps, track } = options;
  const table = tables.memo(JSON.stringify([laps, track.length, track.corners]), { context: options });
  return (car) => table.turnsToGo(car);
}
