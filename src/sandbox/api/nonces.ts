/** The nonces of the bot's recent messages. They match across channels, as Discord's do. */
export class Nonces {
  readonly #recent = new Map<string, { readonly messageId: string; readonly expiresAt: number }>();

  constructor(
    private readonly now: () => number,
    private readonly windowMs: number,
  ) {}

  remember(nonce: string, messageId: string): void {
    // The map must stay in order of age.
    this.#recent.delete(nonce);
    this.#recent.set(nonce, { messageId, expiresAt: this.now() + this.windowMs });
  }

  find(nonce: string): string | undefined {
    for (const [old, { expiresAt }] of this.#recent) {
      if (expiresAt > this.now()) break;
      this.#recent.delete(old);
    }
    return this.#recent.get(nonce)?.messageId;
  }
}
