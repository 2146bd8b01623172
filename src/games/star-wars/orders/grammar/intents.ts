// Orders that say what is wanted, and leave the cells to be worked out.
import type { Instruction } from '../instruction.js';
import { readCourse } from './courses.js';
import { fail, type Cursor } from './cursor.js';
import { readGunnery } from './gunnery.js';
import type { Subject } from './ships.js';
import { readWholeTurn } from './whole-turn.js';

/** Any intent, for the ships just named. `isFirst` says that they have been told nothing yet. */
export function readIntent(cursor: Cursor, subject: Subject, isFirst: boolean): Instruction[] | undefined {
  const isCalledOff = cursor.isAhead(-1, 'cancel', 'wait');
  const whole = readWholeTurn(cursor, subject);
  // After "CR1 fire F6", it may be for that ship or for the fleet.
  if (whole && !isFirst) fail('wars-intent-whole-turn-apart');
  const intent =
    whole ??
    cursor.attempt(() => readCourse(cursor, subject)) ??
    cursor.attempt(() => readGunnery(cursor, subject));
  return intent && isCalledOff ? fail('wars-intent-called-off') : intent;
}
