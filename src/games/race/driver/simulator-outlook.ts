import type { Options } from '../options.js';
import type { Car } from '../position.js';
import { GearTable } from './gear-table.js';

const mostTablesKept = 16;
/** Keyed by value, since every position is read afresh from storage. The least recently used comes first. */
const tables = new Map<string, GearTable>();

/** The turns that a car still needs in the simulator, on average, if it had the track to itself. */
export function simulatorOutlook(options: Options): (car: Car) => number {
  const key = JSON.stringify([options.laps, options.track.length, options.track.corners]);
  const table = tables.get(key) ?? new GearTable(options);
  tables.delete(key);
  tables.set(key, table);
  for (const stale of [...tables.keys()].slice(0, -mostTablesKept)) tables.delete(stale);
  return (car) => table.turnsToGo(car);
}
