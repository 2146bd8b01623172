import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLength, readSchedule, readUntil } from '../../src/table/turns/read-time.js';
import { deadlineAfter } from '../../src/table/turns/schedule.js';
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
    ['1,440 minutes', day],
    ['1 440 минут', day],
    ['86,400s', day],
    ['1,5 hours', 90 * minute],
    ['0,125 days', 3 * hour],
    ['1,125 ч', 67.5 * minute],
    ['1.125h', 67.5 * minute],
    ['90s', 90_000],
    ['1h30', 90 * minute],
    ['1 ч 30', 90 * minute],
    ['2m30', 150_000],
    ['1d,12h', 36 * hour],
    ['1 day, 6 hours', 30 * hour],
    ['час 30 минут', 90 * minute],
    ['12 ч.', 12 * hour],
    ['half a day', 12 * hour],
    ['an hour and a half', 90 * minute],
    ['два с половиной дня', 60 * hour],
    ['one day and six hours', 30 * hour],
    ['a month', 30 * day],
    ['daily', day],
    ['every day', day],
    ['ежедневно', day],
    ['раз в сутки', day],
    ['every 2 days', 2 * day],
    ['раз в три дня', 3 * day],
    ['48 hours per turn', 2 * day],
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
    ['20:00 Kyiv', 20, 0, 'Europe/Kyiv'],
    ['20:00 Kiev', 20, 0, 'Europe/Kyiv'],
    ['20:00 europe/kiev', 20, 0, 'Europe/Kyiv'],
    ['20:00 по киевскому времени', 20, 0, 'Europe/Kyiv'],
    ['20:00 по московскому', 20, 0, 'Europe/Moscow'],
    ['20 msk', 20, 0, 'Europe/Moscow'],
    ['20:00 Kolkata', 20, 0, 'Asia/Kolkata'],
    ['20:00 Mumbai', 20, 0, 'Asia/Kolkata'],
    ['20:00 India Standard Time', 20, 0, 'Asia/Kolkata'],
    ['20:00 São Paulo', 20, 0, 'America/Sao_Paulo'],
    ['20:00 Indiana/Knox', 20, 0, 'America/Indiana/Knox'],
    ['20:00 Sydney', 20, 0, 'Australia/Sydney'],
    ['20:00 Spain', 20, 0, 'Europe/Madrid'],
    ['20:00 UK time', 20, 0, 'Europe/London'],
    ['20:00 по Германии', 20, 0, 'Europe/Berlin'],
    ['20:00 по Новосибирску', 20, 0, 'Asia/Novosibirsk'],
    ['20:00 по омскому времени', 20, 0, 'Asia/Omsk'],
    ['20:00 по Нью-Йорку', 20, 0, 'America/New_York'],
    ['20:00 по Туле', 20, 0, 'Europe/Moscow'],
    ['8pm ET', 20, 0, 'America/New_York'],
    ['8pm PST', 20, 0, 'America/Los_Angeles'],
    ['8pm Eastern Time', 20, 0, 'America/New_York'],
    ['8pm US/Central', 20, 0, 'America/Chicago'],
    ['20:00 CEST', 20, 0, 'Europe/Berlin'],
    ['20:00 BST', 20, 0, 'Europe/London'],
    ['20:00 JST', 20, 0, 'Asia/Tokyo'],
    ['20:00 AEDT', 20, 0, 'Australia/Sydney'],
    ['20:00 +03:00', 20, 0, 'UTC+3'],
    ['20:00+0530', 20, 0, 'UTC+5:30'],
    ['20:00 GMT − 3:30', 20, 0, 'UTC-3:30'],
    ['20:00 Etc/GMT+3', 20, 0, 'UTC-3'],
    ['20:00 МСК+2', 20, 0, 'UTC+5'],
    ['20:00 мск-1', 20, 0, 'UTC+2'],
    ['20:00 London time', 20, 0, 'Europe/London'],
    ['20:00 Amsterdam', 20, 0, 'Europe/Amsterdam'],
    ['8 p.m. New York', 20, 0, 'America/New_York'],
    ['midnight UTC', 0, 0, 'UTC'],
    ['12 noon, in London', 12, 0, 'Europe/London'],
    ['до полуночи по Москве', 0, 0, 'Europe/Moscow'],
    ['до 21:00 мск', 21, 0, 'Europe/Moscow'],
    ['21-00 мск', 21, 0, 'Europe/Moscow'],
    ['21-15мск', 21, 15, 'Europe/Moscow'],
    ['в 20 часов по мск', 20, 0, 'Europe/Moscow'],
    ['8 часов вечера мск', 20, 0, 'Europe/Moscow'],
    ['3 часа дня мск', 15, 0, 'Europe/Moscow'],
    ['в 2 ночи мск', 2, 0, 'Europe/Moscow'],
    ['в 11 ночи мск', 23, 0, 'Europe/Moscow'],
    ['20:00 London daily', 20, 0, 'Europe/London'],
    ['daily 20 UTC', 20, 0, 'UTC'],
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
    ['12 вечера мск', 'table-bad-hour'],
    ['59s', 'table-length-range'],
    ['30d 1m', 'table-length-range'],
    ['25:00 UTC', 'table-bad-hour'],
    ['13pm UTC', 'table-bad-hour'],
    ['20:00', 'table-no-zone'],
    ['20:00 IST', 'table-which-zone'],
    ['20:00 UTC+15', 'table-bad-offset'],
    ['20:00 UTC+5:75', 'table-bad-offset'],
    ['20:00 UTC+5:20', 'table-bad-offset'],
    ['20:00 UTC+5.5', 'table-bad-offset'],
    ['20:00 UTC-13', 'table-bad-offset'],
    ['20:00 МСК+12', 'table-bad-offset'],
    ['20:00 Narnia', 'table-bad-zone'],
    ['20:00 constructor', 'table-bad-zone'],
    ['20:00 Europe/Narnia', 'table-bad-zone'],
    ['20:00 London+1', 'table-bad-zone'],
    ['20:00 -London', 'table-bad-zone'],
    ['9:00 - 10:00', 'table-bad-zone'],
    ['8pm CST', 'table-which-zone'],
    ['8pm MST', 'table-which-zone'],
    ['8pm AST', 'table-which-zone'],
    ['8pm AEST', 'table-which-zone'],
    ['8pm USA', 'table-which-zone'],
    ['20:00 Россия', 'table-which-zone'],
    ['20:00 Valencia', 'table-which-zone'],
    ['8 ET', 'table-bad-hour'],
    ['8-10 pm ET', 'table-bad-hour'],
    ['18-20 мск', 'table-bad-hour'],
    ['20:60 UTC', 'table-bad-hour'],
    ['1,440 минут', 'table-which-number'],
    ['1.440 minutes', 'table-which-number'],
    ['1,000 hours', 'table-length-range'],
    ['часа 2', 'table-bad-length'],
    ['1h75', 'table-bad-length'],
    ['1,44,0 minutes', 'table-bad-length'],
    ['daily 12h', 'table-bad-length'],
    ['weekdays', 'table-bad-length'],
    ['2 days 20:00 London', 'table-bad-length'],
    ['2 часа или около того', 'table-bad-length'],
    ['20 часов мск по будням', 'table-length-with-zone'],
    ['20h London', 'table-length-with-zone'],
    ['сутки без выходных', 'table-which-weekends'],
    ['8pm weekdays', 'table-no-zone'],
  ])('refuses "%s"', (typed, key) => {
    expect(refusalOf(readSchedule(typed))).toBe(key);
  });

  it.each([
    ['24h, skip weekends', { kind: 'length', ms: day }],
    ['daily, except weekends', { kind: 'length', ms: day }],
    ['2 business days', { kind: 'length', ms: 2 * day }],
    ['2 рабочих дня', { kind: 'length', ms: 2 * day }],
    ['1h30, no weekends in New York', { kind: 'length', ms: 90 * minute, zone: 'America/New_York' }],
    ['сутки, кроме выходных, по мск', { kind: 'length', ms: day, zone: 'Europe/Moscow' }],
    ['20:00 London weekdays', { kind: 'daily', hour: 20, minute: 0, zone: 'Europe/London' }],
    ['Mon–Fri at 8pm ET', { kind: 'daily', hour: 20, minute: 0, zone: 'America/New_York' }],
    ['20:00 мск по будням', { kind: 'daily', hour: 20, minute: 0, zone: 'Europe/Moscow' }],
  ])('takes %s as skipping weekends', (typed, schedule) => {
    expect(accepted(readSchedule(typed))).toEqual({ ...schedule, skipsWeekends: true });
  });

  it('names the zones that an abbreviation can mean', () => {
    const outcome = readSchedule('20:00 IST');
    expect(!outcome.ok && catalogues.en(outcome.reason)).toContain(
      'Europe/Dublin, Asia/Kolkata or Asia/Jerusalem',
    );
  });
});

describe('reading an extension', () => {
  it.each([
    ['1 day', 1, 0],
    ['24h', 0, day],
    ['1.5 days', 1, 12 * hour],
    ['на неделю и 2 часа', 7, 2 * hour],
  ])('keeps the whole days of %s apart', (typed, days, ms) => {
    expect(accepted(readLength(typed))).toEqual({ days, ms });
  });

  it('takes no time of day', () => {
    expect(refusalOf(readLength('20:00 UTC'))).toBe('table-bad-length');
  });
});

describe('reading the end of a holiday', () => {
  const tuesdayNoon = Date.parse('2026-12-29T12:00+03:00');
  const until = (typed: string) => readUntil(typed, tuesdayNoon, 'Europe/Moscow');

  it.each([
    ['5 days', '2027-01-03T12:00'],
    ['a week', '2027-01-05T12:00'],
    ['на неделю', '2027-01-05T12:00'],
    ['3 дня', '2027-01-01T12:00'],
    ['for 1h', '2026-12-29T13:00'],
    ['60 days', '2027-02-27T12:00'],
    ['today', '2026-12-30T00:00'],
    ['tomorrow', '2026-12-31T00:00'],
    ['до завтра', '2026-12-31T00:00'],
    ['послезавтра', '2027-01-01T00:00'],
    ['until Monday', '2027-01-05T00:00'],
    ['next Monday', '2027-01-05T00:00'],
    ['до понедельника', '2027-01-05T00:00'],
    ['до среды', '2026-12-31T00:00'],
    ['пт', '2027-01-02T00:00'],
    ['Thurs', '2027-01-01T00:00'],
    ['Tuesday', '2027-01-06T00:00'],
    ['5 Jan', '2027-01-06T00:00'],
    ['January 5th', '2027-01-06T00:00'],
    ['the 5th of January, 2027', '2027-01-06T00:00'],
    ['Tue 5 Jan', '2027-01-06T00:00'],
    ['2027-01-05', '2027-01-06T00:00'],
    ['5.01', '2027-01-06T00:00'],
    ['05.01.2027', '2027-01-06T00:00'],
    ['5.1.27', '2027-01-06T00:00'],
    ['5 января', '2027-01-06T00:00'],
    ['по 5 янв. включительно', '2027-01-06T00:00'],
    ['до 5-го января 2027 г.', '2027-01-06T00:00'],
    ['5/1', '2027-01-06T00:00'],
    ['1/5', '2027-01-06T00:00'],
    ['5 Jan midnight', '2027-01-06T00:00'],
    ['5 Jan 00:00', '2027-01-05T00:00'],
    ['5 Jan at 6pm', '2027-01-05T18:00'],
    ['5.01 18.30', '2027-01-05T18:30'],
    ['2027-01-05T18:00Z', '2027-01-05T21:00'],
    ['5 Jan London', '2027-01-06T03:00'],
    ['8pm tomorrow ET', '2026-12-31T04:00'],
    ['завтра в 9 утра по Омску', '2026-12-30T06:00'],
    ['до 18:00 пятницы', '2027-01-01T18:00'],
    ['до 14 часов', '2026-12-29T14:00'],
    ['18:00', '2026-12-29T18:00'],
    ['9am', '2026-12-30T09:00'],
  ])('takes %s as %s in Moscow', (typed, end) => {
    expect(accepted(until(typed))).toBe(Date.parse(`${end}+03:00`));
  });

  it.each([
    ['', 'table-bad-until'],
    ['soon', 'table-bad-until'],
    ['5', 'table-bad-until'],
    ['до 15', 'table-bad-until'],
    ['31 Feb', 'table-bad-until'],
    ['31.02', 'table-bad-until'],
    ['1.15', 'table-bad-until'],
    ['Monday 5 Jan', 'table-bad-until'],
    ['tomorrow 25:00', 'table-bad-until'],
    ['5 Jan or so', 'table-bad-until'],
    ['5-10 Jan', 'table-bad-until'],
    ['1/2', 'table-which-day'],
    ['next Friday', 'table-which-day'],
    ['tomorrow 8pm IST', 'table-which-zone'],
    ['tomorrow 8pm Narnia', 'table-bad-zone'],
    ['2026-12-01', 'table-until-past'],
    ['today 9:00', 'table-until-past'],
    ['59 min', 'table-until-too-soon'],
    ['12:30', 'table-until-too-soon'],
    ['61 days', 'table-until-too-far'],
    ['28 Dec', 'table-until-too-far'],
    ['29 Feb', 'table-until-too-far'],
    ['5 мая', 'table-until-too-far'],
    ['999999999999 years', 'table-until-too-far'],
  ])('refuses "%s"', (typed, key) => {
    expect(refusalOf(until(typed))).toBe(key);
  });

  it('names both days that a date can mean', () => {
    const outcome = until('2/1');
    expect(!outcome.ok && catalogues.en(outcome.reason)).toContain('2027-01-02 or 2027-02-01');
  });

  it('counts days by the calendar', () => {
    expect(accepted(readUntil('2 days', Date.parse('2027-03-27T21:00+01:00'), 'Europe/Berlin'))).toBe(
      Date.parse('2027-03-29T21:00+02:00'),
    );
  });
});

it('answers any jumble of its own words with a time in range or a refusal', () => {
  const words = [
    '5',
    '1,440',
    '9'.repeat(400),
    '0',
    '20:00',
    '5/1',
    '31.02',
    'h',
    'days',
    'дня',
    'pm',
    'Jan',
    'next',
    'Monday',
    'until',
    'в',
    'мск',
    '+3',
    'UTC',
    'daily',
    'weekdays',
    '/',
    '-',
    '',
  ];
  const now = Date.parse('2026-12-29T12:00Z');
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 4 }), (parts) => {
      const typed = parts.join(' ');
      const schedule = readSchedule(typed);
      if (schedule.ok) expect(deadlineAfter(schedule.value, now)).toBeGreaterThan(now);
      const end = readUntil(typed, now, 'UTC');
      if (end.ok) expect(end.value).toSatisfy((at: number) => at >= now + hour && at <= now + 60 * day);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
