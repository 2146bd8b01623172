// The board's colours, and the small figures that the track and its legend share.
import { chunk } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import {
  fillRounded,
  fillWith,
  strokeWith,
  trace,
  traceCircle,
  type Pen,
  type Point,
} from '../../../picture/pen.js';
import type { Sector } from '../rules/track.js';
import { advance, rotated } from './layout/geometry.js';
import { legible, legibleSize, roundelRadius } from './sizes.js';

export const paints = {
  gravel: '#b39a6b',
  stones: '#947c52',
  road: '#343b4d',
  sideRoad: '#49536d',
  marking: '#78829e',
  edge: '#dfe4f0',
  kerb: '#e23d3d',
  arrow: theme.gold,
  underArrow: '#242430',
  ink: theme.background,
} as const;

export const sectorPaints: Readonly<Record<Sector, string>> = {
  pit: '#2468d4',
  crash: '#c92f35',
  boost: '#b86a00',
  shortcut: '#8a45d6',
};

/** The corners of a figure of radius 1, as x, y, x, y… */
export type Figure = readonly number[];

const arrow: Figure = [-0.9, -0.24, 0, -0.24, 0, -0.72, 1, 0, 0, 0.72, 0, 0.24, -0.9, 0.24];
export const arrowhead: Figure = [-0.7, -0.8, 1, 0, -0.7, 0.8, -0.3, 0];
const bolt: Figure = [0.35, -1, -0.65, 0.18, -0.08, 0.18, -0.35, 1, 0.65, -0.2, 0.08, -0.2];
const burst: Figure = range(0, 16).flatMap((ray) => {
  const { x, y } = rotated({ x: ray % 2 === 0 ? 1.05 : 0.5, y: 0 }, (ray * Math.PI) / 8);
  return [x, y];
});
const fastForward: Figure = [-0.8, -0.7, 0.05, -0.05, 0.05, -0.7, 1, 0, 0.05, 0.7, 0.05, 0.05, -0.8, 0.7];
const sectorFigures = { crash: burst, boost: bolt, shortcut: fastForward };

/** A sign is square, since cars are round. */
export function drawSign(pen: Pen, sector: Sector, at: Point, radius: number): void {
  const half = 0.88 * radius;
  fillRounded(pen, sectorPaints[sector], at.x - half, at.y - half, 2 * half, 2 * half, radius / 5);
  strokeWith(pen, paints.edge, radius / 10);
  if (sector === 'pit')
    letter(pen, 'P', at.x, at.y, { ...legible, size: (radius * legibleSize) / roundelRadius });
  else drawFigure(pen, sectorFigures[sector], at, radius * 0.66, 0, theme.text);
}

/** A cell that carries an arrow: a ring drawn out to a point. It is dark inside, so as not to be taken for a car. */
export function drawPointer(pen: Pen, at: Point, radius: number, angle: number): void {
  const tip = advance(at, angle, radius * 1.55);
  pen.beginPath();
  pen.arc(at.x, at.y, radius, angle + 0.9, angle - 0.9);
  pen.lineTo(tip.x, tip.y);
  pen.closePath();
  fillWith(pen, paints.arrow);
  drawDisc(pen, at, 0.9 * radius, paints.underArrow);
}

export function drawArrow(pen: Pen, at: Point, radius: number, angle: number): void {
  drawDisc(pen, at, radius, paints.underArrow);
  drawFigure(pen, arrow, at, radius * 0.85, angle, paints.arrow);
}

/** A cell of a corner's outer lines. */
export function drawDot(pen: Pen, at: Point, radius: number): void {
  drawDisc(pen, at, radius, paints.road);
  strokeWith(pen, paints.edge, radius / 3.5);
}

/** A chequered band, `rows` squares across the given direction. */
export function drawChequers(
  pen: Pen,
  at: Point,
  angle: number,
  square: number,
  columns: number,
  rows: number,
): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle);
  for (const column of range(0, columns)) {
    for (const row of range(0, rows)) {
      pen.fillStyle = (column + row) % 2 === 0 ? theme.text : paints.ink;
      pen.fillRect((column - columns / 2) * square, (row - rows / 2) * square, square, square);
    }
  }
  pen.restore();
}

export function drawFigure(
  pen: Pen,
  figure: Figure,
  at: Point,
  size: number,
  turn: number,
  paint: string,
): void {
  const corners = chunk(figure, 2).map(([across = 0, down = 0]) => {
    const { x, y } = rotated({ x: across, y: down }, turn);
    return { x: at.x + x * size, y: at.y + y * size };
  });
  trace(pen, corners);
  fillWith(pen, paint);
}

export function drawDisc(pen: Pen, at: Point, radius: number, colour: string): void {
  traceCircle(pen, at, radius);
  fillWith(pen, colour);
}

export function drawLine(pen: Pen, line: readonly Point[], colour: string, width: number): void {
  trace(pen, line);
  strokeWith(pen, colour, width);
}
