import { numeralAt } from '../../../../language/numbers.js';
import { asLatinLetter } from '../../../../language/scripts.js';
import { isPunctuation, type Token } from '../../../../language/tokens.js';
import { shipClasses, type ShipClass } from '../../rules/ships.js';
import { supplies } from '../instruction.js';
import type { Kind, Term } from './term.js';
import { vocabulary } from './words.js';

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
 * Gives nothing for a word. In a list of purchases a letter beside a count is a class: "2к 4и".
 */
export function letterTerm(
  letter: Token,
  following: readonly Token[],
  before: readonly Term[],
  buying: boolean,
): Term | undefined {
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
    return { kind: 'cell', tokens: [letter, ...row], cell, ...(classes && { classes }) };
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
