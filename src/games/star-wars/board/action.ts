import { groupBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { mix, theme } from '../../../picture/palette.js';
import { fillWith, strokeWith, trace, type Pen, type Point } from '../../../picture/pen.js';
import type { Route } from '../rules/events.js';
import { along, bearing, letteringSize, tagPlace, type Grid } from './layout.js';
import { drawSights, drawStart } from './signs.js';
import type { Piece, View } from './view.js';

/** What lies under the ships: their trails and their fire. */
export function drawAction(pen: Pen, grid: Grid, { pieces, fire }: View): void {
  for (const { side, route } of pieces) {
    if (route) drawTrail(pen, side.colour, pointsOf(grid, route), grid.pitch * 0.46);
  }
  const struck = new Set(pieces.filter(({ hits }) => hits).map(({ at }) => at));
  for (const { side, from, at } of fire) {
    const [muzzle, target] = [grid.centre(from), grid.centre(at)];
    if (struck.has(at)) {
      drawBeam(pen, mix(side.colour, theme.background, 0.3), muzzle, target, 10);
      drawBeam(pen, mix(side.colour, theme.text, 0.75), muzzle, target, 3.5);
    } else {
      drawBeam(pen, mix(side.colour, theme.background, 0.15), muzzle, target, 3);
    }
  }
}

/** Marks the fire that has hit nothing, or has not yet fallen. On a ship's cell the mark keeps to a corner. */
export function drawTargets(pen: Pen, grid: Grid, { pieces, fire }: View): void {
  const occupants = groupBy(pieces, ({ at }) => at);
  for (const [cell, volleys] of Object.entries(groupBy(fire, ({ at }) => at))) {
    const here = occupants[cell];
    if (here?.some(({ hits }) => hits)) continue;
    const [colour = theme.text, ...others] = new Set(volleys.map(({ side }) => side.colour));
    const missiles = sumBy(volleys, (volley) => volley.missiles);
    const at = here ? tagPlace(grid, cell) : grid.centre(cell);
    drawSights(pen, others.length > 0 ? theme.text : colour, missiles, at, letteringSize(grid));
  }
}

/** The corners of a route as it is drawn. A dart out and back opens into a narrow loop. */
function pointsOf(grid: Grid, { start, firesFrom, end }: Route): Point[] {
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

/** A thin beam that widens towards its target. */
export function drawBeam(pen: Pen, colour: string, from: Point, to: Point, breadth: number): void {
  const across = bearing(from, to) + Math.PI / 2;
  trace(pen, [
    along(from, across, 0.4),
    along(to, across, breadth / 2),
    along(to, across, -breadth / 2),
    along(from, across, -0.4),
  ]);
  fillWith(pen, colour);
}

/** A broad, dim band from a ring at the start, with an arrowhead that stops `gap` short of the end. */
export function drawTrail(pen: Pen, colour: string, points: readonly Point[], gap: number): void {
  const [start, turn, end] = [points[0], points.at(-2), points.at(-1)];
  if (!start || !turn || !end) return;
  const heading = bearing(turn, end);
  const tip = along(end, heading, -gap);
  const base = along(tip, heading, -14);
  const dim = mix(colour, theme.background, 0.5);

  pen.lineCap = 'butt';
  pen.lineJoin = 'round';
  trace(pen, [...points.slice(0, -1), along(base, heading, 1)]);
  strokeWith(pen, dim, 7);
  trace(pen, [tip, along(base, heading + Math.PI / 2, 10), along(base, heading - Math.PI / 2, 10)]);
  fillWith(pen, mix(colour, theme.background, 0.2));
  drawStart(pen, dim, start);
}
