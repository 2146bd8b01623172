import { range } from 'es-toolkit/math';
import { letter } from '../../../picture/lettering.js';
import { mix, theme } from '../../../picture/palette.js';
import {
  fillRounded,
  fillWith,
  stamp,
  strokeWith,
  trace,
  traceCircle,
  type Pen,
  type Point,
  type Stamp,
} from '../../../picture/pen.js';
import { along, bearing } from './layout.js';
import { drawEmblem, type Side } from './sides.js';

// The signs that stand on the board and in its legend. A `size` is that of a sign's lettering.

/** Of a bold capital or digit, on average, as a share of the lettering's size. */
export const letterWidth = 0.6;

export const tagColours = { hit: '#ffb02e', repair: '#7df5ff' } as const;

/** The side's emblem, with the ship's shields inside it. It is smaller, and empty, if there are none. */
export function drawShields(pen: Pen, side: Side, shields: number, at: Point, size: number): void {
  const radius = size * (shields > 0 ? 0.54 : 0.4);
  drawSign(pen, at, ['shields', side.emblem, side.colour, shields], size, (pen, centre) => {
    drawEmblem(pen, { ...side, colour: theme.background }, centre, radius + 2);
    drawEmblem(pen, side, centre, radius);
    const figure = String(shields);
    const fitted = Math.min(size, (size * 1.6) / figure.length);
    if (shields > 0) drawFigure(pen, figure, centre, fitted, theme.background);
  });
}

/** Dark lettering on a bright plate. */
export function drawTag(pen: Pen, text: string, colour: string, at: Point, size: number): void {
  stamp(pen, at, plate(text, size, theme.background, colour));
}

/** Bright lettering on a dark plate, which hides the lines that pass under it. */
export function drawLabel(pen: Pen, text: string, colour: string, at: Point, size: number): void {
  stamp(pen, at, plate(text, size, colour, theme.background));
}

function plate(text: string, size: number, ink: string, ground: string): Stamp {
  const [across, down] = [(text.length * size * letterWidth) / 2 + 1, size * 0.45];
  return {
    key: ['plate', text, size, ink, ground],
    reach: { x: across + 4, y: down },
    draw(pen, centre) {
      fillRounded(pen, ground, centre.x - across, centre.y - down, 2 * across, 2 * down, 4);
      drawFigure(pen, text, centre, size, ink);
    },
  };
}

/** The flash around a ship that was hit and survived. It is dark within, so that the hull stands out. */
export function drawFlash(pen: Pen, at: Point, radius: number): void {
  drawSign(pen, at, ['flash'], radius, (pen, centre) => {
    traceStar(pen, centre, 12, radius, radius * 0.74);
    fillWith(pen, tagColours.hit);
    traceCircle(pen, centre, radius * 0.72);
    fillWith(pen, theme.background);
  });
}

export function drawExplosion(pen: Pen, at: Point, radius: number): void {
  drawSign(pen, at, ['explosion'], radius, (pen, centre) => {
    traceStar(pen, centre, 9, radius, radius * 0.62);
    fillWith(pen, '#e8541e');
    traceStar(pen, centre, 7, radius * 0.74, radius * 0.48);
    fillWith(pen, '#ffd766');
  });
}

/** The mark of a new ship. */
export function drawSparkle(pen: Pen, at: Point, radius: number): void {
  traceStar(pen, at, 4, radius, radius * 0.34);
  fillWith(pen, theme.text);
}

/** Where missiles fall. One missile is a dot; more are a number. */
export function drawSights(pen: Pen, colour: string, missiles: number, at: Point, size: number): void {
  const radius = size * (missiles > 1 ? 0.66 : 0.42);
  drawSign(pen, at, ['sights', colour, missiles, size], radius + 6, (pen, centre) => {
    const { x, y } = centre;
    pen.fillStyle = colour;
    pen.fillRect(x - radius - 6, y - 1, 2 * radius + 12, 2);
    pen.fillRect(x - 1, y - radius - 6, 2, 2 * radius + 12);
    traceCircle(pen, centre, radius);
    fillWith(pen, theme.background);
    strokeWith(pen, colour, 2);
    if (missiles > 1) {
      drawFigure(pen, String(missiles), centre, size, colour);
    } else {
      traceCircle(pen, centre, 3);
      fillWith(pen, colour);
    }
  });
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
  drawSign(pen, start, ['start', dim], 10, (pen, centre) => {
    traceCircle(pen, centre, 7);
    fillWith(pen, theme.background);
    strokeWith(pen, dim, 4);
  });
}

function drawSign(pen: Pen, at: Point, key: Stamp['key'], radius: number, draw: Stamp['draw']): void {
  stamp(pen, at, { key: [...key, radius], reach: { x: radius, y: radius }, draw });
}

function drawFigure(pen: Pen, text: string, { x, y }: Point, size: number, colour: string): void {
  letter(pen, text, x, y, { size, colour, weight: 'bold', align: 'center' });
}

function traceStar(pen: Pen, at: Point, rays: number, outer: number, inner: number): void {
  const corner = (index: number): Point =>
    along(at, (index * Math.PI) / rays, index % 2 === 0 ? outer : inner);
  trace(pen, range(0, 2 * rays).map(corner));
  pen.closePath();
}
