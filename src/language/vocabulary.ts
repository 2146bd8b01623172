import { uniqBy } from 'es-toolkit/array';
import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { asCyrillic, asLatin, inOtherLayout } from './scripts.js';

/**
 * A meaning and its words, separated by spaces. A bar ends a stem that takes any ending of its language:
 * "fir|e" is also "fires" and "firing", and "станци|я" is also "станции" and "станцией".
 * An underscore stands for the space in an idiom: "no_orders".
 */
export type Entry<Meaning> = readonly [meaning: Meaning, words: string];

export interface Vocabulary<Meaning> {
  /** Every word as it is listed, with its meaning. */
  readonly entries: readonly { readonly word: string; readonly meaning: Meaning }[];
  /** Takes a token's `text`, in either script or a mixture. A form that two meanings share has neither. */
  meaningOf(word: string): Meaning | undefined;
  /** The known words that an unknown one was most likely meant to be, in its language, one for each meaning. */
  suggest(word: string): readonly string[];
}

interface Headword<Meaning> {
  readonly meaning: Meaning;
  readonly word: string;
  readonly stem: string | undefined;
}

const englishEndings = ['', ...'e s es ed ing'.split(' ')];
const russianEndings = [
  '',
  ...'а я у ю е и ы о ь й ом ем ой ей ою ею ью ов ев ам ям ах ях ами ями'.split(' '),
  ...'ый ий ая яя ое ее ые ие ую юю ого его ому ему ым им ых их ыми ими'.split(' '),
  ...'ть ти ить ать ять еть ет ит ут ют ат ят ешь ишь ете ите йте ьте'.split(' '),
  ...'л ла ли ил ила или ел ела ели'.split(' '),
].flatMap((ending) => [ending, `${ending}ся`, `${ending}сь`]);

const shortestSuggestible = 3;
const shortestSwitched = 4;
const longWord = 7;

/** Each word of a message is looked up in a dozen vocabularies, so it is respelt only once. */
const lookAlikes = new LRUCache<string, { latin: string; cyrillic: string }>({
  max: 500,
  memoMethod: (word) => ({ latin: asLatin(word), cyrillic: asCyrillic(word) }),
});

export function vocabularyOf<Meaning>(entries: readonly Entry<Meaning>[]): Vocabulary<Meaning> {
  const headwords = entries.flatMap(([meaning, words]) =>
    words
      .trim()
      .split(/\s+/)
      .map((written) => headwordOf(meaning, written.replaceAll('_', ' '))),
  );
  const forms = new Map([
    ...unambiguous(headwords.flatMap(inflected)),
    ...unambiguous(headwords.map(({ word, meaning }) => [word, meaning])),
  ]);
  return {
    entries: headwords,
    meaningOf(word) {
      const { latin, cyrillic } = lookAlikes.memo(word);
      return forms.get(word) ?? forms.get(latin) ?? forms.get(cyrillic);
    },
    suggest(word) {
      // A wrong keyboard layout is assumed only for an exact match, since nearly any short word is close to one.
      const switched = inOtherLayout(word);
      const isSwitched = word.length >= shortestSwitched && forms.get(switched) !== undefined;
      return isSwitched ? nearest(switched, headwords) : nearest(word, headwords);
    },
  };
}

function headwordOf<Meaning>(meaning: Meaning, written: string): Headword<Meaning> {
  const bar = written.indexOf('|');
  return { meaning, word: written.replace('|', ''), stem: bar > 0 ? written.slice(0, bar) : undefined };
}

function inflected<Meaning>({ meaning, stem }: Headword<Meaning>): [string, Meaning][] {
  if (stem === undefined) return [];
  return (/[a-z]/.test(stem) ? englishEndings : russianEndings).map((ending) => [stem + ending, meaning]);
}

function unambiguous<Meaning>(pairs: readonly [string, Meaning][]): Map<string, Meaning | undefined> {
  const meanings = new Map<string, Meaning | undefined>();
  for (const [form, meaning] of pairs) {
    meanings.set(form, meanings.has(form) && meanings.get(form) !== meaning ? undefined : meaning);
  }
  return meanings;
}

function nearest<Meaning>(word: string, headwords: readonly Headword<Meaning>[]): string[] {
  if (word.length < shortestSuggestible || word.length > 3 * longWord) return [];
  const spellings = isMixed(word)
    ? [word, ...[asLatin(word), asCyrillic(word)].filter((one) => !isMixed(one))]
    : [word];
  const near = headwords
    .filter(({ word: { length } }) => length >= shortestSuggestible && Math.abs(length - word.length) <= 3)
    .flatMap((headword) => {
      const least = Math.min(...spellings.map((one) => slips(one, headword)));
      return least <= (word.length < longWord ? 1 : 2) ? [{ ...headword, slips: least }] : [];
    });
  const fewest = Math.min(...near.map((headword) => headword.slips));
  const best = near.filter((headword) => headword.slips === fewest);
  return uniqBy(best, ({ meaning }) => meaning).map((headword) => headword.word);
}

function isMixed(word: string): boolean {
  return /[a-z]/.test(word) && /[а-я]/.test(word);
}

/** Two letters swapped are the commonest slip of all, so they count for less than any other. */
function slips(word: string, { word: known, stem }: Headword<unknown>): number {
  const whole = distance(word, known);
  if (whole === 2 && sorted(word) === sorted(known)) return 0.5;
  if (stem === undefined || stem.length < 5 || word.length > stem.length + 3) return whole;
  return Math.min(whole, distance(word.slice(0, stem.length), stem) + 0.75);
}

function sorted(word: string): string {
  return Array.from(word).sort().join('');
}
