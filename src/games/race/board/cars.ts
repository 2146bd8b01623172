import { chunk } from 'es-toolkit/array';
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { isLegible, letter } from '../../../picture/lettering.js';
import { mix, seatColour } from '../../../picture/palette.js';
import { fillRounded, fillWith, strokeWith, trace, type Pen, type Point } from '../../../picture/pen.js';
import type { Incident, RaceScene } from '../rules/event.js';
import { classification, holdsCell, type Car, type Position } from '../rules/position.js';
import { cellOf } from '../rules/track.js';
import { marksOf } from '../text/marks.js';
import { curveThrough, facingAt, shortcutFrom, type Circuit } from './circuit.js';
import { pointAt } from './layout/course.js';
import { advance, around, heading } from './layout/geometry.js';
import { arrowhead, drawDisc, drawFigure, drawLine, paints, type Figure } from './symbols.js';

/** What tells a car from the others. Team-mates share a colour. */
export interface Livery {
  readonly colour: string;
  readonly mark: string;
}

export type Liveries = (seat: Seat) => Livery;

const wideLetters = /[MWЖМФШЩЫЮ]/;

export function liveriesOf(position: Position): Liveries {
  const marks = marksOf(position);
  return (seat) => ({ colour: seatColour(marks.indexOf(seat)), mark: marks.ofCar(seat) });
}

/** The car's name, or its mark if the font cannot write the name. */
export function nameToDraw(seat: Seat, { mark }: Livery, say: Say): string {
  return isLegible(seat) ? seat : say('race-board-car', { mark });
}

/** How much wider than it is high a roundel is. A team's number stretches it. */
function stretchOf({ mark }: Livery): number {
  return mark.length > 1 ? 1.3 : 1;
}

export function drawRoundel(pen: Pen, livery: Livery, at: Point, radius: number): void {
  const { colour, mark } = livery;
  const reach = radius * stretchOf(livery);
  fillRounded(pen, colour, at.x - reach, at.y - radius, 2 * reach, 2 * radius, radius);
  strokeWith(pen, paints.ink, radius / 8);
  letter(pen, mark, at.x, at.y, {
    size: radius * (mark.length > 1 ? 1.45 : wideLetters.test(mark) ? 1.3 : 1.55),
    weight: 'bold',
    align: 'center',
    colour: paints.ink,
  });
}

/** One side of a car's body, from its tail to its nose. */
const flank: Figure = [-0.42, 0.14, -0.2, 0.26, 0.12, 0.24, 0.3, 0.12, 0.54, 0.03];

/** A racing car from above, as long as `size`, with its mark upright whichever way it points. */
export function drawCar(pen: Pen, livery: Livery, at: Point, size: number, facing: number): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(facing);
  const part = (x: number, y: number, length: number, width: number): void => {
    pen.roundRect((x - length / 2) * size, (y - width / 2) * size, length * size, width * size, 0.04 * size);
  };
  pen.lineJoin = 'round';
  pen.beginPath();
  for (const x of [-0.27, 0.26]) for (const y of [-0.31, 0.31]) part(x, y, 0.23, 0.16);
  strokeWith(pen, mix(livery.colour, paints.ink, 0.25), 0.04 * size);
  fillWith(pen, paints.ink);
  pen.beginPath();
  part(-0.45, 0, 0.12, 0.56);
  part(0.43, 0, 0.07, 0.5);
  strokeWith(pen, paints.ink, 0.05 * size);
  fillWith(pen, livery.colour);
  const side = chunk(flank, 2).map(([x = 0, y = 0]) => ({ x: x * size, y: y * size }));
  trace(pen, [...side, ...side.toReversed().map(({ x, y }) => ({ x, y: -y }))]);
  strokeWith(pen, paints.ink, 0.05 * size);
  fillWith(pen, livery.colour);
  pen.restore();
  drawRoundel(pen, livery, at, Math.max(16, 0.28 * size));
}

/** How far from the road's middle a car's trail is drawn: clear of the cells' numbers, and of its neighbours' trails. */
const tyreLines = [0.33, -0.33, 0.43, -0.43];
/** The angle at which a car that has crashed or gone off stands. */
const spun = 0.9;
const shortestCar = 40;

/** The line that each car drove, from a dot where it began. */
export function drawMoves(pen: Pen, circuit: Circuit, scene: RaceScene, liveryOf: Liveries): void {
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  for (const [rank, { seat }] of classification(scene.after).entries()) {
    const aside = (tyreLines[rank % tyreLines.length] ?? 0) * circuit.unit;
    // Of several rounds only the last is marked: more would hide the road.
    const incidents = scene.events.findLast(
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
  const end = around(line, -1);
  drawFigure(pen, arrowhead, end, 1.9 * width, heading(around(line, -2), end), colour);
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
    const x = at.x + radius * stretchOf(livery) * (2 * (index % columns) - columns + 1);
    const y = at.y + radius * (2 * Math.floor(index / columns) - rows + 1);
    drawRoundel(pen, livery, { x, y }, radius);
  }
}
