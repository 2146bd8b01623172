import { minBy } from 'es-toolkit/array';
import { range, sum } from 'es-toolkit/math';
import { LRUCache } from 'lru-cache';
import { seededRandom } from '../../../../engine/dice.js';
import type { Point } from '../../../../picture/pen.js';
import type { Mode } from '../../rules/options.js';
import type { Track } from '../../rules/track.js';
import { courseOf, mainLine, type Course, type Layout } from './course.js';
import { checkLayout, followShape } from './faults.js';
import { boxAround, degree, rotated, turnAt } from './geometry.js';
import { withLanes } from './lanes.js';
import { sketch } from './sketch.js';

const cellsInBatch = 2400;
const layouts = new LRUCache<string, Layout, { course: Course; shape: Track['shape'] }>({
  max: 64,
  memoMethod: (_key, _stale, { context: { course, shape } }) => {
    const shaped = shape && followShape(shape, course);
    return shaped?.ok ? shaped.value : invent(course);
  },
});

/** Follows the track's shape if it has one that can be drawn. The same track always has the same layout. */
export function layOut(track: Track, mode: Mode): Layout {
  const context = { course: courseOf(track, mode), shape: track.shape };
  return layouts.memo(JSON.stringify(context), { context });
}

/**
 * Tries batches of random sketches, and takes the most compact that can be drawn. Each later batch is plainer
 * and has longer cells, so in the end there is room for any corners and branches.
 */
function invent(course: Course): Layout {
  const random = seededRandom(JSON.stringify(course));
  for (let batch = 0; ; batch++) {
    const stretch = 1 + Math.max(0, batch - 1) / 8;
    const candidates = range(0, Math.ceil(cellsInBatch / course.length))
      .map(() => upright(sketch(course, random, 1 / stretch ** 3)))
      .map((line) => ({ line, cost: extentOf(line) * (1 + wanderOf(line, course) / (2 * course.length)) }))
      .sort((a, b) => a.cost - b.cost);
    for (const { line } of candidates) {
      const main = mainLine(line, course).map(({ x, y }) => ({ x: x * stretch, y: y * stretch }));
      const checked = checkLayout(withLanes(main, course));
      if (checked.ok) return checked.value;
    }
  }
}

/** What decides how large the cells can be drawn. A picture is better wide than tall. */
function extentOf(line: readonly Point[]): number {
  const { width, height } = boxAround(line, 2);
  return Math.max(width, height * 1.15);
}

/** How much of the turning is done away from the corners. */
function wanderOf(line: readonly Point[], { corners }: Course): number {
  const bendAt = (cell: number): number => Math.abs(turnAt(line, cell));
  const inCorners = sum(corners.map(({ at }) => bendAt(at)));
  return inCorners && sum(line.map((_, cell) => bendAt(cell))) - inCorners;
}

function upright(line: readonly Point[]): Point[] {
  const sample = line.filter((_, cell) => cell % Math.ceil(line.length / 30) === 0);
  const angles = range(0, 12).map((step) => step * 15 * degree);
  const angle = minBy(angles, (turn) => extentOf(sample.map((point) => rotated(point, turn)))) ?? 0;
  return line.map((point) => rotated(point, angle));
}
