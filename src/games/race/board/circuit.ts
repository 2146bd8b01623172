import { minBy } from 'es-toolkit/array';
import { range, sumBy } from 'es-toolkit/math';
import { origin, type Point } from '../../../picture/pen.js';
import type { Options } from '../rules/options.js';
import { shortcutCells, type Sector, type Spot } from '../rules/track.js';
import { pointAt, straightOn, type Layout } from './layout/course.js';
import {
  advance,
  around,
  between,
  boxAround,
  clearance,
  distance,
  heading,
  middleOf,
  turnAt,
  wrap,
  type Box,
} from './layout/geometry.js';
import { layOut } from './layout/layout.js';

/** The options that decide what a track looks like. */
export type MapOptions = Pick<Options, 'mode' | 'sectors' | 'track'>;

interface Sign extends Point {
  readonly cell: number;
  readonly sector: Sector;
}

/** A layout in a picture's pixels, with what stands beside the road. */
export interface Circuit extends Layout {
  readonly ground: Box;
  /** The road's width. */
  readonly unit: number;
  /** The size of cars and signs, which stay large enough to read when the cells cannot. */
  readonly tokenSize: number;
  readonly signs: readonly Sign[];
  readonly shortcuts: readonly (readonly Point[])[];
  readonly garage?: Point;
}

const largestUnit = 92;
const smallestToken = 50;
const tallestGround = 1100;
const verge = { units: 0.85, pixels: 12 };

/** Fits a track to the given width, and takes the height that it needs. */
export function circuitOf(options: MapOptions, frame: Omit<Box, 'height'>): Circuit {
  const layout = layOut(options.track, options.mode);
  const taken = [...layout.sites, ...layout.runOffs];
  const unitFor = ({ width, height }: Box): number =>
    Math.min(largestUnit, (frame.width - 2 * verge.pixels) / width, tallestGround / height);
  const token = Math.max(1, smallestToken / unitFor(boxAround(taken, verge.units)));
  const sectors = range(0, layout.length).flatMap((cell) => {
    const sector = options.track.sectors[cell];
    return sector && options.sectors.includes(sector) ? [{ cell, sector }] : [];
  });
  const shortcuts = sectors
    .filter(({ sector }) => sector === 'shortcut')
    .map(({ cell }) => shortcutFrom(layout, cell, 1));
  const signs = sectors.map((sign) => ({ ...roadside(layout, sign.cell, shortcuts.flat(), token), ...sign }));
  const garage = options.mode === 'simulator' ? paddock(layout, taken, token) : undefined;
  const garageWalls = garage
    ? [-0.6, 0.6].map((side) => ({ x: garage.x + side * token, y: garage.y + (side * token) / 2 }))
    : [];

  const box = boxAround([...taken, ...signs, ...shortcuts.flat(), ...garageWalls], verge.units * token);
  const unit = unitFor(box);
  const ground = { ...frame, height: Math.round(box.height * unit) + 2 * verge.pixels };
  const project = <Place extends Point>(place: Place): Place => ({
    ...place,
    x: ground.left + ground.width / 2 + (place.x - box.left - box.width / 2) * unit,
    y: ground.top + ground.height / 2 + (place.y - box.top - box.height / 2) * unit,
  });
  return {
    ...layout,
    main: layout.main.map(project),
    sites: layout.sites.map(project),
    runOffs: layout.runOffs.map(project),
    ground,
    unit,
    tokenSize: Math.max(unit, smallestToken),
    signs: signs.map(project),
    shortcuts: shortcuts.map((path) => path.map(project)),
    ...(garage && { garage: project(garage) }),
  };
}

/** The way that a car on this spot points. */
export function facingAt(layout: Layout, { at, lane }: Spot): number {
  const cell = wrap(at, layout.length);
  const corner = layout.corners.find((candidate) => candidate.at === cell);
  if (corner) return straightOn(layout.main, corner);
  if (lane === 0) return heading(around(layout.main, cell - 1), around(layout.main, cell + 1));
  if (layout.corners.length > 0)
    return heading(pointAt(layout, cell - 1, lane + 1), pointAt(layout, cell, lane));
  const onBranch = (near: number): Point =>
    layout.sites.find((site) => site.cell === near && site.lane === 1) ?? around(layout.main, near);
  return heading(onBranch(cell - 1), onBranch(cell + 1));
}

/** A sign stands on the side of its cell with more room or, with room on both, nearer the picture's middle. */
function roadside(layout: Layout, cell: number, paths: readonly Point[], token: number): Point {
  const here = around(layout.main, cell);
  const others = [...layout.sites.filter((site) => site.cell !== cell || site.lane > 0), ...paths];
  const along = facingAt(layout, { at: cell, lane: 0 });
  const beside = (side: number): Point => advance(here, along + (side * Math.PI) / 2, 0.5 + 0.38 * token);
  return minBy(
    [beside(1), beside(-1)],
    (point) =>
      distance(point, middleOf(boxAround(layout.main))) / 100 -
      Math.min(0.95 * token, clearance(point, others)),
  );
}

/** The garage stands on the open ground nearest the start line, inside the circuit's outline if it can. */
function paddock(layout: Layout, taken: readonly Point[], token: number): Point {
  const start = around(layout.main, 0);
  const { left, top, width, height } = boxAround(taken, -0.4);
  const overhang = ({ x, y }: Point): number =>
    Math.max(0, left - x, x - left - width, top - y, y - top - height);
  const plots = range(4, 20).flatMap((ring) =>
    range(0, 16).map((ray) => advance(start, (ray * Math.PI) / 8, ring * 0.45 * token)),
  );
  const near = taken.filter((point) => distance(point, start) < 11 * token);
  const costOf = (plot: Point): number =>
    distance(plot, start) + 4 * overhang(plot) + 40 * Math.max(0, 0.6 + 1.4 * token - clearance(plot, near));
  return minBy(plots, costOf) ?? start;
}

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
