import { finishOf, type Options } from '../options.js';

/** About how many rounds a race lasts. */
export function roundsExpected(options: Options, cars: number): number {
  return Math.round(finishOf(options) / 3.3 + cars / 2);
}
