import type { Token } from './tokens.js';
import { vocabularyOf, type Vocabulary } from './vocabulary.js';

export interface Numeral {
  readonly value: number;
  /** "2" or "two"; "2nd", "2-я" or "second"; "twice". */
  readonly form: 'cardinal' | 'ordinal' | 'times';
  /** How many tokens it takes. */
  readonly length: number;
}

function counting(words: readonly string[]): Vocabulary<number> {
  return vocabularyOf(words.map((forms, index) => [index + 1, forms]));
}

const numberWords = {
  cardinal: counting([
    'one один одна одно одну одного одной одним одному',
    'two два две двух двум двумя двое пара пару парой',
    'three три трех трем тремя трое',
    'four четыре четырех четырем четырьмя четверо',
    'five пять пяти пятью',
    'six шесть шести шестью',
    'seven семь семи семью',
    'eight восемь восьми восемью восьмью',
    'nine девять девяти девятью',
    'ten десять десяти десятью',
    'eleven одиннадцать одиннадцати',
    'twelve двенадцать двенадцати',
    'thirteen тринадцать',
    'fourteen четырнадцать',
    'fifteen пятнадцать',
    'sixteen шестнадцать',
    'seventeen семнадцать',
    'eighteen восемнадцать',
    'nineteen девятнадцать',
    'twenty двадцать',
  ]),
  ordinal: counting([
    'first перв|ый',
    'second втор|ой',
    'third трет|ий треть|я',
    'fourth четверт|ый',
    'fifth пят|ый',
    'sixth шест|ой',
    'seventh седьм|ой',
    'eighth восьм|ой',
    'ninth девят|ый',
    'tenth десят|ый',
  ]),
  times: counting(['once единожды', 'twice дважды', 'thrice трижды', 'четырежды']),
};

const ordinalEnding = /^(?:st|nd|rd|th|[ыои]?й|[аь]?я|[уь]?ю|ое|[ое]?го|[ое]?му|[ыио]м)$/;
// Without a hyphen these would be ships or cells: "2м", "4е".
const ordinalEndingAfterHyphen = /^[ем]$/;

/** The number that begins at `tokens[at]`, in digits or in words of either language. */
export function numeralAt(tokens: readonly Token[], at: number): Numeral | undefined {
  const token = tokens[at];
  if (token?.kind === 'number') {
    const ending = ordinalEndingLength(tokens.slice(at + 1, at + 4));
    return { value: Number(token.text), form: ending > 0 ? 'ordinal' : 'cardinal', length: 1 + ending };
  }
  for (const form of ['cardinal', 'ordinal', 'times'] as const) {
    const value = token && numberWords[form].meaningOf(token.text);
    if (value !== undefined) return { value, form, length: 1 };
  }
  return undefined;
}

function ordinalEndingLength(following: readonly Token[]): number {
  const hyphen = following[0]?.text === '-' && following[0].joined;
  const [ending, next] = following.slice(hyphen ? 1 : 0);
  if (!ending?.joined || (next?.joined && next.kind === 'number')) return 0;
  if (hyphen) return ordinalEnding.test(ending.text) || ordinalEndingAfterHyphen.test(ending.text) ? 2 : 0;
  return ordinalEnding.test(ending.text) ? 1 : 0;
}
