// A day as people type it: "tomorrow", «понедельника», "January 5th", "05.01.2027".
import { range } from 'es-toolkit/math';
import { DateTime, Info } from 'luxon';
import { languages } from '../../../language/phrase.js';
import { stemOf } from './words.js';

/** One way to read a day: the dates that fit it, earliest first. */
export type Reading = (today: DateTime) => DateTime[];

const nearDays = [
  /^(?:today|tonight|сегодня)$/,
  /^(?:tomorrow|завтра)$/,
  /^(?:day after tomorrow|послезавтра)$/,
];

const weekdayNames = languages.flatMap((locale) =>
  (['long', 'short'] as const).map((length) => Info.weekdays(length, { locale })),
);
const monthNames = languages.flatMap((locale) => [
  Info.months('long', { locale }),
  Info.monthsFormat('long', { locale }),
]);

const dayOfMonth = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|-?го|-?е)?`;
const monthName = String.raw`(?<month>\p{L}+)\.?`;
const fullYear = String.raw`(?: (?<year>\d{4})(?: ?(?:года|г\.?))?)?`;

/** Text that fits two of these can be read two ways. */
const datePatterns = [
  `${dayOfMonth} ?(?:of )?${monthName}${fullYear}`,
  `${monthName} ?(?:the )?${dayOfMonth}${fullYear}`,
  String.raw`(?<year>\d{4})[-./](?<month>\d\d?)[-./](?<day>\d\d?)`,
  String.raw`(?<day>\d\d?)[./](?<month>0?[1-9]|1[0-2])(?:[./](?<year>\d\d|\d{4}))?`,
  String.raw`(?<month>\d\d?)/(?<day>\d\d?)(?:/(?<year>\d\d|\d{4}))?`,
].map((pattern) => new RegExp(`^${pattern}$`, 'u'));

/** Far enough to reach a 29 February. */
const yearsAhead = 8;

/** Every way to read tidied text as a day. */
export function readingsOf(text: string): Reading[] {
  const bare = text.replace(/^(?:(?:on|the|this|во?|эт(?:ого|ой|от|у|о)) )+/, '');
  const days = nearDays.findIndex((words) => words.test(bare));
  if (days >= 0) return [(today) => [today.plus({ days })]];

  const [, next, word = '', date] =
    /^(next |следующ\p{L}+ )?(\p{L}+)\.?(?: (?:the )?(.+))?$/u.exec(bare) ?? [];
  const weekday = numberIn(weekdayNames, word);
  if (weekday === undefined) return dateReadings(bare);
  if (date !== undefined)
    return dateReadings(date).map(
      (reading) => (today) =>
        reading(today)
          .slice(0, 1)
          .filter((one) => one.weekday === weekday),
    );

  const coming: Reading = (today) => [today.plus({ days: ((weekday - today.weekday + 6) % 7) + 1 })];
  const inNextWeek: Reading = (today) => [today.plus({ days: 7 + weekday - today.weekday })];
  return next ? [coming, inNextWeek] : [coming];
}

function dateReadings(text: string): Reading[] {
  return datePatterns.flatMap((pattern): Reading[] => {
    const { day, month: name = '', year } = pattern.exec(text)?.groups ?? {};
    const month = /^\d/.test(name) ? Number(name) : numberIn(monthNames, name);
    if (month === undefined) return [];
    return [
      (today) => {
        const years = year
          ? [Number(year.padStart(4, '20'))]
          : range(today.year, today.year + yearsAhead + 1);
        return years
          .map((one) => DateTime.fromObject({ year: one, month, day: Number(day) }, { zone: today.zone }))
          .filter((date) => date.isValid && (year !== undefined || date >= today));
      },
    ];
  });
}

/** From 1. A name may be declined, or cut to three letters or more. */
function numberIn(lists: readonly (readonly string[])[], word: string): number | undefined {
  const fits = (name: string): boolean =>
    stemOf(name) === stemOf(word) || (word.length >= 3 && name.startsWith(word));
  return lists
    .map((names) => names.findIndex((name) => fits(name.toLowerCase())) + 1)
    .find((number) => number > 0);
}
