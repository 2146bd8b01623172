import type { Point } from '../../../picture/shapes.js';
import type { Route } from '../rules/model.js';
import { along, bearing, type Grid } from './layout.js';
import type { Piece } from './view.js';

/** The corners of a route as it is drawn. A dart out and back opens into a narrow loop. */
export function pointsOf(grid: Grid, { start, firesFrom, end }: Route): Point[] {
  const [from, turn, to] = [grid.centre(start), grid.centre(firesFrom), grid.centre(end)];
  if (firesFrom === start || firesFrom === end) return start === end ? [] : [from, to];
  const outward = bearing(from, turn);
  if (Math.abs(outward - bearing(to, turn)) > 0.1) return [from, turn, to];
  return [from, along(turn, outward + Math.PI / 2, 9), along(turn, outward - Math.PI / 2, 9), to];
}

/** A ship points the way it last flew. */
export function headingOf(grid: Grid, { route, side }: Piece): number {
  const [from, to] = route ? pointsOf(grid, route).slice(-2) : [];
  return from && to ? bearing(from, to) : side.facing;
}
