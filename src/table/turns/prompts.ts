// A call is the post that reports what has happened and asks for the next orders.
import type { Sitting } from '../match.js';
import { post } from '../posts/notices.js';
import { deadlineAfter, reminderBefore } from './schedule.js';

/** Has `advance` look at the game, now or after a restart. */
export function wake({ timers, now }: Sitting): void {
  timers.set('advance', now);
}

/** The last call no longer holds. The next is made as soon as there is someone to ask. */
export function oweCall(sitting: Sitting): void {
  const { game } = sitting;
  game.call += 1;
  game.owesCall = true;
  game.calledAt = null;
  wake(sitting);
}

export function makeCall(sitting: Sitting): void {
  const { game } = sitting;
  post(sitting, { kind: 'turn', news: game.news, after: game.reported, upTo: game.step, call: game.call });
  game.news = [];
  game.reported = game.step;
  game.owesCall = false;
}

export function isCalling({ game }: Sitting, call: number | null): boolean {
  return game.status === 'running' && game.call === call;
}

/** The deadline in force, or else the one that a call delivered at `from` would start. */
export function deadlineOf({ game, timers }: Sitting, from: number): number | undefined {
  return timers.get('deadline') ?? deadlineAfter(game.schedule, from);
}

export function startClock(sitting: Sitting, from: number): void {
  if (sitting.timers.has('deadline')) return;
  const deadline = deadlineOf(sitting, from);
  if (deadline !== undefined) sitting.timers.set('deadline', deadline);
  sitting.timers.set('reminder', reminderBefore(deadline, from));
}

export function stopClock({ timers, game }: Sitting): void {
  for (const kind of ['deadline', 'reminder', 'closing'] as const) timers.delete(kind);
  game.overdue = false;
}
