import { phrase } from '../../../../language/phrase.js';
import { shipParts, type Instruction, type ShipPart } from '../instruction.js';
import type { Cursor } from './cursor.js';
import { readSubject, type Subject } from './ships.js';

/** "cancel CR1", "CR1 cancel", "cancel CR1 fire", «отмена ремонта КС1», "cancel builds", "cancel all". */
export function readCancel(cursor: Cursor, current: Subject | undefined): Instruction[] | undefined {
  if (!cursor.take('cancel')) return undefined;
  cursor.skip(':', '-', 'upon');
  const isEverything = cursor.is('all') && !cursor.isAhead(1, 'class', 'others');
  if (isEverything) cursor.skip('all');
  if (cursor.take('build')) return [{ kind: 'cancel-builds' }];

  const early = readPart(cursor);
  if (early) cursor.take('upon', 'at');
  const ships = isEverything
    ? (current?.ships ?? cursor.fleet.ships)
    : (readSubject(cursor) ?? current ?? cursor.stuck(phrase('wars-order-cancel-what'))).ships;
  const part = early ?? cursor.attempt(() => readLatePart(cursor));
  const parts = part ? [part] : shipParts;
  const cancels = ships.map((ship): Instruction => ({ kind: 'cancel', ship: ship.id, parts }));
  return isEverything && !part && !current ? [...cancels, { kind: 'cancel-builds' }] : cancels;
}

function readLatePart(cursor: Cursor): ShipPart | false | undefined {
  const part = readPart(cursor);
  return cursor.atPause() && part;
}

function readPart(cursor: Cursor): ShipPart | undefined {
  return cursor.take('missiles') ? 'fire' : shipParts.find((part) => cursor.take(part));
}
