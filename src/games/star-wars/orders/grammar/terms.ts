import { numeralAt, type Numeral } from '../../../../language/numbers.js';
import { asLatinLetter } from '../../../../language/scripts.js';
import { isPunctuation, type Token } from '../../../../language/tokens.js';
import type { Cell } from '../../cells.js';
import { shipClasses, type ShipClass } from '../../ships.js';
import { vocabulary, type Meaning } from './words.js';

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

/** In a list of purchases, as at set-up, a letter after a count is a class: "2к 4и". */
export function termsOf(typed: readonly Token[], setUp: boolean): Term[] {
  const tokens = typed.flatMap(splitMultiplier);
  const terms: Term[] = [];
  let buying = setUp;
  for (let at = 0; at < tokens.length;) {
    const [token, ...following] = tokens.slice(at, at + 5);
    if (!token) break;
    const term =
      letterTerm(token, following, terms, buying) ?? numberTerm(token, following) ?? wordTerm(token);
    at += term.tokens.length;
    buying ||= term.kind === 'build';
    if (term.kind !== 'filler') terms.push(term);
  }
  return terms;
}

/** In "2xF6" the sign and the cell's letter arrive as one word. */
function splitMultiplier(token: Token): Token[] {
  if (!/^[xх]\p{L}$/u.test(token.text)) return [token];
  return [0, 1].map((index) => ({
    ...token,
    text: token.text.charAt(index),
    typed: token.typed.charAt(index),
    joined: token.joined || index > 0,
  }));
}

function letterTerm(
  letter: Token,
  [next]: readonly Token[],
  before: readonly Term[],
  buying: boolean,
): Term | undefined {
  const column = asLatinLetter(letter.text);
  if (!/^[a-wyz]$/.test(column)) return undefined;
  const classes = classesByLetter.get(letter.text);
  const asClass: Term | undefined =
    classes?.length === 1 ? { kind: 'class', tokens: [letter], classes } : undefined;
  const row = next?.kind === 'number' ? next : undefined;
  if (asClass && buying && endsInCount(before) && (letter.joined || !row?.joined)) return asClass;

  const isWord = column !== letter.text && vocabulary.meaningOf(letter.text) !== undefined;
  if (row && (row.joined || !(isWord || (buying && asClass)))) {
    const cell = `${column.toUpperCase()}${Number(row.text)}`;
    return { kind: 'cell', tokens: [letter, row], cell, ...(classes && { classes }) };
  }
  const previous = before.at(-1)?.kind;
  if (!isWord || previous === undefined || ['and', 'all', 'build', 'cancel', 'repair'].includes(previous)) {
    return asClass;
  }
  return letter.text === 'к' && (buying || row) ? asClass : undefined;
}

/** The last term counts what comes next, and is not the number of the class or the cell before it. */
function endsInCount(terms: readonly Term[]): boolean {
  if (terms.at(-1)?.kind !== 'number') return false;
  const owner = terms.at(-2)?.kind;
  if (owner === 'class') return terms.at(-3)?.kind === 'number';
  return owner !== 'multiply' && owner !== ':' && owner !== '-';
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
  const meaning = vocabulary.meaningOf(token.text) ?? 'unknown';
  return isClass(meaning)
    ? { kind: 'class', tokens: [token], classes: [meaning] }
    : { kind: meaning, tokens: [token] };
}

function isClass(meaning: string): meaning is ShipClass {
  return shipClasses.some((shipClass) => shipClass === meaning);
}
