import type { Problem } from '../../../engine/rules.js';
import { unknownWord, type Clause } from '../../../language/message.js';
import { numeralAt } from '../../../language/numbers.js';
import type { Phrase } from '../../../language/phrase.js';
import { spell, type Token } from '../../../language/tokens.js';
import { words, type Wish } from './words.js';

type Sense =
  | { readonly kind: 'wish'; readonly wish: Wish }
  /** `trails` is set for "x3", which can only follow its order. */
  | { readonly kind: 'count'; readonly count: number; readonly trails: boolean }
  | { readonly kind: 'and' | 'then' | 'always' | 'filler' }
  | { readonly kind: 'unknown'; readonly reason: Phrase };

/** The few tokens that have one sense. */
export type Lexeme = Sense & Required<Pick<Problem, 'line' | 'text'>>;

export function lexemesOf({ tokens, line }: Clause): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let end = 0;
  for (const [at, token] of tokens.entries()) {
    if (at < end) continue;
    const [sense, length] = numberAt(tokens, at) ?? wordAt(tokens, at, token);
    end = at + length;
    lexemes.push({ ...sense, line, text: spell(tokens.slice(at, end)) });
  }
  return lexemes;
}

type Match = readonly [sense: Sense, tokens: number];

function meaningAt(tokens: readonly Token[], at: number): ReturnType<typeof words.meaningOf> {
  return words.meaningOf(tokens[at]?.text ?? '');
}

function numberAt(tokens: readonly Token[], at: number): Match | undefined {
  const numeral = numeralAt(tokens, at);
  if (!numeral) return undefined;
  const { value, form, length } = numeral;
  const count = { kind: 'count', count: value, trails: false } as const;
  if (form === 'times') return [count, length];
  const next = meaningAt(tokens, at + length);
  const isCount = next === 'times' || (next === 'by' && !numeralAt(tokens, at + length + 1));
  return isCount && form === 'cardinal'
    ? [count, length + 1]
    : [{ kind: 'wish', wish: { gear: value } }, length];
}

function wordAt(tokens: readonly Token[], at: number, token: Token): Match {
  const meaning = words.meaningOf(token.text);
  const next = tokens[at + 1];
  const isMinus = token.text === '-' && !token.joined && next?.kind === 'number' && next.joined;
  if (isMinus) return [{ kind: 'wish', wish: { shift: -1 } }, 1];
  if (meaning === 'by' && next?.kind === 'number')
    return [{ kind: 'count', count: Number(next.text), trails: true }, 2];
  if (typeof meaning === 'object') {
    const stop = next?.text === '-' ? 2 : 1;
    return [
      { kind: 'wish', wish: meaning },
      meaning.pit && meaningAt(tokens, at + stop) === 'stop' ? stop + 1 : 1,
    ];
  }
  switch (meaning) {
    case 'and':
    case 'then':
    case 'always':
    case 'filler':
      return [{ kind: meaning }, 1];
    case undefined:
      return [{ kind: 'unknown', reason: unknownWord(token, words) }, 1];
    default:
      return [{ kind: 'unknown', reason: { key: 'reading-unknown-word', facts: { word: token.typed } } }, 1];
  }
}
