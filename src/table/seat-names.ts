// What a player may call one of their seats.
import { distance } from 'fastest-levenshtein';
import { folded } from '../engine/document.js';
import { numeralAt } from '../language/numbers.js';
import { soundOf } from '../language/scripts.js';
import { tokensOf } from '../language/tokens.js';
import type { SeatRow } from '../store/games.js';
import type { Sitting } from './sitting.js';

export type Addressee = SeatRow | 'all' | 'others';

interface Address {
  readonly to: Addressee;
  /** Of the name and the marks around it. */
  readonly length: number;
}

/** Finds the address that some words begin with. In the middle of a clause, only a colon makes one. */
export type AddressReader = (words: string, isMidClause: boolean) => Address | undefined;

const groups = new Map<string, Addressee>([
  ...'all both everyone все всем оба обе обеим обоим'.split(' ').map((word) => [word, 'all'] as const),
  ...'others theothers everyoneelse остальные остальным всеостальные всемостальным другие другим'
    .split(' ')
    .map((word) => [word, 'others'] as const),
]);

/** More than a seat's name and the marks around it. */
const longestAddress = 48;
/** Enough to tell whether some words open an order. The rest of a long line would be read again at each name. */
const mostWordsTried = 8;
const shortestSound = 3;
const longSound = 6;

export function addressReader(sitting: Sitting, seats: readonly SeatRow[], text: string): AddressReader {
  const { rules, position } = sitting;
  const names = seats.flatMap((seat) => namesOf(seat, seats).map((name) => ({ name, seat })));
  const exact = new Map([...groups, ...names.map(({ name, seat }) => [keyOf(name), seat] as const)]);
  const others = new Map(
    seats.flatMap(
      (seat) => rules.otherNames?.(position, seat.name).map((name) => [keyOf(name), seat] as const) ?? [],
    ),
  );
  const sounding = bySound(names);
  const isOrder = (words: string): boolean => {
    const [clause = ''] = words
      .split(' ', mostWordsTried)
      .join(' ')
      .split(/[;,/]|\. /, 1);
    const plan = rules.plan?.(clause, position, seats[0]?.name ?? '');
    return plan !== undefined && (plan.ahead.length > 0 || plan.standing !== undefined);
  };
  // With a "3." in the text, its "1." and "2." count turns.
  const numberGap = /(?:^|\s)3[.)]/.test(text) ? /^(?: ?[–—]| -)? / : /^(?:[.)]| ?[–—]| -)? /;

  // Below a car's name, "1. burst" and "2. rest" are that car's list.
  let isNamed = false;

  return (words, isMidClause) => {
    const start = /^[*_|`•@ -]*/.exec(words)?.[0].length ?? 0;
    const ends = [...words.slice(0, longestAddress).matchAll(/(?<=\S)(?=[ :,;.)*_`–—-]|$)/g)].map(
      ({ index }) => index,
    );
    for (const end of ends.filter((at) => at > start).reverse()) {
      const after = words.slice(end);
      const hasColon = /^[*_` ]*:/.test(after);
      if (isMidClause && !hasColon) continue;
      const name = words.slice(start, end);
      const other = others.get(keyOf(name));
      const alike = sounding(name);
      const named =
        exact.get(keyOf(name)) ??
        exact.get(keyOf(words.slice(0, end))) ??
        (alike && !isOrder(words) ? alike : undefined);
      const isNumber = other && (hasColon || (!isNamed && opensOrder(after, numberGap, isOrder)));
      const to = named ?? (isNumber ? other : undefined);
      isNamed ||= typeof named === 'object';
      if (to) return { to, length: end + (/^[*_` :,.)–—]*(?:-+ |-(?!\d))?/.exec(after)?.[0].length ?? 0) };
    }
    return undefined;
  };
}

/** A seat goes by its name, and by each word of it that is no other's. */
function namesOf(seat: SeatRow, seats: readonly SeatRow[]): string[] {
  const wordsOf = ({ name }: SeatRow): string[] => folded(name).split(' ');
  const isOwn = (word: string): boolean =>
    /^\p{L}{3}/u.test(word) && !seats.some((other) => other !== seat && wordsOf(other).includes(word));
  return [seat.name, ...wordsOf(seat).filter(isOwn)];
}

/** "Ann 1", "ann1" and "Ann #1" are one name. */
function keyOf(name: string): string {
  return (
    folded(name)
      .replaceAll('ё', 'е')
      .replace(/[ #№-]/g, '') || name
  );
}

/** Finds the one seat whose name is meant in the other alphabet, or in another of its Russian cases. */
function bySound(names: readonly { name: string; seat: SeatRow }[]): (typed: string) => SeatRow | undefined {
  const isRussian = (words: string): boolean => /\p{Script=Cyrillic}/u.test(words);
  const digitsOf = (sound: string): string => sound.replace(/\D/g, '');
  const known = names.map(({ name, seat }) => ({ seat, sound: soundOf(name), isRussian: isRussian(name) }));
  return (typed) => {
    if (typed.length < shortestSound || !/^\p{L}+(?: \p{L}{3,})?[ #№-]*\d*$/u.test(typed)) return undefined;
    const sound = soundOf(typed);
    const candidates = known.filter(
      (one) =>
        (one.isRussian || isRussian(typed)) && one.sound !== '' && digitsOf(one.sound) === digitsOf(sound),
    );
    const same = candidates.filter((one) => one.sound === sound);
    const near = candidates.filter(
      (one) => one.sound.length >= longSound && distance(one.sound, sound) === 1,
    );
    const [seat, another] = new Set((same.length > 0 ? same : near).map((one) => one.seat));
    return another ? undefined : seat;
  };
}

/** A number names a car in "1 up", but is an order itself in "1 2" and "1 then 2". */
function opensOrder(after: string, gap: RegExp, isOrder: (words: string) => boolean): boolean {
  const words = after.replace(gap, '');
  const goesOn =
    /^(?:then|next|and|потом|затем|дальше|далее|и) /iu.test(words) ||
    numeralAt(tokensOf(words.slice(0, longestAddress)), 0);
  return words !== after && /^\p{L}/u.test(words) && !goesOn && isOrder(words);
}
