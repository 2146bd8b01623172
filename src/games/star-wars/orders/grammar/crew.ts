// Giving an intent to the ships that are to carry it out.
import { memoize } from 'es-toolkit/function';
import type { Ship } from '../../rules/ships.js';
import type { Crew, Instruction } from '../instruction.js';
import type { Course, Gunnery } from '../intents/intent.js';
import { countMentions, fail, type Cursor } from './cursor.js';
import { isGroup, type Subject } from './ships.js';

export function secretOf({ context }: Cursor): string {
  return context.occasion?.secret() ?? fail('wars-intent-no-seed');
}

export function crewOf(subject: Subject): Crew {
  const { ships } = subject;
  return isGroup(subject) ? { ships, isLoose: true, yieldsTo: 'fewer' } : { ships };
}

export function moving(cursor: Cursor, crew: Crew, courseOf: (ship: Ship) => Course): Instruction {
  countMentions(cursor.context, crew.ships.length);
  return { kind: 'move', ...crew, endOf: (ship) => ship.at, courseOf: memoize(courseOf) };
}

/** Each ship's is found at once, since finding it may refuse the line. */
export function firing(
  cursor: Cursor,
  crew: Crew,
  gunneryOf: (ship: Ship) => Gunnery | undefined,
): Instruction {
  countMentions(cursor.context, crew.ships.length);
  const all = new Map(crew.ships.map((ship) => [ship, gunneryOf(ship)]));
  return {
    kind: 'fire',
    ...crew,
    targetsOf: () => [],
    gunneryOf: (ship) => all.get(ship),
    adds: cursor.saysMore(),
  };
}
