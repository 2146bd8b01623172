// What lies under the ships: their routes and their fire.
import { uniqBy } from 'es-toolkit/array';
import { mix, theme } from '../../../picture/palette.js';
import { strokeWith, trace, type Pen, type Point } from '../../../picture/pen.js';
import type { Route } from '../rules/route.js';
import { along, bearing, type Grid } from './layout.js';
import { drawArrow, drawBeam, drawMiss } from './signs.js';
import type { Piece, View } from './view.js';

/** A turn that was played. Only the missiles that hit have a beam; wakes and misses are faint. */
export function drawAction(pen: Pen, grid: Grid, { pieces, fire }: View): void {
  pen.lineJoin = 'round';
  for (const { side, route } of pieces) {
    if (!route) continue;
    trace(pen, pointsOf(grid, route));
    strokeWith(pen, mix(side.colour, theme.background, 0.68), 2);
  }
  const struck = new Set(pieces.filter(({ hits }) => hits).map(({ at }) => at));
  const misses = fire.filter(({ at }) => !struck.has(at));
  for (const { side, at } of uniqBy(misses, ({ at }) => at)) drawMiss(pen, side.colour, grid.centre(at));
  for (const { side, from, at } of fire.filter(({ at }) => struck.has(at))) {
    const [muzzle, target] = [grid.centre(from), grid.centre(at)];
    drawBeam(pen, side.colour, muzzle, target, 9);
    drawBeam(pen, mix(side.colour, theme.text, 0.8), muzzle, target, 3);
  }
}

/** A turn that is being ordered: an arrow for each move, and a thread from each ship to its targets. */
export function drawIntentions(pen: Pen, grid: Grid, { pieces, fire }: Omit<View, 'position'>): void {
  for (const { from, at } of fire) {
    drawBeam(pen, mix(theme.gold, theme.background, 0.4), grid.centre(from), grid.centre(at), 2);
  }
  for (const { side, route } of pieces) {
    if (route) drawArrow(pen, side.colour, pointsOf(grid, route), grid.pitch * 0.45);
  }
}

/** A ship points the way it last flew. */
export function headingOf(grid: Grid, { route, side }: Piece): number {
  const [from, to] = route ? pointsOf(grid, route).slice(-2) : [];
  return from && to ? bearing(from, to) : side.facing;
}

/** The corners of a route as it is drawn. A dart out and back opens into a narrow loop. */
function pointsOf(grid: Grid, { start, firesFrom, end }: Route): Point[] {
  const [from, turn, to] = [grid.centre(start), grid.centre(firesFrom), grid.centre(end)];
  if (firesFrom === start || firesFrom === end) return start === end ? [] : [from, to];
  const outward = bearing(from, turn);
  if (Math.abs(outward - bearing(to, turn)) > 0.1) return [from, turn, to];
  return [from, along(turn, outward + Math.PI / 2, 6), along(turn, outward - Math.PI / 2, 6), to];
}
