// The small line under every post. After a crash it shows whether the post got through, and it tells a post
// from a private reply.
import { createHash } from 'node:crypto';
import type { Say } from '../../language/phrase.js';
import type { OutboxRow } from '../../store/outbox.js';

const lastLine = /(?:^|\n)(-# \S+ \d+ · \d+(?:\/\d+)?)$/;

export const markerRoom = 50;

/** A post's second message is its part 1. */
export function markerOf({ gameId, number }: OutboxRow, part: number, say: Say): string {
  return `-# ${say('bot-marker')} ${gameId} · ${number}${part === 0 ? '' : `/${part + 1}`}`;
}

export function markerIn(content: string): string | undefined {
  return lastLine.exec(content)?.[1];
}

export function withMarker(paragraphs: readonly string[], marker: string | undefined): string {
  return [paragraphs.filter((text) => text !== '').join('\n\n'), marker ?? ''].join('\n').trim();
}

/** A short hash, which is safe in a nonce or a custom id. */
export function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, length);
}
