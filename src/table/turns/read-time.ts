// What people type where a command asks for a time: a schedule, a length, or the end of a holiday.
import { uniq } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { DateTime } from 'luxon';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { mention } from '../../language/phrase.js';
import type { Schedule } from '../../store/shapes.js';
import { spans } from '../limits.js';
import type { Length } from './schedule.js';
import { leadingClock, type Clock } from './time/time-of-day.js';
import { readingsOf, type Reading } from './time/days.js';
import { leadingLength, msOf } from './time/lengths.js';
import { tidy } from './time/words.js';
import { namesZone, readZone } from './time/zones.js';

/** Any of these, as whole words. */
function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`(?<![^ ])(?:${patterns.join('|')})(?![^ ])`, 'g');
}

const none = /^(none|no|never|off|no deadline|нет|никогда|без (срока|дедлайна))$/;
const everyDay = anyOf(
  'daily',
  '(?:every|each|once a) ?day',
  'ежедневно',
  'каждый день',
  'раз в (?:день|сутки)',
);
const eachTurn = anyOf('^(?:every|каждые|кажд(?:ый|ую)|раз в)', '(?:a|per|each) turn', 'на ход');
const weekdaysOnly = anyOf(
  '(?:skip(?:s|ping)?|no|not(?: on| at| counting)?|except(?: on| at)?|excluding|without) (?:the )?weekends?',
  'weekends? (?:off|skipped|excluded)',
  '(?:only )?(?:on |every )?(?:weekdays?|mon(?:day)?(?: ?- ?| to )fri(?:day)?)(?: only)?',
  '(?:working|business)(?= days?)',
  '(?:только )?(?:по будням|(?:в )?будни|по (?:будним|рабочим) дням|пн ?- ?пт)',
  '(?:кроме|не считая|без учета) выходных|(?:пропуская|пропускать|исключая) выходные',
  'рабочи[йх](?= д)',
);

function without(text: string, words: RegExp): string {
  return tidy(text.replace(words, ''));
}

/** "12h", "2 дня", "20:00 Europe/Berlin" or "none". All but the last may skip weekends. */
export function readSchedule(typed: string): Outcome<Schedule> {
  const whole = tidy(typed);
  if (none.test(whole)) return accept({ kind: 'none' });
  // It is said of a shop that never closes, and it can also mean that weekends are left out.
  if (whole.includes('без выходных')) return refuse('table-which-weekends');
  const text = without(whole, weekdaysOnly);
  const weekends = text === whole ? {} : { skipsWeekends: true };
  const time = without(text, everyDay);

  // "daily" is a length of its own, unless a time follows it.
  const span = leadingLength(
    time === text ? without(text, eachTurn) : `1d ${time.replace(/^(?=\d)/, 'at ')}`,
  );
  if (span && (span.rest === '' || namesZone(span.rest))) {
    const length = withinTurn(span.length, typed);
    if (!length.ok) return length;
    const schedule = { kind: 'length', ms: msOf(length.value), ...weekends } as const;
    if (span.rest === '') return accept(schedule);
    // «20 часов мск по будням» may as well be a time of day.
    const mayBeClock = leadingClock(time)?.clock !== undefined && !whole.endsWith(span.rest);
    if (!weekends.skipsWeekends || mayBeClock) return refuse('table-length-with-zone', { typed });
    const zone = readZone(span.rest);
    return zone.ok ? accept({ ...schedule, zone: zone.value }) : zone;
  }

  const { clock, place } = leadingClock(time) ?? {};
  // "2 часа или около того" begins as a time of day does.
  if (place === undefined || (span && time === text && !namesZone(place) && place !== ''))
    return refuse('table-bad-length', { typed });
  if (!clock) return refuse('table-bad-hour', { typed });
  if (place === '') return refuse('table-no-zone', { typed });
  const zone = readZone(place);
  return zone.ok
    ? accept({ kind: 'daily', hour: clock.hour % 24, minute: clock.minute, zone: zone.value, ...weekends })
    : zone;
}

/** How much more time a turn is given: "6h", «на 2 дня». */
export function readLength(typed: string): Outcome<Length> {
  const length = lengthIn(tidy(typed));
  return length ? withinTurn(length, typed) : refuse('table-bad-length', { typed });
}

function lengthIn(text: string): Outcome<Length> | undefined {
  const span = leadingLength(text.replace(/^(?:for|by|in|на|через) /, ''));
  return span?.rest === '' ? span.length : undefined;
}

function withinTurn(length: Outcome<Length>, typed: string): Outcome<Length> {
  if (!length.ok) return length;
  const ms = msOf(length.value);
  return ms >= spans.shortestTurn && ms <= spans.longestTurn
    ? length
    : refuse('table-length-range', { typed });
}

const holiday = { shortest: { hours: 1 }, longest: { days: 60 } };
const untilWords = anyOf('^(?:until|untill|till?|to|through|до|по)', 'inclusive$', 'включительно$');
const endOfDay: Clock = { hour: 24, minute: 0 };
/** As in "on Tuesday the 5th of January 2027". */
const longestDay = 7;

/** When a holiday ends: after a length, or on a day. `zone` is used unless the text names another. */
export function readUntil(typed: string, now: number, zone: string): Outcome<number> {
  const start = DateTime.fromMillis(now, { zone });
  const ends = endsIn(typed, start);
  if (!ends.ok) return ends;

  const earliest = start.plus(holiday.shortest).toMillis();
  const latest = start.plus(holiday.longest).toMillis();
  const moments = ends.value.map((end) => end.toMillis());
  const fitting = ends.value.filter((end) => end.toMillis() >= earliest && end.toMillis() <= latest);
  const [only, other] = uniq(fitting.map((end) => end.toMillis()));
  if (other !== undefined) {
    const days = fitting.map((end) => end.minus(1).toFormat('yyyy-MM-dd'));
    return refuse('table-which-day', { typed, days: { anyOf: days.sort() } });
  }
  if (only !== undefined) return accept(only);
  if (moments.every((moment) => moment < now)) return refuse('table-until-past', { typed });
  return moments.some((moment) => moment >= now && moment < earliest)
    ? refuse('table-until-too-soon', { typed })
    : refuse('table-until-too-far', { typed, latest: mention.moment(latest) });
}

/** One moment for each way to read the text. */
function endsIn(typed: string, start: DateTime): Outcome<DateTime[]> {
  // «До 3 часов» is no length, so the word for "until" stays in.
  const length = lengthIn(tidy(typed));
  if (length) {
    if (!length.ok) return length;
    const { days, ms } = length.value;
    // Luxon throws on an endless length, and one that is merely huge gives an invalid date.
    return accept([
      Number.isFinite(days + ms) ? start.plus({ days, milliseconds: ms }) : DateTime.invalid('endless'),
    ]);
  }

  const attempts = daysIn(without(tidy(typed), untilWords)).flatMap(
    ({ readings, rest }) => endsOn(readings, rest, start, typed) ?? [],
  );
  return attempts.find(({ ok }) => ok) ?? attempts[0] ?? refuse('table-bad-until', { typed });
}

/** Each run of words that could be the day, longest first, with the words around it. */
function daysIn(text: string): { readings: Reading[]; rest: string }[] {
  const words = text.replace(/(?<=\d)t(?=\d)/, ' ').split(' ');
  const runs = range(longestDay, 0, -1).flatMap((count) =>
    range(Math.min(words.length - count + 1, longestDay)).map((from) => ({
      readings: readingsOf(words.slice(from, from + count).join(' ')),
      rest: words.toSpliced(from, count).join(' '),
    })),
  );
  const anyDay: Reading = (today) => [today, today.plus({ days: 1 })];
  // Alone, "1.15" is more likely a date than a time.
  const timeAlone =
    leadingClock(text) && !/^\d+[.-](?!00)/.test(text) ? [{ readings: [anyDay], rest: text }] : [];
  const days = runs.filter(({ readings }) => readings.length > 0);
  return days.length > 0 ? days : timeAlone;
}

function endsOn(
  readings: readonly Reading[],
  rest: string,
  start: DateTime,
  typed: string,
): Outcome<DateTime[]> | undefined {
  const { clock, place } = leadingClock(rest) ?? { clock: endOfDay, place: rest };
  if (place !== '' && place === rest && !namesZone(place)) return undefined;
  if (!clock) return refuse('table-bad-until', { typed });
  const zone = place === '' ? undefined : readZone(place);
  if (zone?.ok === false) return zone;

  const today = start.setZone(zone?.value ?? start.zone).startOf('day');
  const ends = readings.flatMap((reading) => {
    const moments = reading(today).map((day) =>
      day.plus({ days: Math.floor(clock.hour / 24) }).set({ hour: clock.hour % 24, minute: clock.minute }),
    );
    return moments.find((moment) => moment > start) ?? moments[0] ?? [];
  });
  return ends.length > 0 ? accept(ends) : undefined;
}
