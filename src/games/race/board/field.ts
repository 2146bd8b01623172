import { strokeWith, type Pen, type Point } from '../../../picture/pen.js';
import type { Incident, RaceScene } from '../rules/event.js';
import { holdsCell, type Car, type Position } from '../rules/position.js';
import { classification } from '../rules/result.js';
import { cellOf } from '../rules/track.js';
import { facingAt, type Circuit } from './circuit.js';
import { curveThrough, shortcutFrom } from './curves.js';
import { pointAt } from './layout/course.js';
import { advance, around, heading } from './layout/geometry.js';
import { drawCar, drawRoundel, type Liveries, type Livery } from './livery.js';
import { arrowhead, drawDisc, drawFigure, drawLine, paints } from './symbols.js';

/** How far from the road's middle a car's trail is drawn: clear of the cells' numbers, and of its neighbours' trails. */
const tyreLines = [0.33, -0.33, 0.43, -0.43];
/** The angle at which a car that has crashed or gone off stands. */
const spun = 0.9;
const shortestCar = 40;

/** The line that each car drove, from a dot where it began. */
export function drawMoves(
  pen: Pen,
  circuit: Circuit,
  { after, events }: RaceScene,
  liveryOf: Liveries,
): void {
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  for (const [rank, { seat }] of classification(after).entries()) {
    const aside = (tyreLines[rank % tyreLines.length] ?? 0) * circuit.unit;
    // Of several rounds only the last is marked: more would hide the road.
    const incidents = events.findLast(
      (event) => event.seat === seat && event.incidents[0]?.kind !== 'placed',
    )?.incidents;
    for (const line of (incidents ?? []).map((incident) => lineOf(circuit, incident, aside))) {
      if (line.length > 1) drawTrail(pen, line, liveryOf(seat).colour, Math.max(4, 0.085 * circuit.unit));
    }
  }
}

function lineOf(circuit: Circuit, incident: Incident, aside: number): Point[] {
  if (incident.kind === 'shortcut' && !incident.takenBy)
    return shortcutFrom(circuit, incident.from.at, circuit.unit);
  if (incident.kind !== 'move' || incident.route.length === 0) return [];
  const points = [incident.from, ...incident.route].map(({ at, lane }) => pointAt(circuit, at, lane));
  const beside = points.map((point, index) => {
    const along = heading(points[index - 1] ?? point, points[index + 1] ?? point);
    return advance(point, along + Math.PI / 2, aside);
  });
  return curveThrough(beside);
}

function drawTrail(pen: Pen, line: readonly Point[], colour: string, width: number): void {
  drawLine(pen, line, colour, width);
  drawDisc(pen, around(line, 0), 1.4 * width, paints.ink);
  strokeWith(pen, colour, 0.7 * width);
  drawFigure(
    pen,
    arrowhead,
    around(line, -1),
    1.9 * width,
    heading(around(line, -2), around(line, -1)),
    colour,
  );
}

/** Every car that is still in the race: on its cell, in the gravel or in the garage. */
export function drawCars(pen: Pen, circuit: Circuit, { cars, options }: Position, liveryOf: Liveries): void {
  const { runOffs, garage, tokenSize, unit } = circuit;
  const park = (parked: readonly Car[], at: Point, facing: number): void => {
    const [first, ...others] = parked.map(({ seat }) => liveryOf(seat));
    if (!first) return;
    if (others.length === 0 && unit >= shortestCar) drawCar(pen, first, at, 0.94 * tokenSize, facing);
    else drawHuddle(pen, [first, ...others], at, tokenSize);
  };
  for (const car of cars.filter(holdsCell)) {
    const facing = facingAt(circuit, car) + (car.status === 'crashed' ? spun : 0);
    park([car], pointAt(circuit, car.at, car.lane), facing);
  }
  for (const runOff of runOffs) {
    const off = cars.filter(
      ({ status, at }) => status === 'off' && cellOf(options.track, at) === runOff.cell,
    );
    park(off, runOff, facingAt(circuit, { at: runOff.cell, lane: 0 }) + spun);
  }
  const inGarage = cars.filter(({ status }) => status === 'garage');
  if (garage) park(inGarage, { x: garage.x, y: garage.y + 0.34 * tokenSize }, 0);
}

/** Where there is no room for the cars themselves, their marks are shown alone, in rows. */
function drawHuddle(pen: Pen, liveries: readonly Livery[], at: Point, size: number): void {
  const columns = Math.ceil(Math.sqrt(liveries.length));
  const rows = Math.ceil(liveries.length / columns);
  const radius = liveries.length > 4 ? 15 : Math.max(16, 0.28 * size);
  for (const [index, livery] of liveries.entries()) {
    const x = at.x + radius * (2 * (index % columns) - columns + 1);
    const y = at.y + radius * (2 * Math.floor(index / columns) - rows + 1);
    drawRoundel(pen, livery, { x, y }, radius);
  }
}
