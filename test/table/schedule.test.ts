import fc from 'fast-check';
import { DateTime } from 'luxon';
import { describe, expect, it } from 'vitest';
import type { Schedule } from '../../src/store/shapes.js';
import { readLength, readSchedule } from '../../src/table/turns/read-time.js';
import {
  deadlineAfter,
  describeLength,
  describeSchedule,
  describeTimeFor,
  extendedDeadline,
} from '../../src/table/turns/schedule.js';
import { accepted, catalogues, day, hour } from '../support/table.js';

describe('a fixed hour', () => {
  const next = (typed: string, from: string) =>
    new Date(deadlineAfter(accepted(readSchedule(typed)), Date.parse(from)) ?? 0).toISOString();

  it('stays on the local clock when that changes', () => {
    expect(next('20:00 Berlin', '2027-03-27T19:00Z')).toBe('2027-03-28T18:00:00.000Z');
    expect(next('20:00 Berlin', '2027-10-30T18:00Z')).toBe('2027-10-31T19:00:00.000Z');
  });

  it('falls once on the night that skips it, and once on the night that has it twice', () => {
    expect(next('2:30 Berlin', '2027-03-27T01:30Z')).toBe('2027-03-28T01:30:00.000Z');
    expect(next('2:30 Berlin', '2027-10-30T00:30Z')).toBe('2027-10-31T00:30:00.000Z');
    expect(next('2:30 Berlin', '2027-10-31T00:30Z')).toBe('2027-11-01T01:30:00.000Z');
  });

  it('goes to the next day when it would leave under six hours', () => {
    expect(next('20:00 UTC+3', '2027-01-04T11:00Z')).toBe('2027-01-04T17:00:00.000Z');
    expect(next('20:00 UTC+3', '2027-01-04T11:01Z')).toBe('2027-01-05T17:00:00.000Z');
  });
});

it.each([
  ['1d', '24 hours a turn', '24 часа на ход'],
  ['5d 1h 2m', '5 days, 1 hour and 2 minutes a turn', '5 дней, 1 час и 2 минуты на ход'],
  ['9:05 Tokyo', 'every day at 09:05 (Asia/Tokyo)', 'каждый день в 09:05 (Asia/Tokyo)'],
  ['none', 'no deadline', 'без срока'],
  ['90s', '1 minute and 30 seconds a turn', '1 минута и 30 секунд на ход'],
  [
    '24h skip weekends',
    '24 hours a turn, not counting weekends (UTC)',
    '24 часа на ход, не считая выходных (UTC)',
  ],
  ['20:00 Kyiv weekdays', 'Monday to Friday at 20:00 (Europe/Kyiv)', 'по будням в 20:00 (Europe/Kyiv)'],
])('describes %s', (typed, english, russian) => {
  const text = describeSchedule(accepted(readSchedule(typed)));
  expect([catalogues.en(text), catalogues.ru(text)]).toEqual([english, russian]);
});

it.each<[Schedule, string]>([
  [{ kind: 'daily', hour: 20, minute: 0, zone: 'Europe/Kiev' }, 'каждый день в 20:00 (Europe/Kyiv)'],
  [{ kind: 'length', ms: 86_400 }, '1 минута и 26,4 секунды на ход'],
])('describes the stored %j', (schedule, text) => {
  expect(catalogues.ru(describeSchedule(schedule))).toBe(text);
});

it.each([
  [0, ['0 minutes']],
  [day + 1000, ['1 day', '1 second']],
])('describes %i ms exactly', (ms, parts) => {
  expect(describeLength(ms).map((part) => catalogues.en(part))).toEqual(parts);
});

// 8 January and 26 March 2027 are Fridays. Berlin's clocks go forward on 28 March.
it.each([
  ['24h skip weekends', '2027-01-07T20:00Z', '2027-01-08T20:00Z'],
  ['24h skip weekends', '2027-01-08T20:00Z', '2027-01-11T20:00Z'],
  ['24h skip weekends', '2027-01-09T12:00Z', '2027-01-12T00:00Z'],
  ['10 days skip weekends', '2027-01-08T20:00Z', '2027-01-22T20:00Z'],
  ['2h skip weekends Tokyo', '2027-01-08T23:00+09:00', '2027-01-11T01:00+09:00'],
  ['24h skip weekends Berlin', '2027-03-26T21:00+01:00', '2027-03-29T21:00+02:00'],
  ['20:00 Berlin weekdays', '2027-03-26T20:00+01:00', '2027-03-29T20:00+02:00'],
  ['midnight UTC weekdays', '2027-01-08T00:00Z', '2027-01-09T00:00Z'],
  ['midnight UTC weekdays', '2027-01-09T00:00Z', '2027-01-12T00:00Z'],
])('closes a turn of %s from %s at %s', (typed, from, deadline) => {
  expect(deadlineAfter(accepted(readSchedule(typed)), Date.parse(from))).toBe(Date.parse(deadline));
});

it.each([
  ['21:00 Berlin', '1 day', '2027-03-27T21:00+01:00', '2027-03-28T21:00+02:00'],
  ['21:00 Berlin', '24h', '2027-03-27T21:00+01:00', '2027-03-28T22:00+02:00'],
  ['21:00 Berlin', undefined, '2027-03-27T21:00+01:00', '2027-03-28T21:00+02:00'],
  ['2:30 Berlin weekdays', '1 day', '2027-03-26T02:30+01:00', '2027-03-29T02:30+02:00'],
  ['21:00 UTC weekdays', '6h', '2027-01-08T21:00Z', '2027-01-11T03:00Z'],
  ['midnight UTC weekdays', '1 day', '2027-01-08T00:00Z', '2027-01-09T00:00Z'],
  ['12h skip weekends', '1 day', '2027-01-09T12:00Z', '2027-01-12T00:00Z'],
  ['12h', '1d 2h', '2027-01-08T21:00Z', '2027-01-09T23:00Z'],
  ['12h', undefined, '2027-01-08T21:00Z', '2027-01-09T09:00Z'],
])('extends a turn of %s by %s from %s to %s', (typed, by, from, deadline) => {
  const length = by === undefined ? undefined : accepted(readLength(by));
  expect(extendedDeadline(accepted(readSchedule(typed)), Date.parse(from), length)).toBe(
    Date.parse(deadline),
  );
});

describe('any schedule', () => {
  const zone = fc.constantFrom(...Intl.supportedValuesOf('timeZone'), 'UTC', 'UTC-3:30');
  const schedules = fc.oneof(
    fc.record({
      kind: fc.constant('daily' as const),
      hour: fc.nat(23),
      minute: fc.nat(59),
      zone,
      skipsWeekends: fc.boolean(),
    }),
    fc.record({
      kind: fc.constant('length' as const),
      ms: fc.integer({ min: 60, max: (30 * day) / 1000 }).map((seconds) => seconds * 1000),
      zone,
      skipsWeekends: fc.boolean(),
    }),
  );
  const moments = fc.nat(365 * 24).map((hours) => Date.parse('2027-01-01') + hours * hour);
  const runs = { seed: 1, numRuns: 300 };

  it('gives the same deadlines when it is typed as it is shown', () => {
    fc.assert(
      fc.property(schedules, moments, (schedule, from) => {
        for (const say of [catalogues.en, catalogues.ru]) {
          const retyped = accepted(readSchedule(say(describeSchedule(schedule))));
          expect(deadlineAfter(retyped, from)).toBe(deadlineAfter(schedule, from));
        }
      }),
      runs,
    );
  });

  it('never shortens a turn by skipping weekends, and closes none on one', () => {
    fc.assert(
      fc.property(schedules, moments, (schedule, from) => {
        const deadline = deadlineAfter({ ...schedule, skipsWeekends: true }, from) ?? NaN;
        expect(deadline).toBeGreaterThanOrEqual(
          deadlineAfter({ ...schedule, skipsWeekends: false }, from) ?? NaN,
        );
        expect(DateTime.fromMillis(deadline - 1, { zone: schedule.zone }).weekday).toBeLessThan(6);
      }),
      runs,
    );
  });
});

it.each([
  ['24h', 29, '29 days', '29 дней'],
  ['12h', 13, '7 days', '7 дней'],
  ['1h', 21, '21 hours', '21 час'],
  ['5m', 13, '65 minutes', '65 минут'],
  ['20:00 Berlin', 22, '22 days', '22 дня'],
  ['20:00 Berlin weekdays', 30, '42 days', '42 дня'],
])('at %s, %i turns take %s', (typed, turns, english, russian) => {
  const time = describeTimeFor(turns, accepted(readSchedule(typed)));
  expect([catalogues.en(time), catalogues.ru(time)]).toEqual([english, russian]);
});
