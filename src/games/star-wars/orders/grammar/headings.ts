import { clean } from '../../../../language/clean.js';
import { tokensOf, type Token } from '../../../../language/tokens.js';
import { fail, type Cursor } from './cursor.js';
import { vocabulary } from './words.js';

/** A line of a summary opens with the player's name. A name that could be an order is left to be read as one. */
export function withoutName(tokens: readonly Token[], seat: string): readonly Token[] {
  const [first] = tokens;
  if (!first || first.text.length < 2 || vocabulary.meaningOf(first.text) !== undefined) return tokens;
  const name = tokensOf(clean(seat));
  const isSigned = first.kind === 'word' && name.every(({ text }, index) => tokens[index]?.text === text);
  return isSigned ? tokens.slice(name.length) : tokens;
}

/** Forum posts often open with "Turn 4" or «Мой ход:». Another turn's number means an old post. */
export function readHeading(cursor: Cursor): void {
  const now = cursor.setting.position.turn;
  const turn = cursor.attempt(() => {
    cursor.skip('upon', 'to');
    const early = cursor.take('number');
    const word = cursor.take('turn', 'move');
    cursor.take('numbered');
    const number = (early ?? cursor.take('number'))?.numeral?.value;
    const isTitle = number !== undefined || word?.kind === 'turn' || cursor.is(':');
    return word && isTitle && (cursor.atPause() || cursor.is(':', '-')) && (number ?? now);
  });
  if (turn !== undefined && turn !== now) fail('wars-order-other-turn', { turn, now });
}
