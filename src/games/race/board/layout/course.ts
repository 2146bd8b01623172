// A track's cells as points on a plane, and its main line as a smooth loop.
import { range } from 'es-toolkit/math';
import { origin, type Point } from '../../../../picture/pen.js';
import type { Mode } from '../../rules/options.js';
import type { Corner, Shape, Track } from '../../rules/track.js';
import { around, between, distance, heading, spreadEvenly, wrap } from './geometry.js';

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

/** Every cell of a shape, on straight lines from each cell that it names to the next. */
export function joinDots(shape: Shape, length: number): Point[] {
  const dots = Object.entries(shape).map(([cell, [x, y]]) => ({ cell: Number(cell), x, y }));
  const line = dots.flatMap((dot, index) => {
    const next = dots[(index + 1) % dots.length] ?? dot;
    const cells = wrap(next.cell - dot.cell, length);
    return range(0, cells).map((step) => between(dot, next, step / cells));
  });
  return range(0, length).map((cell) => around(line, cell - (dots[0]?.cell ?? 0)));
}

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
