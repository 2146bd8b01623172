import { numeralAt } from '../../../../language/numbers.js';
import { isPunctuation, type Token } from '../../../../language/tokens.js';
import { shipClasses, type ShipClass } from '../../ships.js';
import { letterTerm } from './letters.js';
import type { Punctuation, Term } from './term.js';
import { means, vocabulary, type Meaning } from './words.js';

const longestIdLetters = 3;

export function termsOf(typed: readonly Token[], setUp: boolean): Term[] {
  const tokens = typed.flatMap((token, index) => splitColumn(token, typed[index + 1]));
  const terms: Term[] = [];
  let buying = setUp;
  let isMeans = false;
  for (let at = 0; at < tokens.length;) {
    const [token, ...following] = tokens.slice(at, at + 5);
    if (!token) break;
    const term =
      idiomTerm(token, following) ??
      letterTerm(token, following, terms, buying) ??
      numberTerm(token, following) ??
      wordTerm(token);
    at += term.tokens.length;
    buying ||= term.kind === 'build';
    isMeans ||= means.meaningOf(token.text) !== undefined;
    if (term.kind === 'filler' || (buying && (term.kind === 'more' || term.kind === 'new'))) continue;
    const kind = term.kind === 'more' ? 'and' : term.kind;
    terms.push(kind === term.kind && !isMeans ? term : { ...term, kind, isMeans });
    isMeans = false;
  }
  return terms.flatMap((term, at) => {
    if (onlyIntroducesId(terms, at)) return [];
    return terms[at - 1]?.isMeans && onlyIntroducesId(terms, at - 1) ? { ...term, isMeans: true } : term;
  });
}

/** The "cruiser" of "cruiser CR1", or of "CR1 cruiser". */
function onlyIntroducesId(terms: readonly Term[], at: number): boolean {
  const [word, before, after] = [terms[at], terms[at - 1], terms[at + 1]];
  const isIdAt = (from: number): boolean =>
    terms[from]?.kind === 'class' &&
    terms[from].classes?.[0] === word?.classes?.[0] &&
    terms[from + 1]?.kind === 'number' &&
    terms[from + 1]?.tokens[0].joined === true;
  if (word?.kind !== 'class' || word.tokens[0].text.length <= longestIdLetters) return false;
  return before?.kind === 'number' ? isIdAt(at - 2) && after?.kind !== 'number' : isIdAt(at + 1);
}

/** In "2xF6" and "fireF6" the cell's letter arrives as the end of a word. */
function splitColumn(token: Token, next: Token | undefined): Token[] {
  if (token.kind !== 'word' || next?.kind !== 'number' || !next.joined) return [token];
  const head = { ...token, text: token.text.slice(0, -1), typed: token.typed.slice(0, -1) };
  const { kind } = wordTerm(head);
  const isWord =
    kind === 'multiply' || (head.text.length > 1 && !['class', 'filler', 'unknown'].includes(kind));
  if (!isWord || wordTerm(token).kind !== 'unknown' || numeralAt([token], 0)) return [token];
  return [head, { kind: 'word', text: token.text.slice(-1), typed: token.typed.slice(-1), joined: true }];
}

function idiomTerm(first: Token, [second]: readonly Token[]): Term | undefined {
  const meaning = second?.kind === 'word' && vocabulary.meaningOf(`${first.text} ${second.text}`);
  return second && meaning ? termOf(meaning, [first, second]) : undefined;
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
  return termOf(vocabulary.meaningOf(token.text) ?? 'unknown', [token]);
}

function termOf(meaning: Meaning | 'unknown', tokens: Term['tokens']): Term {
  return isClass(meaning) ? { kind: 'class', tokens, classes: [meaning] } : { kind: meaning, tokens };
}

function isClass(meaning: string): meaning is ShipClass {
  return shipClasses.some((shipClass) => shipClass === meaning);
}
