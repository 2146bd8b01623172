import { range } from 'es-toolkit/math';
import { capitalHeight, letter, widthOf, type Lettering } from '../../../picture/lettering.js';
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
import { along, bearing, labelSize, shifted } from './layout.js';
import { drawEmblem, type Side } from './sides.js';

// The signs that stand on the board. A `size` is that of a sign's lettering.

export const tagColours = { hit: '#ffb02e', repair: '#7df5ff' } as const;

/** The side's emblem, with the ship's shields inside it. It is smaller, and empty, if there are none. */
export function drawShields(pen: Pen, side: Side, shields: number, at: Point, size: number): void {
  const radius = size * (shields > 0 ? 0.44 : 0.26);
  drawSign(pen, at, ['shields', side.emblem, side.colour, shields], size * 0.7, (pen, centre) => {
    drawEmblem(pen, { ...side, colour: theme.background }, centre, radius + 2);
    drawEmblem(pen, side, centre, radius);
    const squeezeTo = size * (shields > 9 ? 0.76 : 0.52);
    if (shields > 0) drawFigure(pen, String(shields), centre, { size, colour: theme.background, squeezeTo });
  });
}

interface Plate {
  readonly size: number;
  readonly ink: string;
  /** By default the background's colour. */
  readonly ground?: string;
  /** Wider lettering is squeezed. */
  readonly room: number;
}

/** Lettering on a plate, which hides the lines that pass under it. */
export function drawPlate(pen: Pen, text: string, at: Point, plate: Plate): void {
  const { size, ink: colour, ground = theme.background, room } = plate;
  const down = (size * capitalHeight) / 2 + 1;
  stamp(pen, at, {
    key: ['plate', text, size, colour, ground, room],
    reach: { x: room / 2, y: down + 2 },
    draw(pen, centre) {
      const style = { size, colour, squeezeTo: room - 3 };
      const across = widthOf(pen, text, { ...style, weight: 'bold' }) / 2 + 1.5;
      fillRounded(pen, ground, centre.x - across, centre.y - down, 2 * across, 2 * down, 4);
      drawFigure(pen, text, centre, style);
    },
  });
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

/** A faint cross where missiles fell and hit nothing. */
export function drawMiss(pen: Pen, colour: string, at: Point): void {
  drawSign(pen, at, ['miss', colour], 6, (pen, centre) => {
    for (const south of [-4, 4]) {
      trace(pen, [shifted(centre, -4, -south), shifted(centre, 4, south)]);
      strokeWith(pen, mix(colour, theme.background, 0.5), 2);
    }
  });
}

export const sightsRadius = 12;

/** How many of one's own missiles are aimed at a cell. */
export function drawSights(pen: Pen, missiles: number, at: Point): void {
  const reach = sightsRadius + 4;
  drawSign(pen, at, ['sights', missiles], reach, (pen, centre) => {
    pen.fillStyle = theme.gold;
    pen.fillRect(centre.x - reach, centre.y - 1, 2 * reach, 2);
    pen.fillRect(centre.x - 1, centre.y - reach, 2, 2 * reach);
    traceCircle(pen, centre, sightsRadius);
    fillWith(pen, theme.gold);
    const squeezeTo = missiles > 9 ? 20 : 14;
    drawFigure(pen, String(missiles), centre, { size: labelSize, colour: theme.background, squeezeTo });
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

/** A line from a ring at the start, with an arrowhead that stops `gap` short of the end. */
export function drawArrow(pen: Pen, colour: string, points: readonly Point[], gap: number): void {
  const [start, turn, end] = [points[0], points.at(-2), points.at(-1)];
  if (!start || !turn || !end) return;
  const heading = bearing(turn, end);
  const tip = along(end, heading, -gap);

  pen.lineCap = 'butt';
  pen.lineJoin = 'round';
  trace(pen, [...points.slice(0, -1), along(tip, heading, -9)]);
  strokeWith(pen, colour, 4);
  drawArrowhead(pen, colour, tip, heading);
  traceCircle(pen, start, 5);
  fillWith(pen, theme.background);
  strokeWith(pen, colour, 3);
}

export function drawArrowhead(pen: Pen, colour: string, tip: Point, heading: number): void {
  const base = along(tip, heading, -11);
  trace(pen, [tip, along(base, heading + Math.PI / 2, 8), along(base, heading - Math.PI / 2, 8)]);
  fillWith(pen, colour);
}

function drawSign(pen: Pen, at: Point, key: Stamp['key'], radius: number, draw: Stamp['draw']): void {
  stamp(pen, at, { key: [...key, radius], reach: { x: radius, y: radius }, draw });
}

function drawFigure(pen: Pen, text: string, { x, y }: Point, style: Lettering): void {
  letter(pen, text, x, y, { ...style, weight: 'bold', align: 'center' });
}

function traceStar(pen: Pen, at: Point, rays: number, outer: number, inner: number): void {
  const corner = (index: number): Point =>
    along(at, (index * Math.PI) / rays, index % 2 === 0 ? outer : inner);
  trace(pen, range(0, 2 * rays).map(corner));
  pen.closePath();
}
