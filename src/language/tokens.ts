export interface Token {
  readonly kind: 'word' | 'number' | 'mark';
  /** In lower case, with "ё" as "е", a number as bare digits, any arrow as ">" and a star as "×". */
  readonly text: string;
  readonly typed: string;
  /** No space comes before it: "CR1" is a word and a joined number. */
  readonly joined: boolean;
}

const tokenPattern =
  /(?<word>\p{L}+(?:'\p{L}+)?)|(?<number>(?<![\p{L}\d])\d{1,3}(?:,\d{3})+(?!\d)|\d+)|[-=]{0,9}>+|-+|\.+|\S/gu;

/** Splits cleaned text into runs of letters, runs of digits and marks. */
export function tokensOf(cleaned: string): Token[] {
  return [...cleaned.matchAll(tokenPattern)].map(({ 0: typed, index, groups }) => {
    const joined = index > 0 && cleaned[index - 1] !== ' ';
    if (groups?.word) return { kind: 'word', text: typed.toLowerCase().replaceAll('ё', 'е'), typed, joined };
    if (groups?.number) return { kind: 'number', text: typed.replaceAll(',', ''), typed, joined };
    return { kind: 'mark', text: plainMark(typed), typed, joined };
  });
}

function plainMark(typed: string): string {
  if (typed === '*') return '×';
  return /^[-=.>]/.test(typed) ? typed.slice(-1) : typed;
}

/** The tokens as the player wrote them, to be quoted back. */
export function spell(tokens: readonly Token[]): string {
  return tokens.map(({ typed, joined }, index) => (joined || index === 0 ? typed : ` ${typed}`)).join('');
}

/** A comma, a full stop, a colon or a dash. */
export function isPunctuation(token: Token): boolean {
  return token.kind === 'mark' && ',.:-'.includes(token.text);
}
