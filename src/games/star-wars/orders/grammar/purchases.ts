import { spell } from '../../../../language/tokens.js';
import { rowOf } from '../../rules/cells.js';
import { shipId, type ShipClass, type ShipId } from '../../rules/ships.js';
import { supplies } from '../instruction.js';
import { fail, type Cursor } from './cursor.js';
import { isPlural } from './ships.js';
import type { Term } from './term.js';

/** What is to be bought, before any word of where. */
export interface Purchase {
  readonly word: Term;
  readonly class: ShipClass;
  readonly count?: number;
  readonly id?: ShipId;
}

/** "2 cruisers", «4и», "fighters x4", «крейсеры: 2», "station", or an id such as "CR1". */
export function readPurchase(cursor: Cursor): Purchase | undefined {
  return cursor.attempt(() => readCounted(cursor)) ?? readShortId(cursor) ?? readClassFirst(cursor);
}

function readCounted(cursor: Cursor): Purchase | undefined {
  const numeral = cursor.take('number')?.numeral;
  if (!numeral || numeral.form === 'times') return undefined;
  cursor.take('multiply');
  const purchase = readClass(cursor);
  if (purchase && numeral.form === 'ordinal') return named(cursor, purchase, numeral.value);
  return purchase && { ...purchase, count: numeral.value };
}

/** «К1 G3», at set-up. */
function readShortId(cursor: Cursor): Purchase | undefined {
  const word = cursor.peek();
  const [shipClass, another] = word?.classes ?? [];
  if (!cursor.setUp || word?.cell === undefined || !shipClass || another) return undefined;
  cursor.take('cell');
  return named(cursor, { word, class: shipClass }, rowOf(word.cell) + 1);
}

function readClassFirst(cursor: Cursor): Purchase | undefined {
  const purchase = readClass(cursor);
  if (!purchase) return undefined;
  const isId = cursor.take('numbered') !== undefined || cursor.peek()?.tokens[0].joined === true;
  const id = isId ? cursor.cardinal() : undefined;
  if (id !== undefined) return named(cursor, purchase, id);

  // «Крейсер-2» is no surer than «крейсер 2».
  if (cursor.isAhead(1, 'number') && [0, 1].every((ahead) => cursor.peek(ahead)?.tokens[0].joined))
    cursor.take('-');
  const count = cursor.attempt(
    () => cursor.skip(':', '-', 'multiply').length > 0 && !countsNext(cursor) && cursor.cardinal(),
  );
  if (count !== undefined) return { ...purchase, count };
  const number = countsNext(cursor) ? undefined : cursor.cardinal();
  if (number === undefined) return purchase;
  if (isPlural(purchase.word)) return { ...purchase, count: number };
  if (!cursor.setUp) fail('wars-order-count-or-id', { word: spell(purchase.word.tokens), number });
  // «Крейсер 2» is the second cruiser if it has one cell or follows «крейсер 1», and otherwise two cruisers.
  const hasOneCell = cursor.foresee(() => {
    cursor.skip(':', '-', 'to', 'at', 'into');
    const first = cursor.take('cell');
    cursor.skip(',', 'and');
    return first && !cursor.is('cell');
  });
  const follows = cursor.setting.named.has(shipId(purchase.class, number - 1));
  return hasOneCell || follows || number === 1
    ? named(cursor, purchase, number, number > 1)
    : { ...purchase, count: number };
}

/** "station 2 cruisers" has its counts first; "stations 1 cruisers 2" ends on one, so it has them last. */
function countsNext(cursor: Cursor): boolean {
  let ahead = 0;
  while (cursor.isAhead(ahead, 'number') && cursor.isAhead(ahead + 1, 'class', ...supplies)) ahead += 2;
  return ahead > 0 && !cursor.isAhead(ahead, 'number');
}

function readClass(cursor: Cursor): Purchase | undefined {
  const word = cursor.take('class');
  const shipClass = word?.classes?.[0];
  return word && shipClass && { word, class: shipClass };
}

function named(cursor: Cursor, purchase: Purchase, number: number, isCertain = true): Purchase {
  const id = shipId(purchase.class, number);
  cursor.setting.named.add(id);
  return isCertain ? { ...purchase, id } : { ...purchase, count: 1 };
}
