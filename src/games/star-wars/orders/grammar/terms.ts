import { numeralAt } from '../../../../language/numbers.js';
import { isPunctuation, type Token } from '../../../../language/tokens.js';
import { shipClasses, type ShipClass } from '../../ships.js';
import { letterTerm } from './letters.js';
import type { Kind, Punctuation, Term } from './term.js';
import { means, vocabulary, type Meaning } from './words.js';

export const longestIdLetters = 3;

export function termsOf(typed: readonly Token[], setUp: boolean): Term[] {
  const tokens = typed.flatMap((token, index) => splitColumn(token, typed[index + 1]));
  const terms: Term[] = [];
  let buying = setUp;
  let isMeans = false;
  let isMore = false;
  for (let at = 0; at < tokens.length;) {
    const [token, ...following] = tokens.slice(at, at + 5);
    if (!token) break;
    const term =
      idiomTerm(token, following) ??
      letterTerm(token, following, terms, buying) ??
      numberTerm(token, following) ??
      wordTerm(token);
    at += term.tokens.length;
    const kind = plainKind(term, following, buying);
    buying ||= kind === 'build';
    isMeans ||= means.meaningOf(token.text) !== undefined;
    isMore ||= term.kind === 'more' || term.kind === 'add';
    isMore ||= terms.length === 0 && goesOnBuying(term, following, setUp);
    if (kind === 'filler') continue;
    terms.push({ ...term, kind, isMeans, isMore });
    [isMeans, isMore] = [false, false];
  }
  // "Fire at G7 too".
  if (isMore && terms[0]) terms[0] = { ...terms[0], isMore };
  return terms.flatMap((term, at) => {
    if (onlyIntroducesId(terms, at)) return [];
    const introducer = onlyIntroducesId(terms, at - 1) ? terms[at - 1] : undefined;
    return {
      ...term,
      ...(introducer?.isMeans && { isMeans: true }),
      ...(introducer?.isMore && { isMore: true }),
    };
  });
}

/** "And a fighter" or "+1 fighter" goes on with the ships of an earlier message. */
function goesOnBuying({ kind }: Term, [next]: readonly Token[], setUp: boolean): boolean {
  return kind === 'and' && (setUp || (next !== undefined && wordTerm(next).kind === 'build'));
}

/** A word that says "more" is left out, or stands for the "and" or the verb whose place it takes. */
function plainKind({ kind }: Term, following: readonly Token[], buying: boolean): Kind {
  if (kind === 'new') return buying ? 'filler' : kind;
  if (kind !== 'more' && kind !== 'add') return kind;
  if (buying || following.every(isPunctuation)) return 'filler';
  return kind === 'add' && beginsPurchase(following) ? 'build' : 'and';
}

/** "Add 2 more fighters", unlike "add FT1 D4" or "add 2 missiles". */
function beginsPurchase(tokens: readonly Token[]): boolean {
  const at = tokens.findIndex(
    (token) =>
      !numeralAt([token], 0) && !['filler', 'more', 'new', 'multiply'].includes(wordTerm(token).kind),
  );
  const [noun, next] = at < 0 ? [] : tokens.slice(at);
  return noun !== undefined && wordTerm(noun).kind === 'class' && next?.kind !== 'number';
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
