import { range } from 'es-toolkit/math';
import { LRUCache } from 'lru-cache';
import { accept, refuse, type Outcome, type Refusal } from '../../../../engine/outcome.js';
import type { Point } from '../../../../picture/pen.js';
import type { Mode } from '../../rules/options.js';
import type { Shape, Track } from '../../rules/track.js';
import { courseOf, mainLine, overlapOf, stepsOf, withLanes, type Course, type Layout } from './course.js';
import { around, between, cross, degree, turnAt, wrap } from './geometry.js';

/** In degrees. Outside these, a corner's lanes would lie on the road before it or after it. */
export const cornerBend = { least: 60, most: 120 };
const fewestDots = 3;
const greatestStretch = 2;
const path = ['shape'];

// One command checks a lobby's tracks several times, and every pair of cells is compared.
const checks = new LRUCache<string, Outcome<Track>, Track>({
  max: 32,
  memoMethod: (_key, _stale, { context: track }) => {
    const { shape, corners } = track;
    // The course of `lanes` holds that of `simple`, and the simulator's differs from it only by its corners.
    const modes: Mode[] = corners.length > 0 ? ['lanes', 'simulator'] : ['lanes'];
    const outcomes = shape ? modes.map((mode) => followShape(shape, courseOf(track, mode))) : [];
    return outcomes.find((outcome) => !outcome.ok) ?? accept(track);
  },
});

/** Refuses a track whose shape cannot be drawn in every mode. */
export function checkShape(track: Track): Outcome<Track> {
  return checks.memo(JSON.stringify(track), { context: track });
}

export function followShape(shape: Shape, course: Course): Outcome<Layout> {
  if (Object.keys(shape).length < fewestDots)
    return refuse('race-board-shape-few', { least: fewestDots }, path);
  const sketch = joinDots(shape, course.length);
  return unevenness(sketch) ?? checkLayout(withLanes(mainLine(sketch, course), course));
}

/** Every cell of a shape, on straight lines from each cell that it names to the next. */
function joinDots(shape: Shape, length: number): Point[] {
  const dots = Object.entries(shape).map(([cell, [x, y]]) => ({ cell: Number(cell), x, y }));
  const line = dots.flatMap((dot, index) => {
    const next = dots[(index + 1) % dots.length] ?? dot;
    const cells = wrap(next.cell - dot.cell, length);
    return range(0, cells).map((step) => between(dot, next, step / cells));
  });
  return range(0, length).map((cell) => around(line, cell - (dots[0]?.cell ?? 0)));
}

export function checkLayout(layout: Layout): Outcome<Layout> {
  return wrongBend(layout) ?? crossing(layout) ?? overlap(layout) ?? accept(layout);
}

function unevenness(sketch: readonly Point[]): Refusal | undefined {
  const steps = stepsOf(sketch);
  const [shortest, longest] = [Math.min(...steps), Math.max(...steps)];
  const [crowded, sparse] = [steps.indexOf(shortest), steps.indexOf(longest)];
  if (shortest === 0) return refuse('race-board-shape-still', { cell: crowded }, path);
  if (longest > shortest * greatestStretch)
    return refuse('race-board-shape-uneven', { crowded, sparse }, path);
  return undefined;
}

function wrongBend({ main, corners }: Layout): Refusal | undefined {
  for (const { at } of corners) {
    const degrees = Math.round(Math.abs(turnAt(main, at)) / degree);
    if (degrees >= cornerBend.least && degrees <= cornerBend.most) continue;
    return refuse('race-board-shape-bend', { cell: at, degrees, ...cornerBend }, path);
  }
  return undefined;
}

function crossing({ main, length }: Layout): Refusal | undefined {
  // Each step is drawn out a little, so that a crossing is found even where it falls exactly on a cell.
  const steps = range(0, length).map((cell) => {
    const [from, to] = [around(main, cell), around(main, cell + 1)];
    return { from, to: { x: to.x + (to.x - from.x) / 100, y: to.y + (to.y - from.y) / 100 } };
  });
  for (const [cell, step] of steps.entries()) {
    const other = steps.findIndex(
      (next, index) => index > cell + 1 && cross(step, next) && wrap(index + 1, length) !== cell,
    );
    if (other >= 0) return refuse('race-board-shape-crossing', { cell, other }, path);
  }
  return undefined;
}

function overlap({ sites, runOffs, length }: Layout): Refusal | undefined {
  // The ground where cars go off needs room too.
  const pair = overlapOf([...sites, ...runOffs], [], length);
  if (!pair) return undefined;
  const key = pair[1].lane === 0 ? 'race-board-shape-overlap' : 'race-board-shape-no-room';
  return refuse(key, { cell: pair[1].cell, other: pair[0].cell }, path);
}
