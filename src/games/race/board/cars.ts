import { chunk } from 'es-toolkit/array';
import { mix, theme } from '../../../picture/palette.js';
import { fillRounded, fillWith, strokeWith, trace, type Pen, type Point } from '../../../picture/pen.js';
import { classification, isRunning, type Car, type Position } from '../rules/position.js';
import { cellOf } from '../rules/track.js';
import { facingAt, type Circuit } from './circuit.js';
import { pointAt } from './layout/course.js';
import { distance } from './layout/geometry.js';
import { spread } from './layout/spread.js';
import { drawRoundel, reachOf, type Liveries, type Livery } from './roundel.js';
import { roundelRadius } from './sizes.js';
import { drawDisc, drawLine, paints, type Figure } from './symbols.js';

/** One side of a car's body, from its tail to its nose. */
const flank: Figure = [-0.42, 0.14, -0.2, 0.26, 0.12, 0.24, 0.3, 0.12, 0.54, 0.03];

/** A racing car from above, as long as `size`. */
export function drawBody(pen: Pen, livery: Livery, at: Point, size: number, facing: number): void {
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
}

/** The angle at which a car that has crashed or gone off stands. */
const spun = 0.9;
/** A shorter car would be hidden by its own mark. */
const shortestCar = 2.9 * roundelRadius;
const rims = {
  leader: { width: 10, colour: theme.gold },
  other: { width: 4, colour: theme.text },
};

/**
 * Every car that is still in the race: on its cell, in the gravel or in the garage. A mark that has no room there
 * stands aside, pinned to its place. The leader's has a gold rim.
 */
export function drawCars(pen: Pen, circuit: Circuit, position: Position, liveryOf: Liveries): void {
  const order = classification(position);
  const standing = order.filter(isRunning).map((car) => ({
    car,
    livery: liveryOf(car.seat),
    at: placeOf(circuit, position, car),
    reach: reachOf(liveryOf(car.seat), roundelRadius),
  }));
  const cars = spread(standing, roundelRadius, circuit.ground, circuit.sites);
  for (const { car, livery, at, label } of cars) {
    if (distance(at, label) > 0) drawPin(pen, at, label, livery.colour);
    else if (1.1 * circuit.unit >= shortestCar)
      drawBody(pen, livery, at, 1.1 * circuit.unit, facingOf(circuit, car));
  }
  for (const { car, label, reach } of cars.toReversed()) {
    const { width, colour } = car === order[0] ? rims.leader : rims.other;
    const [across, down] = [reach + width, roundelRadius + width];
    fillRounded(pen, colour, label.x - across, label.y - down, 2 * across, 2 * down, down);
    strokeWith(pen, paints.ink, 2);
  }
  for (const { livery, label } of cars) drawRoundel(pen, livery, label, roundelRadius);
}

function placeOf(circuit: Circuit, { options }: Position, { status, at, lane }: Car): Point {
  const { garage, runOffs } = circuit;
  if (garage && status === 'garage')
    return { x: garage.left + garage.width / 2, y: garage.top + 0.75 * garage.height };
  const runOff =
    status === 'off' ? runOffs.find(({ cell }) => cell === cellOf(options.track, at)) : undefined;
  return runOff ?? pointAt(circuit, at, lane);
}

function facingOf(circuit: Circuit, car: Car): number {
  if (car.status === 'garage') return 0;
  return facingAt(circuit, car) + (car.status === 'crashed' || car.status === 'off' ? spun : 0);
}

function drawPin(pen: Pen, point: Point, head: Point, colour: string): void {
  drawLine(pen, [point, head], paints.ink, 10);
  drawDisc(pen, point, 12, paints.ink);
  drawLine(pen, [point, head], colour, 5);
  drawDisc(pen, point, 9, colour);
}
