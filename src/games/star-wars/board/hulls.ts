import { mix, theme } from '../../../picture/palette.js';
import {
  fillWith,
  origin,
  stamp,
  strokeWith,
  trace,
  traceCircle,
  type Pen,
  type Point,
} from '../../../picture/pen.js';
import type { ShipClass } from '../rules/ships.js';

interface Hull {
  readonly class: ShipClass;
  readonly colour: string;
  /** In radians clockwise from north. */
  readonly heading?: number;
}

type Outline = readonly (readonly [x: number, y: number])[];

// Each points north, and lies within a radius of about 1. Only the right half is given.
// prettier-ignore
const outlines = {
  wedge: [[0, -1.15], [0.74, 0.66], [0.44, 0.72], [0.42, 0.94], [0.14, 0.94], [0.12, 0.76], [0, 0.76]],
  bridge: [[0, -0.1], [0.12, 0.24], [0.3, 0.3], [0.3, 0.46], [0, 0.46]],
  wings: [[0, -0.13], [0.56, -0.1], [0.56, -0.4], [0.44, -0.9], [0.86, -0.36], [0.86, 0.34], [0.5, 0.76], [0.56, 0.1], [0, 0.13]],
} satisfies Record<string, Outline>;

const dish = { x: -0.26, y: -0.34 };

/** A station is a globe with a trench and a dish, a cruiser a wedge, and a fighter a cockpit between two wings. */
export function drawHull(pen: Pen, hull: Hull, at: Point, radius: number): void {
  const { colour } = hull;
  const heading = hull.class === 'station' ? 0 : (hull.heading ?? 0);
  stamp(pen, at, {
    key: [hull.class, colour, heading, radius],
    reach: { x: radius * 1.3, y: radius * 1.3 },
    draw(pen, { x, y }) {
      pen.save();
      pen.translate(x, y);
      pen.scale(radius, radius);
      pen.rotate(heading);
      painters[hull.class](pen, mix(colour, theme.text, 0.3), mix(colour, theme.background, 0.15));
      pen.restore();
    },
  });
}

const painters: Record<ShipClass, (pen: Pen, lit: string, shaded: string) => void> = {
  station(pen, lit, shaded) {
    traceCircle(pen, origin, 0.96);
    fillOutlined(pen, shaded);
    traceCircle(pen, { x: -0.11, y: -0.11 }, 0.8);
    fillWith(pen, lit);
    pen.fillStyle = theme.background;
    pen.fillRect(-0.96, 0.14, 1.92, 0.13);
    traceCircle(pen, dish, 0.32);
    fillWith(pen, mix(shaded, theme.background, 0.55));
    traceCircle(pen, dish, 0.19);
    fillWith(pen, shaded);
  },
  cruiser(pen, lit, shaded) {
    trace(pen, wholeOf(outlines.wedge));
    fillOutlined(pen, lit);
    trace(pen, halfOf(outlines.wedge));
    fillWith(pen, shaded);
    trace(pen, wholeOf(outlines.bridge));
    fillWith(pen, theme.background);
  },
  fighter(pen, lit, shaded) {
    trace(pen, wholeOf(outlines.wings));
    fillOutlined(pen, lit);
    traceCircle(pen, origin, 0.38);
    fillWith(pen, shaded);
    traceCircle(pen, { x: 0, y: -0.06 }, 0.15);
    fillWith(pen, theme.background);
  },
};

/** The dark edge parts a hull from the beams of its own colour that pass under it. */
function fillOutlined(pen: Pen, colour: string): void {
  pen.lineJoin = 'round';
  strokeWith(pen, theme.background, 0.2);
  fillWith(pen, colour);
}

function halfOf(outline: Outline): Point[] {
  return outline.map(([x, y]) => ({ x, y }));
}

function wholeOf(outline: Outline): Point[] {
  return [...halfOf(outline), ...outline.map(([x, y]) => ({ x: -x, y })).reverse()];
}
