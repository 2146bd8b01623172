// Orders that say what is wanted, and leave the cells to be worked out.
import type { Instruction } from '../instruction.js';
import { readCourse } from './courses.js';
import type { Cursor } from './cursor.js';
import { readGunnery } from './gunnery.js';
import type { Subject } from './ships.js';
import { readWholeTurn } from './whole-turn.js';

/** Any intent, for the ships just named. */
export function readIntent(cursor: Cursor, subject: Subject): Instruction[] | undefined {
  return (
    readWholeTurn(cursor, subject) ??
    cursor.attempt(() => readCourse(cursor, subject)) ??
    cursor.attempt(() => readGunnery(cursor, subject))
  );
}
