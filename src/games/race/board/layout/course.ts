// A track's cells as points on a plane, and its main line as a smooth loop.
import { range, sum } from 'es-toolkit/math';
import { origin, type Point } from '../../../../picture/pen.js';
import type { Mode } from '../../rules/options.js';
import type { Branch, Corner, Track } from '../../rules/track.js';
import { advance, around, between, distance, heading, spreadEvenly, turnAt, wrap } from './geometry.js';

/** The features of a track that take up room in one mode. */
export type Course = Pick<Track, 'length' | 'branches' | 'corners'>;

/** Where every cell lies. The unit is the shortest step along the main line, and the road's width. */
export interface Layout extends Course {
  /** By cell. */
  readonly main: readonly Point[];
  /** Every place that a car can be, the main line included. */
  readonly sites: readonly Site[];
  /** For each corner, the ground just past its last arrow. */
  readonly runOffs: readonly Site[];
}

export interface Site extends Point {
  readonly cell: number;
  readonly lane: number;
}

export function courseOf({ length, branches, corners }: Track, mode: Mode): Course {
  return { length, branches: mode === 'lanes' ? branches : [], corners: mode === 'simulator' ? corners : [] };
}

export function pointAt({ length, sites }: Layout, at: number, lane: number): Point {
  const cell = wrap(at, length);
  return sites.find((site) => site.cell === cell && site.lane === lane) ?? origin;
}

/** The direction in which cars enter a corner, and so the one in which its arrows and lanes run. */
export function straightOn(main: readonly Point[], { at }: Corner): number {
  return heading(around(main, at - 1), around(main, at));
}

const roundingPasses = 2;

export function stepsOf(loop: readonly Point[]): number[] {
  return loop.map((point, cell) => distance(point, around(loop, cell + 1)));
}

/** Rounds every bend of a sketch but the course's corners, and scales it so that its shortest step is 1. */
export function mainLine(sketch: readonly Point[], { length, corners }: Course): Point[] {
  const fixed = new Set(
    corners.flatMap(({ at, arrows }) => range(at - 1, at + arrows).map((cell) => wrap(cell, length))),
  );
  const rounded = range(0, roundingPasses).reduce((loop) => evenOut(round(loop, fixed), fixed), sketch);
  const unit = Math.min(...stepsOf(rounded));
  return rounded.map(({ x, y }) => ({ x: x / unit, y: y / unit }));
}

function round(loop: readonly Point[], fixed: ReadonlySet<number>): Point[] {
  return loop.map((point, cell) =>
    fixed.has(cell) ? point : between(point, between(around(loop, cell - 1), around(loop, cell + 1))),
  );
}

/** Spreads the cells out again, since rounding crowds those of a bend together. */
function evenOut(loop: readonly Point[], fixed: ReadonlySet<number>): Point[] {
  const [first = 0, ...others] = [...fixed].sort((a, b) => a - b);
  const line = [first, ...others].flatMap((from, index) => {
    const stretch = range(from, (others[index] ?? first + loop.length) + 1);
    return spreadEvenly(stretch.map((cell) => around(loop, cell))).slice(0, -1);
  });
  return loop.map((_, cell) => around(line, cell - first));
}

const branchOffset = 1.3;
const bow = 0.8;
const slightBend = 0.35;
const room = { betweenNeighbours: 0.92, betweenStretches: 1.2 };

/** Adds a course's corners and branches to its main line. */
export function withLanes(main: readonly Point[], course: Course): Layout {
  const sites = [
    ...main.map((point, cell) => siteAt(point, cell, 0)),
    ...course.corners.flatMap((corner) => cornerSites(main, corner)),
  ];
  const winding = sum(main.map((_, cell) => turnAt(main, cell)));
  for (const branch of course.branches) {
    const [preferred, other] = sidesOf(main, branch, winding);
    sites.push(...(overlapOf(preferred, sites, course.length) ? other : preferred));
  }
  return { ...course, main, sites, runOffs: course.corners.map((corner) => runOff(main, corner)) };
}

/** Every pair of sites is compared, which is several times slower if they are made by spreading a point. */
function siteAt({ x, y }: Point, cell: number, lane: number): Site {
  return { x, y, cell, lane };
}

/** Two places that are too near each other: one that was there before, and one of those `added`. */
export function overlapOf(
  added: readonly Site[],
  present: readonly Site[],
  length: number,
): [Site, Site] | undefined {
  const placed = [...present];
  for (const site of added) {
    const other = placed.find((candidate) => areTooNear(site, candidate, length));
    if (other) return [other, site];
    placed.push(site);
  }
  return undefined;
}

function areTooNear(a: Site, b: Site, length: number): boolean {
  const squared = (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
  if (squared >= room.betweenStretches ** 2) return false;
  const cellsApart = Math.min(wrap(a.cell - b.cell, length), wrap(b.cell - a.cell, length));
  return cellsApart > 2 || squared < room.betweenNeighbours ** 2;
}

/** A corner's arrows lead straight on, and from each a line bends back to the main line (rule R21). */
function cornerSites(main: readonly Point[], corner: Corner): Site[] {
  const { at, arrows } = corner;
  return range(at, at + arrows).flatMap((cell) =>
    range(1, at + arrows - cell).map((lane) => {
      const steps = cell - at;
      const wide = lane + (bow * lane * steps) / (lane + steps);
      return siteAt(advance(around(main, cell), straightOn(main, corner), wide), cell, lane);
    }),
  );
}

function runOff(main: readonly Point[], corner: Corner): Site {
  const { at, arrows } = corner;
  return siteAt(advance(around(main, at), straightOn(main, corner), arrows + 0.1), at, arrows);
}

/** A branch's cells on either side: first the outside of its bend or, with no bend, the infield, which `winding` points to. */
function sidesOf(main: readonly Point[], { from, to }: Branch, winding: number): [Site[], Site[]] {
  const cells = range(from + 1, to);
  const bend = sum(cells.map((cell) => turnAt(main, cell)));
  const side = Math.sign(Math.abs(bend) > slightBend ? -bend : winding);

  function sitesOn(sign: number): Site[] {
    const beside = cells.map((cell) => {
      const along = heading(around(main, cell - 1), around(main, cell + 1));
      return advance(around(main, cell), along + (sign * Math.PI) / 2, branchOffset);
    });
    return spreadEvenly(beside).map((point, index) => siteAt(point, from + 1 + index, 1));
  }
  return [sitesOn(side), sitesOn(-side)];
}
