import { minBy } from 'es-toolkit/array';
import { clamp, range, sum, sumBy } from 'es-toolkit/math';
import { LRUCache } from 'lru-cache';
import { seededRandom, type Random } from '../../../../engine/dice.js';
import { origin, type Point } from '../../../../picture/pen.js';
import type { Mode } from '../../rules/options.js';
import type { Track } from '../../rules/track.js';
import { courseOf, mainLine, withLanes, type Course, type Layout } from './course.js';
import { checkLayout, cornerBend, followShape } from './faults.js';
import { advance, around, boxAround, degree, rotated, turnAt, wrap } from './geometry.js';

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

/** The heading that a circuit should have at a distance from the line. It gains a full turn each lap. */
type Outline = (at: number) => number;

/** The turn made at one cell, and how readily it changes so that the circuit closes. */
interface Bend {
  readonly turn: number;
  readonly least: number;
  readonly most: number;
  readonly give: number;
}

const fullTurn = 2 * Math.PI;
const gentle: Bend = { turn: 0, least: -40 * degree, most: 40 * degree, give: 0.1 };
/** Degrees kept clear of a corner's limits, since closing the last of the gap moves every bend a little. */
const leeway = 3;
const closingPasses = 6;

/** One try at a closed main line that bends at the corners. With `daring` near 1 it may well cross itself. */
function sketch(course: Course, random: Random, daring: number): Point[] {
  const outline = outlineOf(course.length, random, daring);
  const bends = range(0, closingPasses).reduce(closer, follow(outline, course, random));
  const line = walk(bends);
  const miss = around(line, -1);
  return line.slice(0, -1).map(({ x, y }, cell) => ({
    x: x - (miss.x * cell) / course.length,
    y: y - (miss.y * cell) / course.length,
  }));
}

/** A comb with wavy sides, which packs a long track into a small picture. One tooth is a plain loop. */
function outlineOf(length: number, random: Random, daring: number): Outline {
  const pitch = Math.min(length / 5, (4 + random.fraction() * 5) / daring);
  const teeth = random.roll(Math.ceil(daring * Math.sqrt(length / 14)));
  const depth = Math.max(2, (length - (4 * teeth - 2) * pitch - 2 * pitch) / (2 * teeth));
  const notch = [
    [depth, -1],
    [pitch, -1],
    [depth, 1],
    [pitch, 1],
  ] as const;
  const sides = [
    [(2 * teeth - 1) * pitch, 1],
    [depth + pitch, 1],
    [pitch, 1],
    ...range(1, teeth).flatMap(() => notch),
    [depth + pitch, 1],
  ] as const;
  const perimeter = sumBy(sides, ([side]) => side);
  const start = random.fraction() * length;
  const [waves, swing] = [1 + random.roll(Math.round(length / 12)), random.fraction() * daring * 0.8];

  return (at) => {
    const laps = (start + at) / length;
    let left = (laps % 1) * perimeter;
    const passed = sides.filter(([side]) => (left -= side) >= 0);
    const quarters = 4 * Math.floor(laps) + sumBy(passed, ([, turn]) => turn);
    return (quarters * fullTurn) / 4 + swing * Math.sin((fullTurn * waves * at) / length);
  };
}

/** Steers after the outline: sharply at a corner, not at all just after one, and gently elsewhere. */
function follow(outline: Outline, { length, corners }: Course, random: Random): Bend[] {
  const eagerness = corners.length > 0 ? random.pick([0, 0.1, 0.5, 1]) : 1;
  const sharpest = random.pick([80, 100, cornerBend.most - leeway]);
  const sharp = { least: (cornerBend.least + leeway) * degree, most: sharpest * degree };
  let facing = outline(0);
  return range(0, length).map((cell) => {
    const bend = bendAt(cell);
    facing += bend.turn;
    return bend;
  });

  function bendAt(cell: number): Bend {
    const corner = corners.find(({ at, arrows }) => at <= cell && cell < at + arrows - 1);
    if (!corner) return turned(gentle, (outline(cell + 1) - facing) * eagerness);
    if (corner.at !== cell) return { turn: 0, least: 0, most: 0, give: 0 };
    const next = corners[(corners.indexOf(corner) + 1) % corners.length] ?? corner;
    const reach = eagerness < 0.5 ? Math.min(12, wrap(next.at - cell - 1, length) + 1) : corner.arrows;
    const wanted = outline(cell + reach / 2) - facing + random.fraction() - 0.5;
    const limits = wanted > 0 ? sharp : { least: -sharp.most, most: -sharp.least };
    return turned({ turn: 0, ...limits, give: 1 }, wanted);
  }
}

function turned({ turn, least, most, give }: Bend, by: number): Bend {
  return { turn: clamp(turn + by, least, most), least, most, give };
}

/** Every cell, and then where the last step ends. */
function walk(bends: readonly Bend[]): Point[] {
  let [here, facing] = [origin, 0];
  return [origin, ...bends.map(({ turn }) => (here = advance(here, (facing += turn), 1)))];
}

/**
 * A step of Newton's method: the least change to the bends that makes them add up to one full turn and
 * brings the end of the line to its start. Turning at a cell swings the end about that cell.
 */
function closer(bends: readonly Bend[]): Bend[] {
  const line = walk(bends);
  const miss = around(line, -1);
  const mean = (value: (cell: number) => number): number =>
    sum(bends.map(({ give }, cell) => give * value(cell))) / totalGive;
  const totalGive = sumBy(bends, ({ give }) => give);
  const lacking = fullTurn - sumBy(bends, ({ turn }) => turn);

  const centre = { x: mean((cell) => around(line, cell).x), y: mean((cell) => around(line, cell).y) };
  const swingX = (cell: number): number => around(line, cell).y - centre.y;
  const swingY = (cell: number): number => centre.x - around(line, cell).x;
  const needX = -miss.x - lacking * (centre.y - miss.y);
  const needY = -miss.y - lacking * (miss.x - centre.x);

  const xx = mean((cell) => swingX(cell) ** 2);
  const xy = mean((cell) => swingX(cell) * swingY(cell));
  const yy = mean((cell) => swingY(cell) ** 2);
  const determinant = xx * yy - xy ** 2 || 1;
  const [byX, byY] = [(needX * yy - needY * xy) / determinant, (needY * xx - needX * xy) / determinant];
  return bends.map((bend, cell) =>
    turned(bend, (bend.give / totalGive) * (lacking + byX * swingX(cell) + byY * swingY(cell))),
  );
}
