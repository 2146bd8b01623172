// A time of day as people type it: "20:00", "8 p.m.", "noon", «до 21-00», «в 8 вечера».
import { range } from 'es-toolkit/math';
import { namesZone } from './zones.js';

/** The midnight that ends a day is hour 24. */
export interface Clock {
  readonly hour: number;
  readonly minute: number;
}

/** The hours that each of these words can follow. */
const partsOfDay: Partial<Record<string, readonly number[]>> = {
  am: range(0, 12),
  pm: range(12, 24),
  утра: range(1, 12),
  дня: range(12, 19),
  вечера: range(16, 24),
  ночи: [...range(1, 6), ...range(21, 25)],
};

const clockPattern = new RegExp(
  [
    '^(?:(?<at>at|в) |(?:by|until|till|before|до|к) )?',
    String.raw`(?<hours>\d\d?)(?:(?<mark>[:.-])(?<minutes>\d\d)(?::00)?)?`,
    String.raw`(?<oclock> ?(?:o['’]?clock|час(?:а|ов|ам)?|ч\.?)(?= |$))?`,
    String.raw`(?: ?(?<part>[ap]\.? ?m\.?|утра|дня|вечера|ночи)(?!\p{L}))?`,
    String.raw`(?: |(?=[\p{L}+])|$)(?<place>.*)$`,
  ].join(''),
  'u',
);

/** The time of day that tidied text begins with, and the text after it. No `clock` means that there is no such time. */
export function leadingClock(text: string): { clock: Clock | undefined; place: string } | undefined {
  const groups = clockPattern.exec(withDigits(text))?.groups;
  if (!groups) return undefined;
  const { at, hours, mark, minutes, oclock, part, place = '' } = groups;
  // A number alone may as well be a length or a date.
  if (!(at ?? mark ?? oclock ?? part) && !namesZone(place)) return undefined;

  const hour = hourOf(Number(hours), part?.replace(/[. ]/g, ''));
  const minute = Number(minutes ?? 0);
  const isRange = mark === '-' && minute > Number(hours) && minute <= 24;
  // In English "at 8" is as often the evening as the morning.
  const lacksHalf = !(mark ?? part) && /^(?:[1-9]|1[0-2])$/.test(hours ?? '') && !/[а-я]|msk/.test(text);
  const isTime = hour !== undefined && minute < 60 && !isRange && !lacksHalf;
  return { clock: isTime ? { hour, minute } : undefined, place };
}

function withDigits(text: string): string {
  return text
    .replace(/(?<![^ ])(?:12(?::00)? )?(?:noon|midday|полдень|полудн[яю])(?![^ ])/, '12:00')
    .replace(/(?<![^ ])(?:12(?::00)? )?(?:midnight|полночь|полу?ночи)(?![^ ])/, '24:00');
}

function hourOf(hour: number, part: string | undefined): number | undefined {
  if (part === undefined) return hour <= 24 ? hour : undefined;
  return hour >= 1 && hour <= 12 ? partsOfDay[part]?.find((one) => one % 12 === hour % 12) : undefined;
}
