import { mix, theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import { fillWith, strokeWith, trace, type Point } from '../../../picture/shapes.js';
import { along, bearing } from './layout.js';
import { drawStart } from './signs.js';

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
