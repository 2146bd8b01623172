import { numeralAt, type Numeral } from '../../../../language/numbers.js';
import { asLatinLetter } from '../../../../language/scripts.js';
import { isPunctuation, type Token } from '../../../../language/tokens.js';
import type { Cell } from '../../rules/cells.js';
import { shipClasses, type ShipClass } from '../../rules/ships.js';
import { supplies } from '../instruction.js';
import { additions, intentWords, means, possessives, vocabulary, type Meaning } from './words.js';

export type Kind = Exclude<Meaning, ShipClass> | 'class' | 'cell' | 'number' | 'unknown' | Punctuation;
type Punctuation = ',' | '.' | ':' | '-';

/** A word, a number or a cell: what the grammar reads. */
export interface Term {
  readonly kind: Kind;
  readonly tokens: readonly [Token, ...Token[]];
  readonly cell?: Cell;
  readonly numeral?: Numeral;
  /** The class that a word names, or those that a cell's letter may stand for: "F1" is also fighter 1. */
  readonly classes?: readonly ShipClass[];
  /** It follows "with", or is in the instrumental case: «крейсером». */
  readonly isMeans?: boolean;
  /** It stands beside a word such as "another", "add" or «ещё». */
  readonly isMore?: boolean;
  /** It follows "my" or «свой». */
  readonly isOwn?: boolean;
}

export interface Offset {
  readonly east: number;
  readonly north: number;
}

export const compass = new Map<Kind, Offset>([
  ['north', { east: 0, north: 1 }],
  ['northEast', { east: 1, north: 1 }],
  ['east', { east: 1, north: 0 }],
  ['southEast', { east: 1, north: -1 }],
  ['south', { east: 0, north: -1 }],
  ['southWest', { east: -1, north: -1 }],
  ['west', { east: -1, north: 0 }],
  ['northWest', { east: -1, north: 1 }],
]);

export const directions = [...compass.keys()];

export const longestIdLetters = 3;

export function termsOf(typed: readonly Token[], setUp: boolean): Term[] {
  const tokens: Token[] = [];
  typed.forEach((token, index) => tokens.push(...splitColumn(token, typed[index + 1])));
  const terms: Term[] = [];
  let buying = setUp;
  let isMeans = false;
  let isMore = false;
  let isOwn = false;
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const following = tokens.slice(at + 1, at + 5);
    const term =
      idiomTerm(token, following) ??
      letterTerm(token, following, terms, buying) ??
      numberTerm(token, following) ??
      wordTerm(token);
    at += term.tokens.length;
    const kind = plainKind(term, following, buying, terms.at(-1));
    buying ||= kind === 'build';
    isMeans ||= means.meaningOf(token.text) !== undefined;
    isMore ||= term.kind === 'more' || term.kind === 'add' || additions.meaningOf(token.text) === true;
    isMore ||= terms.length === 0 && goesOnBuying(term, following, setUp);
    isOwn ||= kind === 'filler' && possessives.meaningOf(token.text) === true;
    if (kind === 'filler') continue;
    // Terms of one shape are read much faster than those that a spread makes.
    const { cell, numeral, classes } = term;
    terms.push({ kind, tokens: term.tokens, cell, numeral, classes, isMeans, isMore, isOwn });
    isMeans = isMore = isOwn = false;
  }
  // "Fire at G7 too".
  if (isMore && terms[0]) terms[0] = { ...terms[0], isMore };
  return withoutIntroductions(terms);
}

/** Leaves out each word that only introduces an id, and passes on to the next term what was said of it. */
function withoutIntroductions(terms: readonly Term[]): Term[] {
  const introductions = terms.map((term, at) => (onlyIntroducesId(terms, at) ? term : undefined));
  return terms
    .map((term, at) => {
      const word = at > 0 && introductions[at - 1];
      return word
        ? {
            ...term,
            ...(word.isMeans && { isMeans: true }),
            ...(word.isMore && { isMore: true }),
            isOwn: word.isOwn,
          }
        : term;
    })
    .filter((_, at) => !introductions[at]);
}

/** "And a fighter" or "+1 fighter" goes on with the ships of an earlier message. */
function goesOnBuying({ kind }: Term, [next]: readonly Token[], setUp: boolean): boolean {
  return kind === 'and' && (setUp || (next !== undefined && wordTerm(next).kind === 'build'));
}

/** What a word such as "add", "more" or "new" stands for where it is: a verb, "and", or nothing. */
function plainKind(
  { kind }: Term,
  following: readonly Token[],
  buying: boolean,
  previous: Term | undefined,
): Kind {
  if (kind === 'new') return buying ? 'filler' : kind;
  if (kind !== 'more' && kind !== 'add') return kind;
  if (buying || following.every(isPunctuation)) return 'filler';

  const kinds = following.map((token) => (numeralAt([token], 0) ? 'number' : wordTerm(token).kind));
  const at = kinds.findIndex((one) => !['number', 'filler', 'more', 'new', 'multiply'].includes(one));
  const [noun, next = '.'] = at < 0 ? [] : kinds.slice(at);
  // "Add 2 fighters" and "another cruiser" buy, unlike "add FT1 D4" and «ещё крейсер на D4».
  const buys = kind === 'add' ? next !== 'number' && next !== '-' : !previous && ['.', 'near'].includes(next);
  if (noun === 'class' && buys) return 'build';
  // "ST1 add H7".
  if (kind === 'add' && previous && following[0]?.text.length === 1 && kinds[1] === 'number') return 'fire';
  // "2 more at H8", «чиню ещё на 1».
  const isWithinCount =
    previous?.kind === 'number' ? kinds[0] === 'at' : kinds[0] === 'to' && kinds[1] === 'number';
  return isWithinCount ? 'filler' : 'and';
}

/** The "cruiser" of "cruiser CR1", or of "CR1 cruiser". */
function onlyIntroducesId(terms: readonly Term[], at: number): boolean {
  const word = terms[at];
  if (word?.kind !== 'class' || word.tokens[0].text.length <= longestIdLetters) return false;
  const isIdAt = (from: number): boolean =>
    terms[from]?.kind === 'class' &&
    terms[from].classes?.[0] === word.classes?.[0] &&
    terms[from + 1]?.kind === 'number' &&
    terms[from + 1]?.tokens[0].joined === true;
  return terms[at - 1]?.kind === 'number'
    ? isIdAt(at - 2) && terms[at + 1]?.kind !== 'number'
    : isIdAt(at + 1);
}

/** In "2xF6" and "fireF6" the cell's letter arrives as the end of a word. */
function splitColumn(token: Token, next: Token | undefined): Token[] {
  if (token.kind !== 'word' || next?.kind !== 'number' || !next.joined) return [token];
  if (token.text.length === 1 || wordTerm(token).kind !== 'unknown') return [token];
  const head = { ...token, text: token.text.slice(0, -1), typed: token.typed.slice(0, -1) };
  const { kind } = wordTerm(head);
  const isWord =
    kind === 'multiply' || (head.text.length > 1 && !['class', 'filler', 'unknown'].includes(kind));
  if (!isWord || numeralAt([token], 0)) return [token];
  return [head, { kind: 'word', text: token.text.slice(-1), typed: token.typed.slice(-1), joined: true }];
}

function idiomTerm(first: Token, [second, third]: readonly Token[]): Term | undefined {
  if (second?.kind !== 'word') return undefined;
  const words = `${first.text} ${second.text}`;
  const meaning = vocabulary.meaningOf(words) ?? intentWords.meaningOf(words);
  // "At will" takes the place of a target, and is no idiom before one.
  if (meaning === 'nearest' && third && !isPunctuation(third)) return undefined;
  return meaning ? termOf(meaning, [first, second]) : undefined;
}

function numberTerm(token: Token, following: readonly Token[]): Term | undefined {
  const numeral = numeralAt([token, ...following], 0);
  if (!numeral) return undefined;
  // "1st cruiser" is a cruiser, but "1st 2cr" begins with one station.
  const isStations =
    following[0]?.text === 'st' && !(following[1] && wordTerm(following[1]).kind === 'class');
  return isStations
    ? { kind: 'number', tokens: [token], numeral: { value: numeral.value, form: 'cardinal', length: 1 } }
    : { kind: 'number', tokens: [token, ...following.slice(0, numeral.length - 1)], numeral };
}

function wordTerm(token: Token): Term {
  if (isPunctuation(token)) return { kind: token.text as Punctuation, tokens: [token] };
  return termOf(vocabulary.meaningOf(token.text) ?? intentWords.meaningOf(token.text) ?? 'unknown', [token]);
}

function termOf(meaning: Meaning | 'unknown', tokens: Term['tokens']): Term {
  return isClass(meaning) ? { kind: 'class', tokens, classes: [meaning] } : { kind: meaning, tokens };
}

function isClass(meaning: string): meaning is ShipClass {
  return shipClasses.some((shipClass) => shipClass === meaning);
}

const classesByLetter = new Map<string, readonly ShipClass[]>([
  ['s', ['station']],
  ['c', ['cruiser']],
  ['k', ['cruiser']],
  ['к', ['cruiser']],
  ['f', ['fighter']],
  ['ф', ['fighter']],
  ['и', ['fighter']],
  // The Cyrillic letter begins «станция», and looks like the one that begins "cruiser".
  ['с', ['station', 'cruiser']],
]);

/**
 * A lone letter may begin a cell, stand for a class, or be a word: «и» is column I, a fighter and "and".
 * A word is left for `wordTerm` to read. In a list of purchases a letter beside a count is a class: "2к 4и".
 */
function letterTerm(
  letter: Token,
  following: readonly Token[],
  before: readonly Term[],
  buying: boolean,
): Term | undefined {
  if (letter.kind !== 'word' || letter.text.length > 1) return undefined;
  const column = asLatinLetter(letter.text);
  if (!/^[a-wyz]$/.test(column)) return undefined;
  const classes = classesByLetter.get(letter.text);
  const asClass: Term | undefined =
    classes?.length === 1 ? { kind: 'class', tokens: [letter], classes } : undefined;
  if (asClass && buying && isCounted(letter, following, before)) return asClass;

  const previous = before.at(-1)?.kind;
  const isWord = column !== letter.text && vocabulary.meaningOf(letter.text) !== undefined;
  const row = rowAfter(following);
  const isSpacedCell = isOneOf(previous, 'to', 'into', 'upon', 'from') || !(isWord || (buying && asClass));
  if (row.length > 0 && (row[0]?.joined === true || isSpacedCell)) {
    const cell = `${column.toUpperCase()}${Number(row.at(-1)?.text)}`;
    return { kind: 'cell', tokens: [letter, ...row], cell, classes };
  }
  return isClassHere(letter, following, previous, buying) ? asClass : undefined;
}

/** The number of "E5", "E 5" or "E-5". */
function rowAfter([first, second]: readonly Token[]): Token[] {
  if (first?.kind === 'number') return [first];
  return first?.text === '-' && first.joined && second?.kind === 'number' && second.joined
    ? [first, second]
    : [];
}

/** «4и», «4 и», «и x4», «и - 4» or «и 4 шт». */
function isCounted(letter: Token, [next, later]: readonly Token[], before: readonly Term[]): boolean {
  const isNumbered = next?.kind === 'number';
  if (endsInCount(before)) return letter.joined || !((isNumbered && next.joined) || isAnd(letter, next));
  if (isNumbered) return !next.joined && (!later || isPunctuation(later) || later.text.startsWith('шт'));
  return /^[-:×xх]$/.test(next?.text ?? '');
}

function isClassHere(
  letter: Token,
  [next, later]: readonly Token[],
  previous: Kind | undefined,
  buying: boolean,
): boolean {
  if (isOneOf(previous, 'all', 'build', 'cancel', 'repair')) return true;
  const isNumbered = next?.kind === 'number';
  const opens = previous === undefined || previous === 'and';
  if (letter.text === 'и') {
    const countsClass = buying && classesByLetter.has(later?.text ?? '');
    // «И ещё крейсер», «и два крейсера».
    const goesOn =
      next?.kind === 'word' &&
      (['more', 'add', 'build'].includes(vocabulary.meaningOf(next.text) ?? '') ||
        (numeralAt([next], 0) !== undefined && isAnd(letter, later)));
    if (goesOn) return false;
    return opens && (isNumbered ? !countsClass && !isAnd(letter, later) : buying && !isAnd(letter, next));
  }
  // In "CR1 E5 f F6" the letter is likelier to be "fire" than a fighter.
  return buying || previous === undefined || (letter.text === 'к' && (opens || isNumbered));
}

function isAnd(letter: Token, next: Token | undefined): boolean {
  const meaning = vocabulary.meaningOf(next?.text ?? '');
  return letter.text === 'и' && [...shipClasses, ...supplies].some((noun) => noun === meaning);
}

function isOneOf(kind: Kind | undefined, ...kinds: readonly Kind[]): boolean {
  return kind !== undefined && kinds.includes(kind);
}

/** The last term counts what comes next, and is not the number of the class or the cell before it. */
function endsInCount(terms: readonly Term[]): boolean {
  if (terms.at(-1)?.kind !== 'number') return false;
  const owner = terms.at(-2)?.kind;
  if (owner === 'class') return terms.at(-3)?.kind === 'number';
  return owner !== 'multiply' && owner !== ':' && owner !== '-';
}
