import type { MessageKey } from '../../language/phrase.js';

/** What Discord's own app would not let a person do. The key is one of the page's messages. */
export class Refusal extends Error {
  constructor(
    readonly key: Extract<MessageKey, `sandbox-${string}`>,
    readonly facts: Readonly<Record<string, string | number>> = {},
  ) {
    super(`${key} ${JSON.stringify(facts)}`);
  }
}
