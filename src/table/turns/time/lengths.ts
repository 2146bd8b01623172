// A length of time as people type it: "1h30", "1,440 minutes", «полтора дня».
import { sumBy } from 'es-toolkit/math';
import parse from 'parse-duration';
import { accept, refuse, type Outcome } from '../../../engine/outcome.js';
import { numeralAt } from '../../../language/numbers.js';
import { tokensOf } from '../../../language/tokens.js';
import { day, hour, minute } from '../../limits.js';
import type { Length } from '../schedule.js';

const second = 1000;

const russianUnits: readonly (readonly [RegExp, string])[] = [
  [/^(с|сек|секунд[аыу]?)$/, 'second'],
  [/^(м|мин|минут[аыу]?)$/, 'minute'],
  [/^(ч|час|часа|часов)$/, 'hour'],
  [/^(д|дн|день|дня|дней|сут|сутки|суток)$/, 'day'],
  [/^(н|нед|недел[яиюь])$/, 'week'],
  [/^(мес|месяц|месяца|месяцев)$/, 'month'],
  [/^(год|года|лет)$/, 'year'],
];

const amountPattern = /^(?:(?:and|и) )?(\d+(?:[ ,]\d{3})*(?:[.,]\d+)?)? ?(\p{L}+)\.? ?/u;

interface Amount {
  readonly digits: string | undefined;
  readonly unit: number;
}

/**
 * The length that tidied text begins with, and the text after it.
 * parse-duration's own reader passes over words that it does not know, so only its units are used.
 */
export function leadingLength(text: string): { length: Outcome<Length>; rest: string } | undefined {
  const amounts: Amount[] = [];
  let rest = withDigits(text);
  for (;;) {
    const [all = '', digits, word = ''] = amountPattern.exec(rest) ?? [];
    const unit = unitOf(word);
    if (unit === undefined || (digits === undefined && amounts.length > 0)) break;
    amounts.push({ digits, unit });
    rest = rest.slice(all.length);
  }
  const last = amounts.at(-1);
  if (!last) return undefined;

  // "1h30" leaves out its last unit, but «часа 2» is about two hours.
  const [all, digits] = /^([0-5]?\d)(?: |$)/.exec(rest) ?? [];
  if (all !== undefined && last.digits !== undefined && [hour, minute].includes(last.unit)) {
    amounts.push({ digits, unit: last.unit / 60 });
    rest = rest.slice(all.length);
  }
  return { length: sumOf(amounts, !/[а-я]/.test(text)), rest };
}

export function msOf({ days, ms }: Length): number {
  return days * day + ms;
}

function sumOf(amounts: readonly Amount[], isEnglish: boolean): Outcome<Length> {
  const parts = [];
  for (const { digits = '1', unit } of amounts) {
    const count = readCount(digits, unit, isEnglish);
    if (!count.ok) return count;
    const ms = count.value * unit;
    parts.push({ ms, days: unit >= day ? Math.floor(ms / day) : 0 });
  }
  const days = sumBy(parts, (part) => part.days);
  return accept({ days, ms: Math.round(sumBy(parts, (part) => part.ms) / second) * second - days * day });
}

/** Spaces set off thousands, and so do commas in English. Any other mark begins a fraction. */
function readCount(digits: string, unit: number, isEnglish: boolean): Outcome<number> {
  const grouped = isEnglish
    ? /^[1-9]\d{0,2}(?:[ ,]\d{3})+(?:\.\d+)?$/
    : /^[1-9]\d{0,2}(?: \d{3})+(?:\.\d+)?$/;
  if (grouped.test(digits)) return accept(Number(digits.replace(/[ ,]/g, '')));
  const count = Number(digits.replace(',', '.'));
  // Thousands of minutes are likelier than thousandths, whatever the language's custom.
  if (unit < hour && /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits))
    return refuse('table-which-number', { digits, whole: digits.replace(/\D/, '') });
  return Number.isNaN(count) ? refuse('table-bad-length', { typed: digits }) : accept(count);
}

function withDigits(text: string): string {
  return text
    .replace(/^(?:half (?:an? )?|пол[ -]?(?=часа|суток|дня|недели|месяца))/, '0.5 ')
    .replace(/^an? /, '1 ')
    .replace(/\p{L}+(?= )/gu, (word) => String(countOf(word) ?? word))
    .replace(/^(\d+)( \p{L}+)? (?:and a half|с половиной)/u, '$1.5$2');
}

function countOf(word: string): number | undefined {
  if (/^полтор[аы]$/.test(word)) return 1.5;
  const numeral = numeralAt(tokensOf(word), 0);
  return numeral?.form === 'cardinal' ? numeral.value : undefined;
}

function unitOf(word: string): number | undefined {
  const name = russianUnits.find(([forms]) => forms.test(word))?.[1] ?? word;
  const ms: unknown = parse.unit[name] ?? parse.unit[name.replace(/s$/, '')];
  if (typeof ms !== 'number') return undefined;
  // The library's month is a twelfth of a year, which ends at an odd hour.
  return ms === parse.unit.month ? 30 * day : ms;
}
