import type { Outcome } from '../../src/engine/outcome.js';
import { readOptions } from '../../src/games/star-wars/options.js';
import { readPosition } from '../../src/games/star-wars/position.js';
import { loadCatalogues } from '../../src/language/catalogue.js';

export const { en, ru } = loadCatalogues();
export const inBothLanguages = Object.entries({ English: en, Russian: ru });

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(en(outcome.reason));
  return outcome.value;
}

/** A refusal's path and English wording. Its Russian wording must exist too. */
export function refusalOf(outcome: Outcome<unknown>) {
  if (outcome.ok) throw new Error('This was accepted');
  if (!/[а-я]/.test(ru(outcome.reason))) throw new Error(`${outcome.reason.key} is not in Russian`);
  return { path: outcome.path?.join('.'), message: en(outcome.reason) };
}

export function positionOf(fleets, { turn = 1, options = {} } = {}) {
  const seats = Object.keys(fleets);
  return valueOf(readPosition({ turn, fleets }, valueOf(readOptions(options, seats)), seats));
}
