import type { Seat } from '../../../engine/rules.js';
import { branchBeside, cellOf, cornerOver, type Sector, type Spot, type Track } from './track.js';

export const modes = ['simple', 'lanes', 'simulator'] as const;
export type Mode = (typeof modes)[number];

export const paces = ['rounds', 'turns'] as const;
type Pace = (typeof paces)[number];

export interface Team {
  readonly name: string;
  readonly cars: readonly Seat[];
}

export interface Options {
  readonly mode: Mode;
  readonly energy: boolean;
  readonly laps: number;
  readonly track: Track;
  /** The kinds of sector that are in force. */
  readonly sectors: readonly Sector[];
  readonly pace: Pace;
  /** The points for each place, beginning with the winner's. */
  readonly points: readonly number[];
  /** Empty unless it is a team race. */
  readonly teams: readonly Team[];
}

/** The distance at which a car finishes. */
export function finishOf({ laps, track }: Options): number {
  return laps * track.length;
}

/** The sector in force on a spot. */
export function sectorAt({ track, sectors }: Options, { at, lane }: Spot): Sector | undefined {
  const sector = lane === 0 ? track.sectors[cellOf(track, at)] : undefined;
  return sector && sectors.includes(sector) ? sector : undefined;
}

export function lanesAt({ mode, track }: Options, at: number): number {
  if (mode === 'lanes') return branchBeside(track, at) ? 2 : 1;
  const corner = mode === 'simulator' ? cornerOver(track, at) : undefined;
  return corner ? corner.at + corner.arrows - cellOf(track, at) : 1;
}
