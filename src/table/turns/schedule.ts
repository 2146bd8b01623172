// How long turns last: as a host types it, as it is shown, and the deadlines that follow from it.
import { DateTime, FixedOffsetZone, IANAZone } from 'luxon';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { numeralAt } from '../../language/numbers.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { tokensOf } from '../../language/tokens.js';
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

import parse from 'parse-duration';

const none = /^(none|no|never|off|no deadline|нет|никогда|без (срока|дедлайна))$/;
const timeOfDay =
  /^(?:(?:daily|every day|ежедневно|каждый день) )?(?:(?:at|в) )?(\d{1,2})(?:[:.](\d\d) ?([ap]m)?| ?([ap]m))(?:,? (?:in |по )?(.+))?$/;

const russianUnits: readonly (readonly [RegExp, string])[] = [
  [/^(с|сек|секунд[аыу]?)$/, 'second'],
  [/^(м|мин|минут[аыу]?)$/, 'minute'],
  [/^(ч|час|часа|часов)$/, 'hour'],
  [/^(д|дн|день|дня|дней|сут|сутки|суток)$/, 'day'],
  [/^(н|нед|недел[яиюь])$/, 'week'],
];

const russianZones: readonly (readonly [RegExp, string])[] = [
  [/^(msk|мск|москв[аеы]|московскому( времени)?)$/, 'Europe/Moscow'],
  [/^минску?$/, 'Europe/Minsk'],
  [/^киеву?$/, 'Europe/Kyiv'],
];

/** "12h", "2 дня", "20:00 Europe/Berlin" or "none". */
export function readSchedule(typed: string): Outcome<Schedule> {
  const text = withClock(tidy(typed));
  if (none.test(text)) return accept({ kind: 'none' });
  const [, hours, minutes = '0', half, bareHalf, place] = timeOfDay.exec(text) ?? [];
  // "1.25 hours" has the look of a time and a place.
  if (hours === undefined || (place !== undefined && unitOf(place))) {
    const length = readLength(typed);
    return length.ok ? accept({ kind: 'length', ms: length.value }) : length;
  }

  const hour = hourOf(Number(hours), half ?? bareHalf);
  if (hour === undefined || Number(minutes) > 59) return refuse('table-bad-hour', { typed });
  if (place === undefined) return refuse('table-no-zone', { typed });
  const zone = zoneOf(place);
  return zone
    ? accept({ kind: 'daily', hour, minute: Number(minutes), zone })
    : refuse('table-bad-zone', { place });
}

/** parse-duration's own reader passes over words that it does not know, so only its units are used. */
export function readLength(typed: string): Outcome<number> {
  const amount = /(\d+(?:[.,]\d+)?)? ?(\p{L}+)\.?(?:,? (?:and |и )?)?/guy;
  const text = tidy(typed)
    .replace(/^an? /, '')
    .replace(/^пол ?(?=часа|суток)/, '0.5 ')
    .replace(/^\p{L}+(?= )/u, (word) => String(countOf(word) ?? word));
  const parts = [...text.matchAll(amount)];
  const lengths = parts.map(
    ([, count, unit = ''], index) =>
      Number(count?.replace(',', '.') ?? (index === 0 ? 1 : NaN)) * (unitOf(unit) ?? NaN),
  );
  const length = Math.round(lengths.reduce((sum, part) => sum + part, 0));

  if (text === '' || parts.map(([all]) => all).join('') !== text || Number.isNaN(length))
    return refuse('table-bad-length', { typed });
  if (length < spans.shortestTurn || length > spans.longestTurn)
    return refuse('table-length-range', { typed });
  return accept(length);
}

function tidy(typed: string): string {
  return typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** «В 8 вечера» is "в 8pm", and «20 мск» is "20:00 мск". */
function withClock(text: string): string {
  return text
    .replace(/(\d) (?:час(?:а|ов)? )?утра/, '$1am')
    .replace(/(?<!\d)((?:[4-9]|1[01])(?:[:.]\d\d)?) (?:час(?:а|ов) )?вечера/, '$1pm')
    .replace(/^((?:в )?\d\d?) (?=мск|по )/, '$1:00 ');
}

function countOf(word: string): number | undefined {
  if (/^полтор[аы]$/.test(word)) return 1.5;
  const numeral = numeralAt(tokensOf(word), 0);
  return numeral?.form === 'cardinal' ? numeral.value : undefined;
}

function unitOf(word: string): number | undefined {
  const name = russianUnits.find(([forms]) => forms.test(word))?.[1] ?? word;
  const ms: unknown = parse.unit[name] ?? parse.unit[name.replace(/s$/, '')];
  return typeof ms === 'number' ? ms : undefined;
}

function hourOf(hour: number, half: string | undefined): number | undefined {
  if (half === undefined) return hour <= 24 ? hour % 24 : undefined;
  return hour >= 1 && hour <= 12 ? (hour % 12) + (half === 'pm' ? 12 : 0) : undefined;
}

function zoneOf(place: string): string | undefined {
  const name = russianZones.find(([forms]) => forms.test(place))?.[1] ?? place.replaceAll(' ', '_');
  if (/^(utc|gmt)/.test(name)) {
    const offset = FixedOffsetZone.parseSpecifier(
      name.replace('gmt', 'utc').replaceAll('_', ''),
    ) as FixedOffsetZone | null;
    return offset && Math.abs(offset.offset(0)) <= 14 * 60 ? offset.name : undefined;
  }
  // Abbreviations are left out: IST, for one, is three different zones.
  if (name.includes('/') && IANAZone.isValidZone(name))
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  return Intl.supportedValuesOf('timeZone').find((zone) => zone.toLowerCase().endsWith(`/${name}`));
}
