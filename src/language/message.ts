import { LRUCache } from 'lru-cache';
import { clean } from './clean.js';
import { ownText, type OwnText } from './own-text.js';
import { phrase, type Phrase } from './phrase.js';
import { isPunctuation, tokensOf, type Token } from './tokens.js';
import { vocabularyOf } from './vocabulary.js';

export const maxMessageLength = 50_000;
export const maxClauses = 1_000;

/** A line, or the part of one between semicolons. */
export interface Clause {
  /** Counted from 1. */
  readonly line: number;
  /** As typed. */
  readonly text: string;
  /** Never empty. */
  readonly tokens: readonly Token[];
  /** It opens with, or stands below, a word such as "correction:" or «поправка», which is left out of `tokens`. */
  readonly corrects: boolean;
}

export interface Message {
  /** The text that the clauses come from, and what was left out of it. */
  readonly own: OwnText;
  readonly clauses: readonly Clause[];
  /** It closes with "ready" or «готово», which is no part of any clause. */
  readonly ready: boolean;
  /** Why no game could use it: it is past the limits, or has no words of its sender's own. */
  readonly problems: readonly { readonly reason: Phrase }[];
}

export const closingWords = vocabularyOf([
  ['ready', 'ready done готово готов готова готовы'],
  ['speaker', "i'm im i am я"],
  ['everything', 'all все'],
  ['not', 'not не'],
]);

const corrections = vocabularyOf([
  [
    true,
    'correction| edit edited update| upd amendment amended revised revision change changed ps actually sorry oops instead fixed',
  ],
  [
    true,
    'поправк|а поправочка правка замена исправлени|е исправля|ю исправлено изменени|е изменено отредактировано',
  ],
  [true, 'уточнени|е уточня|ю вернее точнее ой упс ошибся ошиблась передумал передумала апд'],
]);

/** The length that limits apply to. Unicode's folding makes as many as 18 letters of one. */
export function foldedLength(text: string): number {
  return Math.max(text.length, text.normalize('NFKC').length);
}

/** Taking one order reads its text, and the saved order's, several times over. */
const lastRead = new LRUCache<string, Message>({ max: 4, memoMethod: messageIn });

/** Quotations, strike-throughs and footers are left out unreported. The caller reports them, from `own`. */
export function readMessage(typed: string): Message {
  return lastRead.memo(typed);
}

function messageIn(typed: string): Message {
  const length = foldedLength(typed);
  if (length > maxMessageLength)
    return refused(phrase('reading-too-long', { length, limit: maxMessageLength }));
  const own = ownText(typed);
  const all = clausesOf(own.text);
  if (all.length > maxClauses) {
    return refused(phrase('reading-too-many-lines', { count: all.length, limit: maxClauses }), own);
  }
  const message = takeReady(all);
  // The order may have been in what was passed over, so a lone "ready" must not throw the turn away.
  if (own.passedOver.length > 0 && message.clauses.length === 0)
    return refused(phrase('reading-nothing-own'), own);
  return { ...message, own, problems: [] };
}

function refused(reason: Phrase, own: OwnText = { text: '', passedOver: [] }): Message {
  return { own, clauses: [], ready: false, problems: [{ reason }] };
}

function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  let isUnderHeading = false;
  for (const [index, line] of text.split('\n').entries()) {
    for (const part of line.split(/[;；\u037e]/)) {
      const typed = tokensOf(clean(part));
      const tokens = withoutCorrection(typed);
      const corrects: boolean = isUnderHeading || tokens.length < typed.length;
      if (tokens.every(isPunctuation)) isUnderHeading = corrects;
      else clauses.push({ line: index + 1, text: part.trim(), tokens, corrects });
    }
  }
  return clauses;
}

/** Without the "correction:" before a clause, or the "instead" after it. */
function withoutCorrection(tokens: readonly Token[]): readonly Token[] {
  const isOrder = (token: Token): boolean => !isPunctuation(token) && !corrections.meaningOf(token.text);
  const first = tokens.findIndex(isOrder);
  if (first < 0) return tokens.filter(isPunctuation);
  const start = tokens.slice(0, first).every(isPunctuation) ? 0 : first;
  const last = tokens.findLastIndex((token) => !isPunctuation(token));
  return tokens.slice(start, tokens[last]?.text === 'instead' ? last : undefined);
}

function takeReady(clauses: readonly Clause[]): Pick<Message, 'clauses' | 'ready'> {
  const last = clauses.at(-1);
  const tokens = last?.tokens ?? [];
  const meaningAt = (at: number): string | undefined => closingWords.meaningOf(tokens[at]?.text ?? '');
  const wordBefore = (at: number): number =>
    tokens.findLastIndex((token, index) => index < at && !isPunctuation(token));
  const at = wordBefore(tokens.length);
  if (!last || meaningAt(at) !== 'ready') return { clauses, ready: false };

  const isDenied = meaningAt(at - 1) === 'not';
  let end = wordBefore(isDenied ? at - 1 : at);
  for (let left = 2; left > 0 && meaningAt(end) === 'speaker'; left--) end = wordBefore(end);
  // The «всё» of «чиню всё, готово» is part of the order.
  if (meaningAt(end) === 'everything' && (end === 0 || /[,.]/.test(tokens[end - 1]?.text ?? ''))) {
    end = wordBefore(end);
  }
  const rest = end < 0 ? [] : [{ ...last, tokens: tokens.slice(0, end + 1) }];
  return { clauses: [...clauses.slice(0, -1), ...rest], ready: !isDenied };
}
