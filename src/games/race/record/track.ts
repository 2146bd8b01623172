import { z } from 'zod';
import { accept, refuse, type Outcome } from '../../../engine/outcome.js';
import { halt, orHalt, untilFault, type Path } from '../../../records/fault.js';
import { entries, inAnyCase, isMapping, readBy, readWith, reject, section } from '../../../records/schema.js';
import {
  sectorKinds,
  shortcutCells,
  type Branch,
  type Corner,
  type Sector,
  type Shape,
  type Track,
} from '../rules/track.js';
import { name, notOneOf, spelling, text, whole, wording } from './schema.js';

/** The built-in tracks as their files have them, by name. */
export type Tracks = ReadonlyMap<string, unknown>;

// What is said of a cell is checked afterwards, once the length is known.
const writtenTrack = section({
  name: name(40).optional(),
  length: whole(24, 200),
  sectors: entries(text).optional(),
  branches: z.array(section({ from: text, to: text })).default([]),
  corners: z.array(section({ at: text, arrows: whole(2, 6) })).default([]),
  shape: entries(z.unknown()).optional(),
});
type WrittenTrack = z.output<typeof writtenTrack>;

const coordinate = z.number().min(-1000).max(1000);
const place = z.tuple([coordinate, coordinate]);

export function readTrack(written: unknown): Outcome<Track> {
  if (!isMapping(written)) return refuse('race-not-a-track', undefined, []);
  return untilFault(() => {
    const track = orHalt(readWith(writtenTrack, written, wording));
    return {
      ...(track.name && { name: track.name }),
      length: track.length,
      sectors: sectorsOf(track),
      branches: branchesOf(track),
      corners: cornersOf(track),
      ...(track.shape && { shape: shapeOf(track) }),
    };
  });
}

export function builtInTrack(tracks: Tracks, name: string): Track {
  return { ...orHalt(readTrack(tracks.get(name))), name };
}

/** A built-in track by its name, or one that is written out and passes `check`. */
export function chosenTrack(
  tracks: Tracks,
  check: (track: Track) => Outcome<Track> = accept,
): z.ZodType<Track> {
  const names = [...tracks.keys()];
  const choice = readBy(
    (written) => (isMapping(written) ? written : inAnyCase(spelling(written), names)),
    notOneOf(names),
  );
  return choice.transform((chosen, context) => {
    const track = untilFault(() =>
      typeof chosen === 'string' ? builtInTrack(tracks, chosen) : orHalt(check(orHalt(readTrack(chosen)))),
    );
    return track.ok ? track.value : reject(context, track.reason, track.path);
  });
}

function cellAt(path: Path, written: string, length: number): number {
  const cell = written.trim();
  const exists = /^\d+$/.test(cell) && Number(cell) < length;
  return exists ? Number(cell) : halt(refuse('race-no-such-cell', { cell, last: length - 1 }, path));
}

function sectorsOf({ sectors: written, length }: WrittenTrack): Track['sectors'] {
  const listed = [...(written ?? [])].map(([key, kind]) => {
    const path = ['sectors', key];
    return { path, key, kind, cell: cellAt(path, key, length) };
  });
  const sectors: Record<number, Sector> = {};
  for (const { path, key, kind, cell } of listed) {
    if (sectors[cell]) halt(refuse('record-repeated-key', { key: cell }, path));
    sectors[cell] =
      inAnyCase(kind, sectorKinds) ??
      halt({ ok: false, reason: notOneOf(sectorKinds)({ key, input: kind }), path });
  }
  const ring = listed.find(({ cell }) => isOnRing(sectors, length, cell));
  return ring ? halt(refuse('race-shortcut-ring', { cell: ring.cell }, ring.path)) : sectors;
}

function isOnRing(sectors: Track['sectors'], length: number, start: number): boolean {
  let cell = start;
  while (sectors[cell] === 'shortcut') {
    cell = (cell + shortcutCells) % length;
    if (cell === start) return true;
  }
  return false;
}

function branchesOf({ branches: written, length }: WrittenTrack): Branch[] {
  const branches: Branch[] = [];
  for (const [index, branch] of written.entries()) {
    const path = ['branches', index];
    const from = cellAt([...path, 'from'], branch.from, length);
    const to = cellAt([...path, 'to'], branch.to, length);
    if (to < from) halt(refuse('race-branch-spans-line', { from, to }, path));
    if (to < from + 2) halt(refuse('race-branch-too-short', { from, to, least: from + 2 }, path));
    const other = branches.find((earlier) => earlier.from < to && from < earlier.to);
    if (other) halt(refuse('race-branches-overlap', { from, other: other.from }, path));
    branches.push({ from, to });
  }
  return branches.sort((a, b) => a.from - b.from);
}

function cornersOf({ corners: written, length }: WrittenTrack): Corner[] {
  const corners: Corner[] = [];
  for (const [index, { at: cell, arrows }] of written.entries()) {
    const path = ['corners', index];
    const at = cellAt([...path, 'at'], cell, length);
    if (at + arrows > length) halt(refuse('race-corner-spans-line', { at, arrows, last: length - 1 }, path));
    const other = corners.find((earlier) => earlier.at < at + arrows && at < earlier.at + earlier.arrows);
    if (other) halt(refuse('race-corners-overlap', { at, other: other.at }, path));
    corners.push({ at, arrows });
  }
  return corners.sort((a, b) => a.at - b.at);
}

function shapeOf({ shape, length }: WrittenTrack): Shape {
  return Object.fromEntries(
    [...(shape ?? [])].map(([key, written]) => {
      const path = ['shape', key];
      const cell = cellAt(path, key, length);
      return [cell, place.safeParse(written).data ?? halt(refuse('race-bad-shape', { cell }, path))];
    }),
  );
}
