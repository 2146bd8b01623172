import { range, sum } from 'es-toolkit/math';
import { origin, type Point } from '../../../../picture/pen.js';

// As on a screen, `y` grows downwards, so a positive angle is a turn to the right.

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const degree = Math.PI / 180;

export function wrap(index: number, length: number): number {
  return ((index % length) + length) % length;
}

/** A point of a closed loop, by an index that may run off either end. */
export function around(loop: readonly Point[], index: number): Point {
  return loop[wrap(index, loop.length)] ?? origin;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

/** The distance to the nearest of `taken`. */
export function clearance(point: Point, taken: readonly Point[]): number {
  return taken.reduce((least, other) => Math.min(least, distance(point, other)), Infinity);
}

export function heading(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function advance(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function rotated(point: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: point.x * cos - point.y * sin, y: point.x * sin + point.y * cos };
}

/** The angle through which a loop turns at one of its points. */
export function turnAt(loop: readonly Point[], index: number): number {
  const here = around(loop, index);
  const change = heading(here, around(loop, index + 1)) - heading(around(loop, index - 1), here);
  return wrap(change + Math.PI, 2 * Math.PI) - Math.PI;
}

interface Segment {
  readonly from: Point;
  readonly to: Point;
}

export function cross(one: Segment, other: Segment): boolean {
  return straddles(one, other) && straddles(other, one);
}

/** The ends of one segment lie on opposite sides of the line through another. */
function straddles({ from, to }: Segment, line: Segment): boolean {
  return sideOf(from, line) * sideOf(to, line) < 0;
}

function sideOf({ x, y }: Point, { from, to }: Segment): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}

export function middleOf({ left, top, width, height }: Box): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

/** Boxes of one size all over `area`, `pitch` apart and clear of its edges. */
export function plotsIn(area: Box, size: Pick<Box, 'width' | 'height'>, pitch: number): Box[] {
  const along = (start: number, room: number): number[] =>
    range(1, Math.floor(room / pitch)).map((step) => start + step * pitch);
  const tops = along(area.top, area.height - size.height);
  return along(area.left, area.width - size.width).flatMap((left) =>
    tops.map((top) => ({ left, top, width: size.width, height: size.height })),
  );
}

/** 0 for a point inside the box. */
export function gapBetween({ left, top, width, height }: Box, { x, y }: Point): number {
  return distance(origin, {
    x: Math.max(0, left - x, x - left - width),
    y: Math.max(0, top - y, y - top - height),
  });
}

export function stepsAlong(line: readonly Point[]): number[] {
  return line.slice(1).map((point, index) => distance(around(line, index), point));
}

/** As many points as `line` has, with the same ends, at even distances along it. */
export function spreadEvenly(line: readonly Point[]): Point[] {
  const steps = stepsAlong(line);
  const even = sum(steps) / steps.length;
  let [step, passed] = [0, 0];
  return line.map((_, index) => {
    while (step < steps.length - 1 && passed + (steps[step] ?? 0) < index * even)
      passed += steps[step++] ?? 0;
    const length = steps[step] ?? 0;
    return between(around(line, step), around(line, step + 1), length && (index * even - passed) / length);
  });
}
