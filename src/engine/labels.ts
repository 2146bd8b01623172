import type { Setting } from './lobby.js';
import type { Refusal } from './outcome.js';

/** A record's fault names its key and its words. A host knows them only by the lobby's labels. */
export function inLobbyWords(refusal: Refusal, settings: readonly Setting[]): Refusal {
  const name = refusal.path?.filter((step) => typeof step === 'string').join('.');
  const setting = settings.find((one) => one.name === name);
  if (!setting) return refusal;
  const { key, facts = {} } = refusal.reason;
  const words = { anyOf: setting.offers.map(({ label, value }) => label ?? String(value)) };
  const labels = Object.entries({ key: setting.label, field: setting.label, words });
  const told = Object.fromEntries(labels.filter(([fact]) => fact in facts));
  return { ...refusal, reason: { key, facts: { ...facts, ...told } } };
}
