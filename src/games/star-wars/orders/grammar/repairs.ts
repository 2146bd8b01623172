import { phrase } from '../../../../language/phrase.js';
import { checkRepair } from '../../rules/checking.js';
import { lostShields } from '../../rules/model.js';
import { idPhrase, type Ship } from '../../rules/ships.js';
import type { Instruction } from '../instruction.js';
import { fail, must, type Cursor } from './cursor.js';
import { isGroup, readShips, type Subject } from './ships.js';
import { directions } from './terms.js';

/** Units to add, or the shields before and after, as the echo has them: "5→7". */
type Units = number | 'full' | { readonly before: number; readonly after: number };

interface Job {
  readonly subject: Subject;
  readonly units: Units | undefined;
}

/** "repair CR1 2, ST1 1", «чиню кс на 2», "repair all", "CR1 +2 shields". With no number, up to full. */
export function readRepairs(cursor: Cursor, current: Subject | undefined): Instruction[] | undefined {
  const isBareUnits = current !== undefined && cursor.is('number') && cursor.isAhead(1, 'shields');
  if (!cursor.take('repair', 'shields') && !isBareUnits) return undefined;
  cursor.skip('shields', ':', '-');
  const early =
    cursor.isAhead(1, 'class') && cursor.peek()?.numeral?.form === 'ordinal' ? undefined : readUnits(cursor);
  const named = cursor.attempt(() => {
    cursor.take('to', 'at', 'near', 'upon');
    return !(current && cursor.is('cell', 'from') && early !== undefined) && readShips(cursor);
  });
  const subject = named ?? current ?? cursor.stuck(phrase('wars-order-repair-which'));
  const first = { subject, units: early ?? readUnits(cursor) };
  // In "CR1, 2 shields up" the number is all that makes it a repair.
  if (isBareUnits && early === undefined) cursor.stuck();
  const adds = cursor.saysMore();
  const jobs = [first, ...cursor.repeat(() => named && readFurtherJob(cursor))];
  // "CR1 and ST1 by 2" may be two units each, or all that CR1 lacks.
  if (new Set(jobs.map((job) => job.units === undefined)).size > 1) fail('wars-order-count-each-repair');
  return jobs.map((job) => repairOf(cursor, job, adds));
}

function readFurtherJob(cursor: Cursor): Job | false {
  cursor.skip(',', 'and');
  const subject = cursor.is('class', 'cell') && readShips(cursor);
  if (!subject) return false;
  const units = readUnits(cursor);
  return (cursor.atPause() || cursor.is('class')) && { subject, units };
}

function readUnits(cursor: Cursor): Units | undefined {
  return cursor.attempt(() => {
    cursor.skip('shields', ':', '-');
    const change = cursor.attempt(() => readChange(cursor));
    if (change) return change;
    const lead =
      cursor.is('and') && cursor.peek()?.tokens[0].text !== '+'
        ? undefined
        : cursor.take('to', 'at', 'upon', 'multiply', 'and');
    const units = cursor.take('full') ? 'full' : cursor.cardinal();
    // "Up to 4" names the level to reach, and «на 4» the units to add.
    if (typeof units === 'number' && ['to', 'до'].includes(lead?.tokens[0].text ?? '')) {
      fail('wars-order-repair-by-units');
    }
    cursor.take('shields');
    cursor.take('each');
    return !cursor.is('missiles', 'cells', ...directions) && units;
  });
}

function readChange(cursor: Cursor): Units | undefined {
  cursor.take('from');
  const before = cursor.cardinal();
  const after = cursor.take('to') && cursor.cardinal();
  return before === undefined || after === undefined || cursor.is('cells', ...directions)
    ? undefined
    : { before, after };
}

function repairOf(cursor: Cursor, { subject, units = 'full' }: Job, adds: boolean): Instruction {
  const { position, seat } = cursor.context;
  const room = (ship: Ship): number => lostShields(ship, position.options);
  const ships = isGroup(subject) ? subject.ships.filter((ship) => room(ship) > 0) : subject.ships;
  if (ships.length === 0) fail('wars-order-nothing-to-repair');
  const unitsOf = (ship: Ship): number => {
    if (typeof units !== 'object') return units === 'full' ? room(ship) : units;
    const { shields } = ship;
    if (units.before !== shields)
      fail('wars-order-wrong-shields', { ship: idPhrase(ship.id), shields, typed: units.before });
    return units.after - shields;
  };
  const wrong = ships.find((ship) => unitsOf(ship) < 1 || unitsOf(ship) > room(ship));
  if (wrong) must(checkRepair(position, seat, { ship: wrong.id, units: unitsOf(wrong) }));
  // A repair in full, or to a level, leaves no room for a saved one to be added to.
  return { kind: 'repair', ships, unitsOf, adds: adds && typeof units === 'number' };
}
