// Which of a player's several cars each part of a text is for, and what the player may call them.
import { memoize } from 'es-toolkit/function';
import { range } from 'es-toolkit/math';
import { distance } from 'fastest-levenshtein';
import type { Seat, Share } from '../../../engine/rules.js';
import { foldCase } from '../../../language/clean.js';
import { lookOf } from '../../../language/names.js';
import { numeralAt } from '../../../language/numbers.js';
import { soundOf } from '../../../language/scripts.js';
import { tokensOf } from '../../../language/tokens.js';
import { carOf, isRunning, type Car, type Position } from '../rules/position.js';
import { marksOf } from '../text/marks.js';
import { readPlan } from './read.js';

/**
 * What follows a car's name is that car's up to the next name or the line's end, and a name alone heads the lines
 * below it. The rest is for all the cars that were not named. A car whose race is over gets only what names it.
 */
export function shareOut(text: string, position: Position, seats: readonly Seat[]): Share[] {
  const held = seats.map((seat) => carOf(position, seat));
  const lines = addressLines(text, addressReader(position, held, text));
  const textFor = (...wanted: readonly Addressee[]): string =>
    lines
      .map((line) => line.flatMap(({ to, words }) => (wanted.includes(to) ? words : [])).join(';'))
      .join('\n');
  const addressed = new Set(lines.flat().map(({ to }) => to));

  const common = textFor('all', 'others');
  const hasCommon = /[^\s;]/.test(common) || !held.some((car) => addressed.has(car));
  // With every car named, the common lines would otherwise go to nobody.
  const tail = hasCommon && held.filter(isRunning).every((car) => addressed.has(car)) ? `\n${common}` : '';
  return held.flatMap((car): Share[] => {
    const { seat } = car;
    if (addressed.has(car)) return [{ seat, text: textFor(car) + tail, to: 'seat' }];
    const to = addressed.has('all') ? 'all' : 'others';
    return hasCommon && isRunning(car) ? [{ seat, text: common, to }] : [];
  });
}

function addressLines(text: string, addressOf: AddressReader): { to: Addressee; words: string }[][] {
  let heading: Addressee = 'others';
  return text.split('\n').map((typed) => {
    const line = typed
      .normalize('NFC')
      .replace(/\ufe0f?\u20e3/g, ')')
      .replace(/\s+/g, ' ')
      .trim();
    const parts = [];
    let [to, from] = [heading, 0];
    for (const { 0: gap, index } of line.matchAll(/^| ?[;,/] ?|\. | /g)) {
      const address =
        index >= from &&
        addressOf(line.slice(index + gap.length), index === 0 ? 'line' : gap === ' ' ? 'word' : 'clause');
      if (!address) continue;
      if (index > 0) parts.push({ to, words: line.slice(from, index) });
      [to, from] = [address.to, index + gap.length + address.length];
      heading = from === line.length ? to : 'others';
    }
    return [...parts, { to, words: line.slice(from) }];
  });
}

type Addressee = Car | 'all' | 'others';

interface Address {
  readonly to: Addressee;
  /** How many characters the name and the marks around it take. */
  readonly length: number;
}

/** Where some words stand: at the start of a line, after a mark that ends a clause, or after a space. */
type Opening = 'line' | 'clause' | 'word';

/** Finds the address that some words begin with. It is asked about a text's words in their order. */
type AddressReader = (words: string, opening: Opening) => Address | undefined;

function meaning(to: Addressee, words: string): [string, Addressee][] {
  return words.split(' ').map((word) => [word, to]);
}

// Names of groups are written as `keyOf` gives them, with no spaces.
const groups = [
  ...meaning('all', 'all both everyone все всем оба обе обеим обоим'),
  ...meaning(
    'others',
    'others theothers therest everyoneelse остальные остальным всеостальные всемостальным другие другим',
  ),
];
const groupsBeforeColon = new Map([...meaning('all', '1and2 1и2 1,2 1&2 1+2'), ...meaning('others', 'rest')]);

const ordinals = [
  ['1st', 'first', '1-я', 'первая', 'первой', 'первый'],
  ['2nd', 'second', '2-я', 'вторая', 'второй'],
];

/** Longer than any car's name with the marks around it. */
const longestAddress = 48;
/** Enough to tell whether some words open an order. The rest of a long line would be read again at each name. */
const mostWordsTried = 8;
/** Far more different clauses than a real text has after its cars' names. Each is slow to read. */
const mostClausesTried = 100;
const nameEnd = /(?<=\S)(?=[ :,;.)*_`=>–—-]|$)/g;
/** With a closing tag after it, "[B]" is a forum's bold. */
const markAtStart = /^(?:\[(\p{Lu}\d?)\](?!.{0,200}\[\/) ?|(\p{L}\d?)(?= ?:))/u;
const marksAfterName = /^(?:[*_` :,.)=>–—\u200e]|-(?!\d))*/;
/** One or two words and perhaps a number, which may be a name in the other alphabet. */
const soundable = /^\p{L}+(?: \p{L}{3,})?[ #№-]*\d*$/u;
const shortestSound = 3;
const longSound = 6;

function addressReader(position: Position, cars: readonly Car[], text: string): AddressReader {
  const names = cars.flatMap((car) => namesOf(car, cars).map((name) => ({ name, car })));
  const exact = new Map([...groups, ...names.map(({ name, car }) => [keyOf(name), car] as const)]);
  const numbered = new Map(
    cars.flatMap((car) => numbersOf(position, car).map((name) => [keyOf(name), car] as const)),
  );
  const marks = marksOf(position);
  const marked = new Map(cars.map((car) => [lookOf(marks.ofCar(car.seat)), car]));
  const beginnings = new Set(
    [...exact.keys(), ...numbered.keys(), ...groupsBeforeColon.keys()].flatMap((key) =>
      range(key.length).map((last) => key.slice(0, last + 1)),
    ),
  );
  // A long text is asked about at each of its words, so nothing is worked out twice.
  const key = memoize(keyOf);
  const sounding = memoize(bySound(names));
  let tried = 0;
  const isOrderClause = memoize(
    (clause: string) => tried++ < mostClausesTried && isOrderFor(position, cars, clause),
  );
  const isOrder = (words: string): boolean => isOrderClause(firstClauseOf(words));
  const isLabel = labelTest(text, isOrder);
  let hasAddressed: 'name' | 'number' | undefined;

  function byName(name: string, words: string, opening: Opening, hasColon: boolean): Addressee | undefined {
    const known = exact.get(key(name));
    if (opening !== 'word' || hasColon)
      return known ?? (sounding(name) && !isOrder(words) ? sounding(name) : undefined);
    // In mid-clause a name counts only after another has, as in "Ann1 up ann2 same".
    return hasAddressed && typeof known === 'object' && !isOrder(name) ? known : undefined;
  }

  function byNumber(name: string, after: string, opening: Opening, hasColon: boolean): Addressee | undefined {
    const car = numbered.get(key(name));
    if (hasColon) return car ?? groupsBeforeColon.get(key(name));
    // Below a car's name, "1. burst" and "2. rest" are that car's list.
    const mayOpen = hasAddressed === 'number' || (hasAddressed === undefined && opening === 'line');
    return car && mayOpen && isLabel(name, after) ? car : undefined;
  }

  /** What the words may name from this point on, the longest first. */
  function namesAt(words: string, from: number): string[] {
    const found: string[] = [];
    for (const { index } of words.slice(from, longestAddress).matchAll(nameEnd)) {
      const name = words.slice(from, from + index);
      const isOnlyMarks = /^[ #№-]+$/.test(name);
      if (!isOnlyMarks && !beginnings.has(key(name)) && !soundable.test(name)) break;
      found.unshift(name);
    }
    return found;
  }

  /** A mark is so short that it needs its brackets or a colon. The name may follow it, as it does in a post. */
  function byMark(words: string): Address | undefined {
    const [written = '', inBrackets, bare] = markAtStart.exec(words) ?? [];
    const car = written ? marked.get(lookOf(inBrackets ?? bare ?? '')) : undefined;
    if (!car) return undefined;
    const rest = words.slice(written.length);
    const isNamed = rest.startsWith(car.seat) && !/^[\p{L}\d]/u.test(rest.slice(car.seat.length));
    const length = written.length + (isNamed ? car.seat.length : 0);
    return { to: car, length: length + (marksAfterName.exec(words.slice(length))?.[0].length ?? 0) };
  }

  return (words, opening) => {
    const start = /^[*_|`•@ -]*(?:(?:and|а|и) |\d\d?[.)] (?=\p{L}))?/iu.exec(words)?.[0].length ?? 0;
    for (const from of new Set([start, 0])) {
      for (const name of namesAt(words, from)) {
        const after = words.slice(from + name.length);
        const hasColon = /^[*_` ]*:/.test(after);
        const named = byName(name, words, opening, hasColon);
        const to = named ?? byNumber(name, after, opening, hasColon);
        if (!to) continue;
        if (typeof to === 'object') hasAddressed = named ? 'name' : (hasAddressed ?? 'number');
        return { to, length: from + name.length + (marksAfterName.exec(after)?.[0].length ?? 0) };
      }
    }
    const address = byMark(words);
    if (address) hasAddressed = 'name';
    return address;
  };
}

function firstClauseOf(words: string): string {
  const opening = words.split(' ', mostWordsTried).join(' ');
  return opening.split(/[;,/]|\. /, 1)[0] ?? '';
}

function isOrderFor(position: Position, [car]: readonly Car[], clause: string): boolean {
  const plan = car && readPlan(clause, position, car.seat);
  return plan !== undefined && (plan.ahead.length > 0 || plan.standing !== undefined);
}

/** A car goes by its name, and by each word of it that is no other's. */
function namesOf(car: Car, cars: readonly Car[]): string[] {
  const wordsOf = ({ seat }: Car): string[] => foldCase(seat).split(' ');
  const isOwn = (word: string): boolean =>
    /^\p{L}{3}/u.test(word) && !cars.some((other) => other !== car && wordsOf(other).includes(word));
  return [car.seat, ...wordsOf(car).filter(isOwn)];
}

/** A team's car also goes by its number: "2", "car 2", «вторая машина». */
function numbersOf({ options }: Position, { seat }: Car): string[] {
  const index = options.teams.find(({ cars }) => cars.includes(seat))?.cars.indexOf(seat);
  if (index === undefined) return [];
  const numbers = [String(index + 1), ...(ordinals[index] ?? [])];
  const named = ['car', 'машина', 'машине', 'болид'].flatMap((car) =>
    numbers.flatMap((number) => [`${car} ${number}`, `${number} ${car}`]),
  );
  // Alone, "first" begins a list of orders: "first up, then same", «первый ход рывок».
  return [...numbers.filter((number) => number !== 'first' && number !== 'первый'), ...named];
}

/** "Ann 1", "ann1" and "Ann #1" are one name. */
function keyOf(name: string): string {
  const folded = foldCase(name).replaceAll('ё', 'е');
  return folded.replace(/[ #№-]/g, '') || name;
}

/** Finds the one car whose name is meant in the other alphabet, or in another of its Russian cases. */
function bySound(names: readonly { name: string; car: Car }[]): (typed: string) => Car | undefined {
  const isRussian = (words: string): boolean => /\p{Script=Cyrillic}/u.test(words);
  const digitsOf = (sound: string): string => sound.replace(/\D/g, '');
  const known = names.map(({ name, car }) => ({ car, sound: soundOf(name), isRussian: isRussian(name) }));
  return (typed) => {
    if (typed.length < shortestSound || !soundable.test(typed)) return undefined;
    const sound = soundOf(typed);
    const candidates = known.filter(
      (one) =>
        (one.isRussian || isRussian(typed)) && one.sound !== '' && digitsOf(one.sound) === digitsOf(sound),
    );
    const same = candidates.filter((one) => one.sound === sound);
    const near = candidates.filter(
      (one) => one.sound.length >= longSound && distance(one.sound, sound) === 1,
    );
    const [car, another] = new Set((same.length > 0 ? same : near).map((one) => one.car));
    return another ? undefined : car;
  };
}

/** A number names a car in "1 up" and "1) 2". It is a gear in "1 2" and "1 then 2", and a count in "2 rests". */
function labelTest(
  text: string,
  isOrder: (words: string) => boolean,
): (number: string, after: string) => boolean {
  // With a "3." in the text, its "1." and "2." count turns.
  const countsTurns = /(?:^|\s)3[.)]/.test(text);
  const belowOne = /(?:^|\n)1 ([^]*)/.exec(text)?.[1] ?? '';
  const labelsBoth = /[\s,;]2 /.test(belowOne);
  return (number, after) => {
    const [gap = '', mark] = /^ ?([.)]|[-=–—]?>|[-=–—])? ?/.exec(after) ?? [];
    const words = after.slice(gap.length);
    const numeral = numeralAt(tokensOf(words.slice(0, longestAddress)), 0);
    const isGear =
      numeral !== undefined && !(mark === ')' || (/^\d$/.test(number) && numeral.form === 'ordinal'));
    const goesOn = /^(?:then|next|and|потом|затем|дальше|далее|и) /iu.test(words);
    const isTurn = countsTurns && (mark === '.' || mark === ')');
    const isCount = !mark && /^\d$/.test(number) && !isOrder(number) && !labelsBoth;
    const [first = ''] = words.split(/ (?:and |а |и )?\d(?=[ .)=-]+\p{L})/u, 1);
    return gap !== '' && !(isGear || goesOn || isTurn || isCount) && isOrder(first);
  };
}
