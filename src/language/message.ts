import { clean } from './clean.js';
import { phrase, type Phrase } from './phrase.js';
import { isPunctuation, tokensOf, type Token } from './tokens.js';
import { vocabularyOf, type Vocabulary } from './vocabulary.js';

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
}

export interface Message {
  readonly clauses: readonly Clause[];
  /** It closes with "ready" or «готово», which is no part of any clause. */
  readonly ready: boolean;
  /** What no game could use: text that is struck out, or a message past the limits. */
  readonly problems: readonly { readonly line?: number; readonly text?: string; readonly reason: Phrase }[];
}

const closing = vocabularyOf([
  ['ready', 'ready done готово готов готова готовы'],
  ['speaker', "i'm im i am я"],
  ['everything', 'all все'],
  ['not', 'not не'],
]);

export function readMessage(text: string): Message {
  if (text.length > maxMessageLength) {
    return refused(phrase('reading-too-long', { length: text.length, limit: maxMessageLength }));
  }
  const all = clausesOf(text);
  if (all.length > maxClauses) {
    return refused(phrase('reading-too-many-lines', { count: all.length, limit: maxClauses }));
  }
  const struck = struckOut(all);
  return {
    ...takeReady(all.filter((clause) => !struck.has(clause))),
    problems: [...struck].map(({ line, text }) => ({ line, text, reason: phrase('reading-struck-out') })),
  };
}

/** Why a word cannot be used, with what may have been meant. */
export function unknownWord(token: Token, vocabulary: Vocabulary<unknown>): Phrase {
  const word = token.typed;
  if (closing.meaningOf(token.text) === 'ready') return phrase('reading-ready-not-last', { word });
  const readies = closing.suggest(token.text).filter((one) => closing.meaningOf(one) === 'ready');
  const near = [...vocabulary.suggest(token.text), ...readies].slice(0, 3);
  if (near.length === 0) return phrase('reading-unknown-word', { word });
  const anyOf = near.map((text) => phrase('reading-quoted', { text }));
  return phrase('reading-near-miss', { word, suggestions: { anyOf } });
}

function refused(reason: Phrase): Message {
  return { clauses: [], ready: false, problems: [{ reason }] };
}

function clausesOf(text: string): Clause[] {
  return text
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .flatMap((whole, index) =>
      whole
        .split(/[;；\u037e]/)
        .map((part) => ({ line: index + 1, text: part.trim(), tokens: tokensOf(clean(part)) })),
    )
    .filter(({ tokens }) => !tokens.every(isPunctuation));
}

/** Unlike other markup, a strike-through changes the meaning, and it may run over several clauses. */
function struckOut(clauses: readonly Clause[]): Set<Clause> {
  const struck = new Set<Clause>();
  let open = false;
  for (const clause of clauses) {
    const marks = clause.text.match(/~~|\[\/?s\]/gi)?.length ?? 0;
    if (open || marks > 0 || clause.text.includes('\u0336')) struck.add(clause);
    if (marks % 2 === 1) open = !open;
  }
  return struck;
}

function takeReady(clauses: readonly Clause[]): Pick<Message, 'clauses' | 'ready'> {
  const last = clauses.at(-1);
  const tokens = last?.tokens ?? [];
  const meaningAt = (at: number): string | undefined => closing.meaningOf(tokens[at]?.text ?? '');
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
