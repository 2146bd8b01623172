import type { Outcome } from '../../../engine/outcome.js';
import { untilFault } from '../../../records/fault.js';
import { isMapping, type Field } from '../../../records/schema.js';
import {
  sectorKinds,
  shapeSchema,
  shortcutCells,
  type Branch,
  type Corner,
  type Shape,
  type Track,
} from '../rules/track.js';
import { entriesOf, fieldsOf, itemsOf, name, oneOf, reject, root, spelling, whole } from './schema.js';

const trackKeys = ['name', 'length', 'sectors', 'branches', 'corners', 'shape'] as const;

export function readTrack(written: unknown): Outcome<Track> {
  return untilFault(() => trackIn(root(written)));
}

export function trackIn(field: Field): Track {
  if (!isMapping(field.value)) reject(field, 'race-not-a-track');
  const fields = fieldsOf(field, trackKeys);
  const title = fields.optional('name', name(40));
  const length = fields.required('length', whole(24, 200));
  const sectors = fields.optional('sectors', (inner) => sectorsIn(inner, length)) ?? {};
  const branches = fields.optional('branches', (inner) => branchesIn(inner, length)) ?? [];
  const corners = fields.optional('corners', (inner) => cornersIn(inner, length)) ?? [];
  const shape = fields.optional('shape', (inner) => shapeIn(inner, length));
  return { ...(title && { name: title }), length, sectors, branches, corners, ...(shape && { shape }) };
}

function cellIn(field: Field, length: number): number {
  const cell = spelling(field);
  const exists = /^\d+$/.test(cell) && Number(cell) < length;
  return exists ? Number(cell) : reject(field, 'race-no-such-cell', { cell, last: length - 1 });
}

function sectorsIn(field: Field, length: number): Track['sectors'] {
  const sectors: Record<number, Track['sectors'][number]> = {};
  const entries = entriesOf(field).map(
    ([key, inner]) => [cellIn({ ...inner, value: key }, length), inner] as const,
  );
  for (const [cell, inner] of entries) {
    if (sectors[cell]) reject(inner, 'record-repeated-key', { key: cell });
    sectors[cell] = oneOf(sectorKinds)(inner);
  }
  for (const [cell, inner] of entries) {
    if (isOnRing(sectors, length, cell)) reject(inner, 'race-shortcut-ring', { cell });
  }
  return sectors;
}

function isOnRing(sectors: Track['sectors'], length: number, start: number): boolean {
  let cell = start;
  while (sectors[cell] === 'shortcut') {
    cell = (cell + shortcutCells) % length;
    if (cell === start) return true;
  }
  return false;
}

function branchesIn(field: Field, length: number): Branch[] {
  const branches: Branch[] = [];
  for (const item of itemsOf(field)) {
    const fields = fieldsOf(item, ['from', 'to']);
    const from = fields.required('from', (inner) => cellIn(inner, length));
    const to = fields.required('to', (inner) => cellIn(inner, length));
    if (to < from) reject(item, 'race-branch-spans-line', { from, to });
    if (to < from + 2) reject(item, 'race-branch-too-short', { from, to, least: from + 2 });
    const other = branches.find((earlier) => earlier.from < to && from < earlier.to);
    if (other) reject(item, 'race-branches-overlap', { from, other: other.from });
    branches.push({ from, to });
  }
  return branches.sort((a, b) => a.from - b.from);
}

function cornersIn(field: Field, length: number): Corner[] {
  const corners: Corner[] = [];
  for (const item of itemsOf(field)) {
    const fields = fieldsOf(item, ['at', 'arrows']);
    const at = fields.required('at', (inner) => cellIn(inner, length));
    const arrows = fields.required('arrows', whole(2, 6));
    if (at + arrows > length) reject(item, 'race-corner-spans-line', { at, arrows, last: length - 1 });
    const other = corners.find((earlier) => earlier.at < at + arrows && at < earlier.at + earlier.arrows);
    if (other) reject(item, 'race-corners-overlap', { at, other: other.at });
    corners.push({ at, arrows });
  }
  return corners.sort((a, b) => a.at - b.at);
}

function shapeIn(field: Field, length: number): Shape {
  const shape: Shape = {};
  for (const [key, inner] of entriesOf(field)) {
    const cell = cellIn({ ...inner, value: key }, length);
    shape[cell] =
      shapeSchema.valueType.safeParse(inner.value).data ?? reject(inner, 'race-bad-shape', { cell });
  }
  return shape;
}
