import { describe, expect, it } from 'vitest';
import { deadlineAfter, describeSchedule, readLength, readSchedule } from '../../src/table/turns/schedule.js';
import { accepted, catalogues, day, hour, minute, refusalOf } from '../support/table.js';

describe('reading a deadline', () => {
  it.each([
    ['12h', 12 * hour],
    ['2 дня', 2 * day],
    ['  36\u00a0HOURS ', 36 * hour],
    ['1d 12h', 36 * hour],
    ['1h30m', 90 * minute],
    ['1 день и 6 часов', 30 * hour],
    ['1,5 ч', 90 * minute],
    ['1.25 hours', 75 * minute],
    ['a week', 7 * day],
    ['сутки', day],
    ['двое суток', 2 * day],
    ['two days', 2 * day],
    ['полтора дня', 36 * hour],
    ['полчаса', 30 * minute],
    ['1 min', minute],
    ['30 days', 30 * day],
  ])('takes %s as a length', (typed, ms) => {
    expect(accepted(readSchedule(typed))).toEqual({ kind: 'length', ms });
  });

  it.each([
    ['20:00 Europe/Berlin', 20, 0, 'Europe/Berlin'],
    ['daily at 8:30pm new york', 20, 30, 'America/New_York'],
    ['20:00 America/Chicago', 20, 0, 'America/Chicago'],
    ['12am London', 0, 0, 'Europe/London'],
    ['каждый день в 21.15 по Москве', 21, 15, 'Europe/Moscow'],
    ['в 8 вечера по мск', 20, 0, 'Europe/Moscow'],
    ['9:30 утра по Москве', 9, 30, 'Europe/Moscow'],
    ['в 21 по Минску', 21, 0, 'Europe/Minsk'],
    ['20:00 мск', 20, 0, 'Europe/Moscow'],
    ['9:00 UTC+5:30', 9, 0, 'UTC+5:30'],
    ['24:00 gmt', 0, 0, 'UTC'],
  ])('takes %s as a fixed hour', (typed, hour, minute, zone) => {
    expect(accepted(readSchedule(typed))).toEqual({ kind: 'daily', hour, minute, zone });
  });

  it.each(['none', 'Нет', 'без срока'])('takes %s as no deadline', (typed) => {
    expect(accepted(readSchedule(typed))).toEqual({ kind: 'none' });
  });

  it.each([
    ['', 'table-bad-length'],
    ['12', 'table-bad-length'],
    ['-2h', 'table-bad-length'],
    ['2 days or so', 'table-bad-length'],
    ['2 constructor', 'table-bad-length'],
    ['2 days hours', 'table-bad-length'],
    ['12 вечера мск', 'table-bad-length'],
    ['half a day', 'table-bad-length'],
    ['59s', 'table-length-range'],
    ['30d 1m', 'table-length-range'],
    ['25:00 UTC', 'table-bad-hour'],
    ['13pm UTC', 'table-bad-hour'],
    ['20:00', 'table-no-zone'],
    ['20:00 IST', 'table-bad-zone'],
    ['20:00 UTC+15', 'table-bad-zone'],
  ])('refuses "%s"', (typed, key) => {
    expect(refusalOf(readSchedule(typed))).toBe(key);
  });

  it('takes no time of day for an extension', () => {
    expect(refusalOf(readLength('20:00 UTC'))).toBe('table-bad-length');
  });
});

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
])('describes %s', (typed, english, russian) => {
  const text = describeSchedule(accepted(readSchedule(typed)));
  expect([catalogues.en(text), catalogues.ru(text)]).toEqual([english, russian]);
});
