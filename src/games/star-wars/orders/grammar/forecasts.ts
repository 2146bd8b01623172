import { phrase } from '../../../../language/phrase.js';
import { supplies, unitPriceOf, type Instruction } from '../instruction.js';
import { fail, joiners, type Cursor } from './cursor.js';
import type { Kind } from './terms.js';

/** "200 missiles" or «ракеты: 200»: an estimate, only at set-up, as supplies are paid for when used (W1). */
export function readSupplies(cursor: Cursor): Instruction | undefined {
  return cursor.attempt((): Instruction | undefined => {
    const early = cursor.cardinal();
    const supply = supplies.find((kind) => cursor.take(kind));
    if (supply && !cursor.setUp) fail('wars-order-paid-when-used');
    if (early === undefined) cursor.skip(':', '-', 'multiply');
    const units = early ?? cursor.cardinal();
    if (!supply || units === undefined) return undefined;
    skipPrice(cursor, unitPriceOf(supply, cursor.options), units);
    return { kind: 'forecast', supply, units };
  });
}

/** "total 1100", «500 в резерве», «остальное в резерв». The player is shown the true sums. */
export function readSum(cursor: Cursor): Instruction | undefined {
  return cursor.attempt((): Instruction | undefined => {
    const early = cursor.take('others', 'number');
    cursor.skip('-', 'into', 'to');
    if (!cursor.setUp || !cursor.take('sum')) return undefined;
    cursor.skip(':', '-', 'to');
    if (!early && !cursor.isAhead(1, 'class', ...supplies)) cursor.cardinal();
    return { kind: 'sums' };
  });
}

// Among these, "west" is the "left" of "left: 300".
// prettier-ignore
const withinAccounts: readonly Kind[] = [
  'sum', 'number', ...supplies, ...joiners, ':', '-', 'to', 'into', 'upon', 'from', 'multiply', 'west', 'others',
  'repair', 'turn',
];

/** «Итого: топливо 3, ракеты 0»: in play, the player's own sums, which order nothing. */
export function readAccounts(cursor: Cursor): Instruction[] | undefined {
  return cursor.attempt((): Instruction[] | false => {
    const isItem = cursor.is('fuel', 'missiles') && cursor.isAhead(1, ':', '-', 'number');
    const isRemainder = cursor.is('others', 'west') && cursor.isAhead(1, ':') && cursor.isAhead(2, 'number');
    if (!cursor.is('sum') && !isItem && !isRemainder) return false;
    cursor.skip(...withinAccounts);
    return !cursor.peek() && [{ kind: 'remark', remark: phrase('wars-order-own-sums') }];
  });
}

/** «По 200» and "= 400" after what is bought, if they are right. */
export function skipPrice(cursor: Cursor, each: number, count: number): void {
  for (const price of [each, each * count]) {
    cursor.attempt(() => {
      cursor.take('-', ':', 'to', 'upon', 'at', 'multiply');
      return (
        cursor.cardinal() === price &&
        !cursor.is('class', 'sum', ...supplies) &&
        (cursor.take('each') ?? true)
      );
    });
  }
}
