import type { Facts, FactsFor, MessageKey, Phrase } from '../language/phrase.js';

/** A refusal is a value: it carries its facts, and its wording lives in the catalogues. */
export interface Refusal {
  readonly ok: false;
  readonly reason: Phrase;
  /** Where in a file or a set of options the fault lies, as keys and indices. */
  readonly path?: readonly (string | number)[];
}

export type Outcome<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export function accept<Value>(value: Value): Outcome<Value> {
  return { ok: true, value };
}

export function refuse<Key extends MessageKey>(
  key: Key,
  ...details: [...FactsFor<Key>, path?: Refusal['path']]
): Refusal;
export function refuse(key: MessageKey, facts?: Facts, path?: Refusal['path']): Refusal {
  return { ok: false, reason: facts ? { key, facts } : { key }, ...(path && { path }) };
}
