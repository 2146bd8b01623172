import { maxBy, minBy } from 'es-toolkit/array';
import { range, sumBy } from 'es-toolkit/math';
import { LRUCache } from 'lru-cache';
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
  degree,
  distance,
  gapBetween,
  heading,
  middleOf,
  plotsIn,
  rotated,
  turnAt,
  wrap,
  type Box,
} from './layout/geometry.js';
import { layOut } from './layout/layout.js';
import { headerHeight, margin, pictureWidth, roundelRadius, tallestGround } from './sizes.js';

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
  readonly signs: readonly Sign[];
  readonly shortcuts: readonly (readonly Point[])[];
  readonly garage?: Box;
}

const largestUnit = 92;
/** What must be in the picture round the middle of a cell: its kerb, or a car that is wider than the road. */
const verge = { units: 0.62, least: 1.3 * roundelRadius };
const garageSize = { width: 170, height: 116 };

/** A track is turned only for cells that are smaller than this, and only if they grow by so much. */
const turning = { below: 56, gain: 1.04, angles: range(-90, 91, 5).map((angle) => angle * degree) };

// Every frame of a replay asks for the same one.
const circuits = new LRUCache<string, Circuit, MapOptions>({
  max: 16,
  memoMethod: (_key, _stale, { context }) => fitted(context),
});

/** Fits a track to the board's width, and takes the height that it needs. */
export function circuitOf({ mode, sectors, track }: MapOptions): Circuit {
  const context = { mode, sectors, track };
  return circuits.memo(JSON.stringify(context), { context });
}

function fitted(options: MapOptions): Circuit {
  const layout = turnedToFit(layOut(options.track, options.mode));
  const taken = [...layout.sites, ...layout.runOffs];
  const roughUnit = unitFor(boxAround(taken));
  const sectors = range(0, layout.length).flatMap((cell) => {
    const sector = options.track.sectors[cell];
    return sector && options.sectors.includes(sector) ? [{ cell, sector }] : [];
  });
  const shortcuts = sectors
    .filter(({ sector }) => sector === 'shortcut')
    .map(({ cell }) => shortcutFrom(layout, cell, 1));
  const signRadius = signRadiusAt(roughUnit) / roughUnit;
  const signs: Sign[] = [];
  for (const sign of sectors)
    signs.push({ ...roadside(layout, sign.cell, [...shortcuts.flat(), ...signs], signRadius), ...sign });

  const box = boxAround([...taken, ...signs, ...shortcuts.flat()]);
  const unit = unitFor(box);
  const height = Math.min(tallestGround, Math.ceil(box.height * unit + 2 * (vergeAt(unit) + margin)));
  const ground = { left: 0, top: headerHeight, width: pictureWidth, height };
  const [from, to] = [middleOf(box), middleOf(ground)];
  const project = <Place extends Point>(place: Place): Place => ({
    ...place,
    x: to.x + (place.x - from.x) * unit,
    y: to.y + (place.y - from.y) * unit,
  });
  const circuit = {
    ...moved(layout, project),
    ground,
    unit,
    signs: signs.map(project),
    shortcuts: shortcuts.map((path) => path.map(project)),
  };
  return options.mode === 'simulator' ? { ...circuit, garage: paddock(circuit) } : circuit;
}

export function signRadiusAt(unit: number): number {
  return Math.max(roundelRadius, 0.33 * unit);
}

function vergeAt(unit: number): number {
  return Math.max(verge.least, verge.units * unit);
}

/** The largest unit at which cells that span the box fit the board. */
function unitFor({ width, height }: Box): number {
  const along = (span: number, room: number): number =>
    Math.min(room / (span + 2 * verge.units), (room - 2 * verge.least) / span);
  return Math.min(largestUnit, along(width, pictureWidth - margin), along(height, tallestGround - margin));
}

function turnedToFit(layout: Layout): Layout {
  const taken = [...layout.sites, ...layout.runOffs];
  const unitAt = (angle: number): number => unitFor(boxAround(taken.map((site) => rotated(site, angle))));
  if (unitAt(0) >= turning.below) return layout;
  const best = maxBy(turning.angles, unitAt) ?? 0;
  if (unitAt(best) < turning.gain * unitAt(0)) return layout;
  return moved(layout, (place) => ({ ...place, ...rotated(place, best) }));
}

function moved(layout: Layout, move: <Place extends Point>(place: Place) => Place): Layout {
  const { main, sites, runOffs } = layout;
  return { ...layout, main: main.map(move), sites: sites.map(move), runOffs: runOffs.map(move) };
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
function roadside(layout: Layout, cell: number, obstacles: readonly Point[], radius: number): Point {
  const here = around(layout.main, cell);
  const others = [...layout.sites.filter((site) => site.cell !== cell || site.lane > 0), ...obstacles];
  const along = facingAt(layout, { at: cell, lane: 0 });
  const beside = (side: number): Point => advance(here, along + (side * Math.PI) / 2, 0.54 + radius);
  return minBy(
    [beside(1), beside(-1)],
    (point) =>
      distance(point, middleOf(boxAround(layout.main))) / 100 -
      Math.min(0.62 + radius, clearance(point, others)),
  );
}

/** The garage stands on the open ground nearest the start line, or with none where it hides least. */
function paddock({ ground, main, sites, runOffs, unit }: Circuit): Box {
  const taken = [...sites, ...runOffs];
  const costOf = (plot: Box): number =>
    distance(middleOf(plot), around(main, 0)) +
    50 * sumBy(taken, (site) => Math.max(0, 0.4 * unit + vergeAt(unit) - gapBetween(plot, site)));
  return minBy(plotsIn(ground, garageSize, 20), costOf) ?? ground;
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
