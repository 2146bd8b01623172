import type { Outcome } from '../../src/engine/outcome.js';
import { loadCatalogues } from '../../src/language/catalogue.js';

export const { en, ru } = loadCatalogues();
export const inBothLanguages = Object.entries({ English: en, Russian: ru });

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(en(outcome.reason));
  return outcome.value;
}

/** A refusal's English wording. Its Russian wording must exist too. */
export function reasonOf(outcome: Outcome<unknown>) {
  if (outcome.ok) throw new Error('This was accepted');
  if (!/[а-я]/.test(ru(outcome.reason))) throw new Error(`${outcome.reason.key} is not in Russian`);
  return en(outcome.reason);
}
