import { range, sumBy } from 'es-toolkit/math';
import { origin, type Point } from '../../../picture/pen.js';
import { shortcutCells, type Branch, type Corner } from '../rules/track.js';
import { pointAt, type Layout } from './layout/course.js';
import { advance, around, between, distance, heading, turnAt, wrap } from './layout/geometry.js';

const samplesPerCell = 6;

/** The middle of the main road between two distances, which need not be whole. */
export function roadBetween(layout: Layout, from: number, to: number): Point[] {
  return sampled(from, to, (at) => roadAt(layout, at));
}

export function roadAt({ main, corners, length }: Layout, at: number): Point {
  const cell = Math.floor(at);
  const [here, next] = [around(main, cell), around(main, cell + 1)];
  const touchesCorner = corners.some((corner) => wrap(corner.at - cell, length) <= 1);
  if (touchesCorner) return between(here, next, at - cell);
  return spline([around(main, cell - 1), here, next, around(main, cell + 2)], at - cell);
}

export function roadHeading(layout: Layout, at: number): number {
  return heading(roadAt(layout, at - 0.05), roadAt(layout, at + 0.05));
}

/** A branch's cells, with the two of the main line that it joins. */
export function branchCells({ main, sites }: Layout, { from, to }: Branch): Point[] {
  const beside = sites.filter(({ cell, lane }) => lane === 1 && from < cell && cell < to);
  return [around(main, from), ...beside, around(main, to)];
}

/** The cells from a corner's arrow in the given lane back to the main line. */
export function lineFromArrow(layout: Layout, { at }: Corner, lane: number): Point[] {
  return range(0, lane + 1).map((step) => pointAt(layout, at + step, lane - step));
}

/** A smooth line through every point. */
export function curveThrough(points: readonly Point[]): Point[] {
  return sampled(0, points.length - 1, (at) => curveAt(points, at));
}

export function curveAt(points: readonly Point[], at: number): Point {
  const index = Math.floor(at);
  const near = (offset: number): Point =>
    points[Math.max(0, Math.min(points.length - 1, index + offset))] ?? origin;
  return spline([near(-1), near(0), near(1), near(2)], at - index);
}

/** A shortcut's path, on the inside of the bend. It leaves and rejoins the road at right angles, so that its ends stand out. */
export function shortcutFrom(layout: Layout, cell: number, unit: number): Point[] {
  const end = cell + shortcutCells;
  const side = Math.sign(sumBy(range(cell + 1, end), (passed) => turnAt(layout.main, passed))) || 1;
  const [from, to] = [roadAt(layout, cell), roadAt(layout, end)];
  const reach = Math.min(2.1 * unit, 0.45 * distance(from, to));
  const abreast = (at: number): Point =>
    advance(roadAt(layout, at), roadHeading(layout, at) + (side * Math.PI) / 2, reach);
  const handles = [from, abreast(cell), abreast(end), to];
  return sampled(0, 3, (at) => bezier(handles, at / 3));
}

function bezier(handles: readonly Point[], share: number): Point {
  const fewer = handles.slice(1).map((handle, index) => between(around(handles, index), handle, share));
  return fewer.length > 1 ? bezier(fewer, share) : around(fewer, 0);
}

function sampled(from: number, to: number, curve: (at: number) => Point): Point[] {
  const count = Math.max(1, Math.round((to - from) * samplesPerCell));
  return range(0, count + 1).map((step) => curve(from + ((to - from) * step) / count));
}

/** Catmull–Rom, from the second point to the third. */
function spline([before, from, to, after]: readonly [Point, Point, Point, Point], share: number): Point {
  const blend = (a: number, b: number, c: number, d: number): number =>
    b + (share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)))) / 2;
  return { x: blend(before.x, from.x, to.x, after.x), y: blend(before.y, from.y, to.y, after.y) };
}
