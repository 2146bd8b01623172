import { chunk } from 'es-toolkit/array';
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { asLatin } from '../../../language/scripts.js';
import { drawable, isLegible, letter } from '../../../picture/lettering.js';
import { mix, seatColour } from '../../../picture/palette.js';
import { fillWith, strokeWith, trace, type Pen, type Point } from '../../../picture/pen.js';
import type { Position } from '../rules/position.js';
import { drawDisc, paints, type Figure } from './symbols.js';

/** What tells a car from the others. Its mark is a letter, since a number would be taken for a cell's. */
export interface Livery {
  readonly colour: string;
  readonly mark: string;
}

export type Liveries = (seat: Seat) => Livery;

const spareMarks = 'ABCDEFGHJKLMNPRSTUVWXYZ';
const wideMarks = 'MWЖМФШЩЫЮ';

/** Each car's mark is its initial, unless an earlier car has that: then it is another letter of its name. */
export function liveriesOf({ cars }: Position): Liveries {
  const marks = new Map<Seat, string>();
  for (const choices of [1, Infinity]) {
    for (const { seat } of cars.filter((car) => !marks.has(car.seat))) {
      const taken = [...marks.values()].map(lookOf);
      const mark = marksFor(seat).find(
        (candidate, rank) => rank < choices && !taken.includes(lookOf(candidate)),
      );
      if (mark) marks.set(seat, mark);
    }
  }
  return (seat) => ({
    colour: seatColour(cars.findIndex((car) => car.seat === seat)),
    mark: marks.get(seat) ?? '?',
  });
}

/** The car's name, or its mark if the font cannot write the name. */
export function nameToDraw(seat: Seat, { mark }: Livery, say: Say): string {
  return isLegible(seat) ? seat : say('race-board-car', { mark });
}

function marksFor(seat: Seat): string[] {
  const capitals = drawable(seat).toUpperCase();
  const words: string[] = capitals.match(/\p{L}+/gu) ?? [];
  return Array.from([...words.map((word) => word.charAt(0)), ...words, spareMarks].join(''));
}

/** Letters that look alike in the two alphabets count as one mark. */
function lookOf(mark: string): string {
  return asLatin(mark.toLowerCase().replace('ё', 'е'));
}

export function drawRoundel(pen: Pen, { colour, mark }: Livery, at: Point, radius: number): void {
  drawDisc(pen, at, radius, colour);
  strokeWith(pen, paints.ink, radius / 8);
  letter(pen, mark, at.x, at.y, {
    size: radius * (wideMarks.includes(mark) ? 1.3 : 1.55),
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
