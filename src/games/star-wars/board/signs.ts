import { letter, widthOf } from '../../../picture/lettering.js';
import { mix, theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import { fillWith, strokeWith, trace, traceCircle, type Point } from '../../../picture/shapes.js';
import { along, bearing } from './layout.js';
import { drawEmblem, type Side } from './sides.js';

// The signs that stand both on the board and in its legend.

export const tagColours = { hit: '#ffb02e', repair: '#7df5ff', new: theme.text } as const;

/** The side's emblem, with the ship's shields inside it. It is smaller, and empty, if there are none. */
export function drawShields(pen: Pen, side: Side, shields: number, at: Point, size: number): void {
  const radius = size * (shields > 0 ? 0.54 : 0.4);
  drawEmblem(pen, { ...side, colour: theme.background }, at, radius + 2);
  drawEmblem(pen, side, at, radius);
  if (shields > 0) drawFigure(pen, String(shields), at, shields > 9 ? size * 0.75 : size, theme.background);
}

/** Dark lettering on a bright plate. */
export function drawTag(pen: Pen, text: string, colour: string, at: Point, size: number): void {
  drawPlate(pen, text, at, size, colour);
  drawFigure(pen, text, at, size, theme.background);
}

/** Bright lettering on a dark plate, which hides the lines that pass under it. */
export function drawLabel(pen: Pen, text: string, colour: string, at: Point, size: number): void {
  drawPlate(pen, text, at, size, theme.background);
  drawFigure(pen, text, at, size, colour);
}

function drawPlate(pen: Pen, text: string, { x, y }: Point, size: number, colour: string): void {
  const width = widthOf(pen, text, { size, weight: 'bold' }) + 4;
  const height = size * 0.9;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, 4);
  fillWith(pen, colour);
}

function drawFigure(pen: Pen, text: string, { x, y }: Point, size: number, colour: string): void {
  letter(pen, text, x, y, { size, colour, weight: 'bold', align: 'center' });
}

/** The flash around a ship that was hit and survived. It is dark within, so that the hull stands out. */
export function drawFlash(pen: Pen, at: Point, radius: number): void {
  traceStar(pen, at, 12, radius, radius * 0.74);
  fillWith(pen, tagColours.hit);
  traceCircle(pen, at, radius * 0.72);
  fillWith(pen, theme.background);
}

export function drawExplosion(pen: Pen, at: Point, radius: number): void {
  traceStar(pen, at, 9, radius, radius * 0.62);
  fillWith(pen, '#e8541e');
  traceStar(pen, at, 7, radius * 0.74, radius * 0.48);
  fillWith(pen, '#ffd766');
}

/** The mark of a new ship. */
export function drawSparkle(pen: Pen, at: Point, radius: number): void {
  traceStar(pen, at, 4, radius, radius * 0.34);
  fillWith(pen, tagColours.new);
}

/** Where missiles fall on an empty cell. One missile is a dot; more are a number. */
export function drawSights(pen: Pen, colour: string, missiles: number, at: Point, size: number): void {
  const radius = size * (missiles > 1 ? 0.66 : 0.42);
  traceCircle(pen, at, radius);
  fillWith(pen, theme.background);
  for (const quarter of [0, 1, 2, 3]) {
    const [inner, outer] = [
      along(at, (quarter * Math.PI) / 2, radius),
      along(at, (quarter * Math.PI) / 2, radius + 6),
    ];
    pen.moveTo(inner.x, inner.y);
    pen.lineTo(outer.x, outer.y);
  }
  pen.lineCap = 'butt';
  strokeWith(pen, colour, 2);
  if (missiles > 1) {
    drawFigure(pen, String(missiles), at, size, colour);
  } else {
    traceCircle(pen, at, 3);
    fillWith(pen, colour);
  }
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
  traceCircle(pen, start, 7);
  fillWith(pen, theme.background);
  strokeWith(pen, dim, 4);
}

function traceStar(pen: Pen, at: Point, rays: number, outer: number, inner: number): void {
  const corner = (index: number): Point =>
    along(at, (index * Math.PI) / rays, index % 2 === 0 ? outer : inner);
  trace(
    pen,
    Array.from({ length: 2 * rays }, (_, index) => corner(index)),
  );
  pen.closePath();
}
