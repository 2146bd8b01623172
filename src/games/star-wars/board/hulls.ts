import { mix, theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import { fillWith, strokeWith, trace, traceCircle, type Point } from '../../../picture/shapes.js';
import type { ShipClass } from '../ships.js';

export interface Hull {
  readonly class: ShipClass;
  readonly colour: string;
  /** In radians clockwise from north. */
  readonly heading?: number;
}

const origin = { x: 0, y: 0 };

/** The right half of a shape that points north, from nose to tail, as x and y within a radius of 1. */
function mirrored(...half: readonly (readonly [number, number])[]): { right: Point[]; whole: Point[] } {
  const right = half.map(([x, y]) => ({ x, y }));
  return { right, whole: [...right, ...right.map(({ x, y }) => ({ x: -x, y })).reverse()] };
}

// prettier-ignore
const craft = {
  cruiser: {
    body: mirrored([0, -1.1], [0.42, -0.1], [0.42, 0.12], [0.6, 0.2], [0.76, 0.72], [0.46, 0.72], [0.42, 0.92], [0.16, 0.92], [0.12, 0.72], [0, 0.72]),
    bridge: mirrored([0, -0.16], [0.14, 0.16], [0.24, 0.46], [0, 0.46]),
  },
  fighter: {
    body: mirrored([0, -0.9], [0.18, -0.05], [0.58, 0.14], [0.68, -0.5], [0.84, 0.2], [0.78, 0.68], [0.56, 0.44], [0.22, 0.42], [0, 0.72]),
    bridge: mirrored([0, -0.2], [0.1, 0.14], [0, 0.32]),
  },
};

/** A station is a wheel, a cruiser a wedge, and a fighter a fork. */
export function drawHull(pen: Pen, hull: Hull, at: Point, radius: number): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(radius, radius);
  if (hull.class === 'station') {
    drawStation(pen, hull.colour);
  } else {
    const { body, bridge } = craft[hull.class];
    pen.rotate(hull.heading ?? 0);
    trace(pen, body.whole);
    fillWith(pen, lit(hull.colour));
    trace(pen, body.right);
    fillWith(pen, shaded(hull.colour));
    trace(pen, bridge.whole);
    fillWith(pen, theme.background);
  }
  pen.restore();
}

function drawStation(pen: Pen, colour: string): void {
  traceCircle(pen, origin, 0.7);
  fillWith(pen, theme.background);
  strokeWith(pen, shaded(colour), 0.3);
  pen.fillStyle = lit(colour);
  pen.beginPath();
  pen.rect(-0.1, -0.8, 0.2, 1.6);
  pen.rect(-0.8, -0.1, 1.6, 0.2);
  for (const dock of [-1, 0.62]) {
    pen.rect(-0.24, dock, 0.48, 0.38);
    pen.rect(dock, -0.24, 0.38, 0.48);
  }
  pen.fill();
  traceCircle(pen, origin, 0.27);
  fillWith(pen, theme.text);
}

function lit(colour: string): string {
  return mix(colour, theme.text, 0.25);
}

function shaded(colour: string): string {
  return mix(colour, theme.background, 0.15);
}
