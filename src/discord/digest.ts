import { createHash } from 'node:crypto';

/** A short hash, which is safe in a nonce or a custom id. */
export function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, length);
}
