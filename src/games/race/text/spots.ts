// What a place on the track is called. A car that has yet to cross the start line is on the grid, not on a cell.
import type { Say } from '../../../language/phrase.js';
import type { Options } from '../rules/options.js';
import { cellOf, type Spot, type Track } from '../rules/track.js';

export function isOnGrid({ at }: Spot): boolean {
  return at < 0;
}

/** "12", or "grid 3" for the third place behind the line. */
export function cellFigure(spot: Spot, track: Track, say: Say): string {
  return isOnGrid(spot) ? say('race-grid-place', { place: -spot.at }) : String(cellOf(track, spot.at));
}

/** "cell 12", "grid 3". */
export function cellName(spot: Spot, track: Track, say: Say): string {
  const cell = cellFigure(spot, track, say);
  return isOnGrid(spot) ? cell : say('race-cell', { cell });
}

/** "cell 12 (branch)", "grid 3". */
export function spotName(spot: Spot, options: Options, say: Say): string {
  return say('race-spot', { cell: cellName(spot, options.track, say), lane: spot.lane, mode: options.mode });
}

/** "12 (branch)", "grid 3". */
export function spotFigure(spot: Spot, options: Options, say: Say): string {
  return say('race-spot', {
    cell: cellFigure(spot, options.track, say),
    lane: spot.lane,
    mode: options.mode,
  });
}
