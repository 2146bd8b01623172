import type { Problem } from '../../../engine/rules.js';
import type { Clause } from '../../../language/message.js';
import { numeralAt } from '../../../language/numbers.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import { spell, type Token } from '../../../language/tokens.js';
import { words, type Wish } from './words.js';

type Sense =
  | { readonly kind: 'wish'; readonly wish: Wish; readonly isGear?: boolean }
  /** `trails` is set for "x3", which can only follow its order. */
  | { readonly kind: 'count'; readonly count: number; readonly trails: boolean }
  | { readonly kind: 'and' | 'then' | 'always' | 'filler' }
  | { readonly kind: 'unknown'; readonly reason: Phrase };

/** One token, or a few in a row, with the sense that they have together. */
export type Lexeme = Sense & Required<Pick<Problem, 'line' | 'text'>>;

type Explain = (unknown: Token) => Phrase;

export function lexemesOf({ tokens, line, text: whole }: Clause, explain: Explain): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let end = 0;
  let lastGear: { start: number; end: number } | undefined;
  for (const [at, token] of tokens.entries()) {
    if (at < end) continue;
    const [sense, length] = numberAt(tokens, at) ?? wordAt(tokens, at, token, explain);
    end = at + length;
    lexemes.push({ ...sense, line, text: spell(tokens.slice(at, end)) });
    if (sense.kind !== 'wish' || sense.wish.gear === undefined) continue;
    if (lastGear && leadsTo(tokens.slice(lastGear.end, at))) {
      const text = spell(tokens.slice(lastGear.start, end));
      lexemes.push({ kind: 'unknown', reason: phrase('race-order-shift-or-list'), line, text });
    }
    lastGear = { start: at, end };
  }
  const repeatsGroup = hasGroup(whole) && lexemes.some(({ kind }) => kind === 'count');
  return repeatsGroup ? [{ ...strayRepeat, line, text: whole }] : lexemes;
}

/** Brackets leave no token, so "(burst, rest) x3" would repeat the rest alone. */
function hasGroup(text: string): boolean {
  const bracketed = text.match(/[([][^()[\]]*[)\]]/g) ?? [];
  return bracketed.some((group) => /\p{L}{2}[\s,]+\p{L}{2}|\d[\s,]+\d/u.test(group));
}

const towards = new Set(['to', 'into', 'на', 'в', 'во', 'до', '-', '>', '/', '.']);

/** "3 to 4" may be one shift or two turns' gears, and a wrong guess would be driven at once. */
function leadsTo(between: readonly Token[]): boolean {
  const others = between.filter(({ text }) => !towards.has(text)).map(({ text }) => words.meaningOf(text));
  return others.length < between.length && !others.includes('and') && !others.includes('then');
}

const strayRepeat: Sense = { kind: 'unknown', reason: phrase('race-order-stray-repeat') };

type Found = readonly [sense: Sense, tokens: number];

function meaningAt(tokens: readonly Token[], at: number): ReturnType<typeof words.meaningOf> {
  return words.meaningOf(tokens[at]?.text ?? '');
}

function numberAt(tokens: readonly Token[], at: number): Found | undefined {
  const numeral = numeralAt(tokens, at);
  if (!numeral) return undefined;
  const { value, form, length } = numeral;
  const count = { kind: 'count', count: value, trails: false } as const;
  if (form === 'times') return [count, length];
  const next = meaningAt(tokens, at + length);
  // "4x3", "4 x 3" and "3x 4" are all 4th gear three times.
  const hugsNumber = tokens[at + length]?.joined && !tokens[at + length + 1]?.joined;
  const isCount = next === 'times' || (next === 'by' && (!numeralAt(tokens, at + length + 1) || hugsNumber));
  const before = tokens[at - 1]?.text ?? '';
  // «По 2 раза» would repeat every order before it, so it is refused rather than applied to the last.
  if (isCount && form === 'cardinal') return [before === 'по' ? strayRepeat : count, length + 1];
  // The numbers of "1: up" and "up for 1" are cars or rounds, and no gears.
  const wish = meaningAt(tokens, at - 2);
  if (before === 'for' && typeof wish === 'object' && wish.shift !== undefined && form === 'cardinal')
    return [{ kind: 'unknown', reason: phrase('race-order-number-label') }, length];
  if (tokens[at + length]?.text === ':' && tokens[at + length + 1])
    return [{ kind: 'unknown', reason: phrase('race-order-number-label') }, length + 1];
  const isGear = form === 'ordinal' || ['to', 'into', 'до'].includes(before);
  return [{ kind: 'wish', wish: { gear: value }, isGear }, length];
}

/** «С» and «до» may lead to a gear. «До объезда» and «до 5 раунда» set a limit, which no order has. */
function leadsToGear(tokens: readonly Token[], at: number): boolean {
  return numberAt(tokens, at + 1)?.[0].kind === 'wish';
}

/** The number in «ход 4: вверх» is no gear. */
function numbersTurn(tokens: readonly Token[], at: number): boolean {
  return tokens[at]?.text === 'ход' && [1, -1, -2, -3].some((step) => numeralAt(tokens, at + step));
}

function wordAt(tokens: readonly Token[], at: number, token: Token, explain: Explain): Found {
  const meaning = words.meaningOf(token.text);
  const next = tokens[at + 1];
  const isMinus = token.text === '-' && !token.joined && next?.kind === 'number' && next.joined;
  if (isMinus) return [{ kind: 'wish', wish: { shift: -1 } }, 1];
  if (meaning === 'by' && next?.kind === 'number')
    return [{ kind: 'count', count: Number(next.text), trails: true }, 2];
  if (meaning === 'limit' && leadsToGear(tokens, at)) return [{ kind: 'filler' }, 1];
  if (typeof meaning === 'object' && !numbersTurn(tokens, at)) {
    const stop = next?.text === '-' ? 2 : 1;
    const length = meaning.pit && meaningAt(tokens, at + stop) === 'stop' ? stop + 1 : 1;
    return [{ kind: 'wish', wish: meaning }, length];
  }
  switch (meaning) {
    case 'and':
    case 'then':
    case 'always':
    case 'filler':
      return [{ kind: meaning }, 1];
    case 'computer':
      return [{ kind: 'unknown', reason: phrase('race-order-computer') }, 1];
    case 'cancel':
      return [{ kind: 'unknown', reason: phrase('race-order-cancel-alone') }, 1];
    case undefined:
      return [{ kind: 'unknown', reason: explain(token) }, 1];
    default:
      return [{ kind: 'unknown', reason: phrase('reading-unknown-word', { word: token.typed }) }, 1];
  }
}
