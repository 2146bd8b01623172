import type { Options } from '../rules/model.js';

/** The shape is fitted to battles between computers, by `npm run bench -- lengths`. The scale makes a classic one 28. */
const fitted = { scale: 1.26, longestLimit: 100, noLimit: 60 };

/**
 * How many turns a battle usually lasts, after the set-up. A short one goes to its limit. A longer limit is reached
 * less often, but makes the purses last, and a wider board gives room to dodge.
 */
export function turnsExpected({ size, turnLimit }: Pick<Options, 'size' | 'turnLimit'>): number {
  const limit = Math.min(turnLimit || fitted.noLimit, fitted.longestLimit);
  return Math.min(limit, Math.round(fitted.scale * Math.sqrt(size * limit)));
}
