// A prompt is the post that reports what has happened and asks for the next orders.
import type { Match, WritableMatch } from '../match.js';
import { post } from '../posts/notices.js';

/** Has `advance` look at the game, now or after a restart. */
export function wake({ timers, now }: WritableMatch): void {
  timers.set('advance', now);
}

/** The last prompt is out of date. A new one is posted as soon as there is someone to ask. */
export function owePrompt(match: WritableMatch): void {
  const { row } = match;
  row.prompt += 1;
  row.owesPrompt = true;
  row.promptedAt = null;
  wake(match);
}

export function postPrompt(match: WritableMatch): void {
  const { row } = match;
  post(match, { kind: 'turn', news: row.news, after: row.reported, upTo: row.step, call: row.prompt });
  row.news = [];
  row.reported = row.step;
  row.owesPrompt = false;
}

export function isPrompting({ row }: Match, prompt: number | null): boolean {
  return row.status === 'running' && row.prompt === prompt;
}
