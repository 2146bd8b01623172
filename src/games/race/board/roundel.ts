// The coloured disc that bears a car's mark.
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { isLegible, letter } from '../../../picture/lettering.js';
import { seatColour } from '../../../picture/palette.js';
import { fillRounded, strokeWith, type Pen, type Point } from '../../../picture/pen.js';
import type { Position } from '../rules/position.js';
import { marksOf } from '../text/marks.js';
import { legible, legibleSize, roundelRadius } from './sizes.js';
import { paints } from './symbols.js';

/** What tells a car from the others. Team-mates share a colour. */
export interface Livery {
  readonly colour: string;
  readonly mark: string;
}

export type Liveries = (seat: Seat) => Livery;

export function liveriesOf(position: Position): Liveries {
  const marks = marksOf(position);
  return (seat) => ({ colour: seatColour(marks.indexOf(seat)), mark: marks.ofCar(seat) });
}

/** The car's name, or its mark if the font cannot write the name. */
export function nameToDraw(seat: Seat, { mark }: Livery, say: Say): string {
  return isLegible(seat) ? seat : say('race-board-car', { mark });
}

/** Half a roundel's width. A team's number stretches it. */
export function reachOf({ mark }: Livery, radius: number): number {
  return mark.length > 1 ? 1.2 * radius : radius;
}

export function drawRoundel(pen: Pen, livery: Livery, at: Point, radius: number): void {
  const reach = reachOf(livery, radius);
  fillRounded(pen, livery.colour, at.x - reach, at.y - radius, 2 * reach, 2 * radius, radius);
  strokeWith(pen, paints.ink, radius / 8);
  const size = (radius * legibleSize) / roundelRadius;
  letter(pen, livery.mark, at.x, at.y, {
    ...legible,
    size,
    colour: paints.ink,
    squeezeTo: 2 * reach - 0.7 * radius,
  });
}
