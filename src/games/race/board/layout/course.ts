import { origin, type Point } from '../../../../picture/shapes.js';
import type { Mode } from '../../rules/options.js';
import type { Corner, Track } from '../../rules/track.js';
import { around, heading, wrap } from './geometry.js';

/** The features of a track that take up room in one mode. */
export type Course = Pick<Track, 'length' | 'branches' | 'corners'>;

/** Where every cell lies. The unit is the shortest step along the main line, and the road's width. */
export interface Layout extends Course {
  /** By cell. */
  readonly main: readonly Point[];
  /** Every place that a car can be, the main line included. */
  readonly sites: readonly Site[];
  /** For each corner, the ground just past its last arrow. */
  readonly runOffs: readonly Site[];
}

export interface Site extends Point {
  readonly cell: number;
  readonly lane: number;
}

export function courseOf({ length, branches, corners }: Track, mode: Mode): Course {
  return { length, branches: mode === 'lanes' ? branches : [], corners: mode === 'simulator' ? corners : [] };
}

export function pointAt({ length, sites }: Layout, at: number, lane: number): Point {
  const cell = wrap(at, length);
  return sites.find((site) => site.cell === cell && site.lane === lane) ?? origin;
}

/** The direction in which cars enter a corner, and so the one in which its arrows and lanes run. */
export function straightOn(main: readonly Point[], { at }: Corner): number {
  return heading(around(main, at - 1), around(main, at));
}
