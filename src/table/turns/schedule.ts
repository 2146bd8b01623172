// How long turns last: the deadlines that follow from a schedule, and how it is shown.
import { DateTime, Duration } from 'luxon';
import { phrase, type Phrase } from '../../language/phrase.js';
import type { Schedule } from '../../store/shapes.js';
import { spans } from '../limits.js';
import { modernNameOf } from './time/zone-names.js';

/** Whole days as they were typed, and the rest. A day is not 24 hours when the clocks change. */
export interface Length {
  readonly days: number;
  readonly ms: number;
}

interface Calendar {
  readonly zone: string;
  readonly skipsWeekends: boolean;
}

const saturday = 6;
const daysOffPerDay = 2 / 5;

export const defaultSchedule: Schedule = { kind: 'length', ms: spans.defaultTurn };

/** When a turn that opens at `from` closes. */
export function deadlineAfter(schedule: Schedule, from: number): number | undefined {
  if (schedule.kind === 'none') return undefined;
  const calendar = calendarOf(schedule);
  if (schedule.kind === 'length') return timeAfter(calendar, from, schedule.ms);

  const { hour, minute, zone } = schedule;
  const earliest = timeAfter(calendar, from, spans.shortestNotice);
  const day = DateTime.fromMillis(earliest, { zone }).startOf('day');
  for (let days = 0; ; days++) {
    const closing = day.plus({ days }).set({ hour, minute });
    if (closing.toMillis() >= earliest && !isSkipped(calendar, closing)) return closing.toMillis();
  }
}

/** A deadline put off by a length, or else by a whole turn's time. */
export function extendedDeadline(schedule: Schedule, from: number, by?: Length): number {
  if (by === undefined) return deadlineAfter(schedule, from) ?? from;
  const calendar = calendarOf(schedule);
  return timeAfter(calendar, daysAfter(calendar, from, by.days), by.ms);
}

/** When a quarter of the time is left. */
export function reminderBefore(deadline: number | undefined, from: number): number {
  return deadline === undefined
    ? from + spans.reminderWithoutDeadline
    : Math.round(from + (deadline - from) * 0.75);
}

function calendarOf(schedule: Schedule): Calendar {
  const { zone = 'UTC', skipsWeekends = false } = schedule.kind === 'none' ? {} : schedule;
  return { zone, skipsWeekends };
}

/** Midnight belongs to the day that it ends, so Friday has one and Sunday's is skipped. */
function isSkipped({ skipsWeekends }: Calendar, deadline: DateTime): boolean {
  return skipsWeekends && deadline.minus(1).weekday >= saturday;
}

function timeAfter({ zone, skipsWeekends }: Calendar, from: number, ms: number): number {
  if (!skipsWeekends || ms === 0) return from + ms;
  const start = outsideWeekend(DateTime.fromMillis(from, { zone }));
  const weekend = start.set({ weekday: saturday }).startOf('day').toMillis();
  const end = start.toMillis() + ms;
  return end <= weekend ? end : timeAfter({ zone, skipsWeekends }, weekend, end - weekend);
}

function daysAfter(calendar: Calendar, from: number, count: number): number {
  const at = DateTime.fromMillis(from, { zone: calendar.zone });
  const start = isSkipped(calendar, at) ? outsideWeekend(at) : at;
  let days = 0;
  for (let left = count; left > 0;) {
    days++;
    if (!isSkipped(calendar, start.plus({ days }))) left--;
  }
  return start.plus({ days }).toMillis();
}

function outsideWeekend(at: DateTime): DateTime {
  return at.weekday >= saturday ? at.plus({ weeks: 1 }).startOf('week') : at;
}

export function describeSchedule(schedule: Schedule): Phrase {
  if (schedule.kind === 'none') return phrase('table-schedule-none');
  const zone = modernNameOf(calendarOf(schedule).zone);
  if (schedule.kind === 'length') {
    const length = describeLength(schedule.ms);
    return schedule.skipsWeekends
      ? phrase('table-schedule-length-weekdays', { length, zone })
      : phrase('table-schedule-length', { length });
  }
  const time = [schedule.hour, schedule.minute].map((part) => String(part).padStart(2, '0')).join(':');
  return phrase(schedule.skipsWeekends ? 'table-schedule-weekdays' : 'table-schedule-daily', { time, zone });
}

/** About how long so many turns take if each runs to its deadline, in the one unit that suits. */
export function describeTimeFor(turns: number, schedule: Schedule): Phrase | undefined {
  if (schedule.kind === 'none') return undefined;
  const counted = Duration.fromObject(
    schedule.kind === 'length' ? { milliseconds: turns * schedule.ms } : { days: turns },
  );
  const weekends = schedule.skipsWeekends ? Math.round(counted.as('days') * daysOffPerDay) : 0;
  const whole = counted.plus({ days: weekends });
  const unit = (['days', 'hours', 'minutes'] as const).find((one) => whole.as(one) >= 2) ?? 'seconds';
  return phrase(`table-${unit}`, { count: Math.round(whole.as(unit)) });
}

export function describeLength(ms: number): Phrase[] {
  const whole = Duration.fromMillis(ms);
  // One day alone reads better as 24 hours.
  const { days, hours, minutes, milliseconds } =
    whole.as('days') > 1
      ? whole.shiftTo('days', 'hours', 'minutes', 'milliseconds')
      : whole.shiftTo('hours', 'minutes', 'milliseconds');
  const counts = [
    ['table-days', days],
    ['table-hours', hours],
    ['table-minutes', minutes],
    ['table-seconds', milliseconds / 1000],
  ] as const;
  const parts = counts.filter(([, count]) => count > 0).map(([key, count]) => phrase(key, { count }));
  return parts.length > 0 ? parts : [phrase('table-minutes', { count: 0 })];
}
