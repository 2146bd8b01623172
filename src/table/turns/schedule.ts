import { DateTime } from 'luxon';
import { phrase, type Phrase } from '../../language/phrase.js';
import type { Schedule } from '../../store/shapes.js';
import { spans } from '../limits.js';

export const defaultSchedule: Schedule = { kind: 'length', ms: spans.defaultTurn };

/** When a turn that opens at `from` closes. */
export function deadlineAfter(schedule: Schedule, from: number): number | undefined {
  if (schedule.kind === 'none') return undefined;
  if (schedule.kind === 'length') return from + schedule.ms;

  const { hour, minute, zone } = schedule;
  const earliest = from + spans.shortestNotice;
  const day = DateTime.fromMillis(earliest, { zone }).startOf('day');
  const closing = (days: number): number => day.plus({ days }).set({ hour, minute }).toMillis();
  return closing(0) >= earliest ? closing(0) : closing(1);
}

/** When a quarter of the time is left. */
export function reminderBefore(deadline: number | undefined, from: number): number {
  return deadline === undefined
    ? from + spans.reminderWithoutDeadline
    : Math.round(from + (deadline - from) * 0.75);
}

export function describeSchedule(schedule: Schedule): Phrase {
  if (schedule.kind === 'none') return phrase('table-schedule-none');
  if (schedule.kind === 'length')
    return phrase('table-schedule-length', { length: describeLength(schedule.ms) });
  const time = [schedule.hour, schedule.minute].map((part) => String(part).padStart(2, '0')).join(':');
  return phrase('table-schedule-daily', { time, zone: schedule.zone });
}

function describeLength(ms: number): Phrase[] {
  const minutes = Math.round(ms / 60_000);
  const days = minutes > 24 * 60 ? Math.floor(minutes / (24 * 60)) : 0;
  const counts = [
    ['table-days', days],
    ['table-hours', Math.floor(minutes / 60) - days * 24],
    ['table-minutes', minutes % 60],
  ] as const;
  return counts.filter(([, count]) => count > 0).map(([key, count]) => phrase(key, { count }));
}
