import type { Numeral } from '../../../../language/numbers.js';
import type { Token } from '../../../../language/tokens.js';
import type { Cell } from '../../rules/cells.js';
import type { ShipClass } from '../../rules/ships.js';
import type { Meaning } from './words.js';

export type Kind = Exclude<Meaning, ShipClass> | 'class' | 'cell' | 'number' | 'unknown' | Punctuation;
export type Punctuation = ',' | '.' | ':' | '-';

/** A word, a number or a cell: what the grammar reads. */
export interface Term {
  readonly kind: Kind;
  readonly tokens: readonly [Token, ...Token[]];
  readonly cell?: Cell;
  readonly numeral?: Numeral;
  /** The class that a word names, or those that a cell's letter may stand for: "F1" is also fighter 1. */
  readonly classes?: readonly ShipClass[];
  /** It follows "with", or is in the instrumental case: «крейсером». */
  readonly isMeans?: boolean;
  /** It stands beside a word such as "another", "add" or «ещё». */
  readonly isMore?: boolean;
}
