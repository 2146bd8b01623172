import { readOptions } from '../../src/games/star-wars/record/options.js';
import { readPosition } from '../../src/games/star-wars/record/position.js';
import { reasonOf, valueOf } from '../records/outcomes.js';

export { en, inBothLanguages, ru, valueOf } from '../records/outcomes.js';

export function refusalOf(outcome) {
  return { path: outcome.path?.join('.'), message: reasonOf(outcome) };
}

export function positionOf(fleets, { turn = 1, options = {} } = {}) {
  const seats = Object.keys(fleets);
  return valueOf(readPosition({ turn, fleets }, valueOf(readOptions(options, seats)), seats));
}
