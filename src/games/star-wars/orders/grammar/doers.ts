import { readCount } from './counts.js';
import { fail, joiners, type Cursor } from './cursor.js';
import { readSubject, type Subject } from './ships.js';
import { directions, type Kind } from './terms.js';

// A doer is a ship that is named after its verb: "fire at H8 with ST1", «стреляю станцией по H8».
// It must be marked as one, since the CR1 of "attack CR1 at F6" is the enemy's.

// prettier-ignore
const withinAction: readonly Kind[] = [
  'cell', 'cells', 'area', 'number', 'multiply', 'times', 'each', 'full', 'all', 'missiles',
  'at', 'upon', 'to', 'into', 'from', 'via', 'and', ',', ':', '-', ...directions,
];

/** The search for a doer is made again at each target of a list, so it looks only this far ahead. */
const mostTermsInAction = 100;

/** How far ahead the doer is, if a move or a salvo begins here and has one. */
export function findDoer(cursor: Cursor): number | undefined {
  const isMove = cursor.is('move');
  const isSalvo = cursor.is('fire', 'upon', 'at') || (cursor.is('number') && cursor.isAhead(1, 'missiles'));
  if (!isMove && !isSalvo) return undefined;
  for (let ahead = 1; ahead <= mostTermsInAction; ahead++) {
    // A salvo comes from the ship that fires it, but a move "from the station" is another ship's.
    const isSource = isSalvo && cursor.isAhead(ahead, 'from');
    if (isSource ? namesShips(cursor, ahead + 1, false) : namesShips(cursor, ahead, true)) {
      const standsApart = cursor.isAhead(ahead - 1, ',', 'and', 'from');
      // «Хожу крейсером на E5» is read as "move CR1 to E5" is.
      return standsApart || (isMove && ahead === 1) ? undefined : ahead;
    }
    if (!cursor.isAhead(ahead, ...withinAction)) return undefined;
  }
  return undefined;
}

/** Takes the doer out of its action, which can then be read as if the doer had come first. */
export function readDoer(cursor: Cursor): Subject | undefined {
  const ahead = findDoer(cursor);
  if (ahead === undefined) return undefined;
  const followsVerb = cursor.is('fire') && ahead === 1;
  return cursor.extract(ahead, () => {
    cursor.take('from');
    const subject = readSubject(cursor);
    return followsVerb || cursor.foresee(() => endsAction(cursor, subject))
      ? subject
      : fail('wars-order-begin-with-ship');
  });
}

/** The C6 of "with CR2, C6" may be a target or a move, and the FT1 of "with CR2, FT1 D4" may fire or not. */
function endsAction(cursor: Cursor, doer: Subject | undefined): boolean {
  readCount(cursor);
  const isSeparated = cursor.skip(...joiners).length > 0;
  return !cursor.peek() || (isSeparated && doer?.ships.length === 1 && !cursor.is('cell'));
}

function namesShips(cursor: Cursor, ahead: number, asMeans: boolean): boolean {
  const [first, second] = [cursor.peek(ahead), cursor.peek(ahead + 1)];
  const isOrdinal = first?.numeral?.form === 'ordinal';
  const noun = isOrdinal || cursor.isAhead(ahead, 'all', 'others') ? second : first;
  const isMeans = first?.isMeans === true || (isOrdinal && noun?.isMeans === true);
  return noun?.kind === 'class' && isMeans === asMeans;
}
