import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { isLegible } from '../../../picture/lettering.js';
import { colours } from '../../../picture/palette.js';
import { fillWith, trace, traceCircle, type Pen, type Point } from '../../../picture/pen.js';
import { fleetOf, type Position } from '../rules/model.js';
import { emblemOf, type Emblem } from '../text/marks.js';

/** How a fleet is told from the others: by its colour, and by its emblem for those who cannot tell colours apart. */
export interface Side {
  readonly colour: string;
  readonly emblem: Emblem;
  /** The way its ships point at rest, in radians clockwise from north. */
  readonly facing: number;
}

export function sideOf(position: Position, seat: Seat): Side {
  const fleet = fleetOf(position, seat);
  const startsAtTop = fleet.zone.bottom + fleet.zone.top >= position.options.size;
  return {
    colour: colours[fleet.colour],
    emblem: emblemOf(position, seat),
    facing: startsAtTop ? Math.PI : 0,
  };
}

/** A name that the font cannot write gives way to the fleet's colour. */
export function drawnName(position: Position, seat: Seat, say: Say): string {
  return isLegible(seat) ? seat : say('wars-board-nameless', { colour: fleetOf(position, seat).colour });
}

export function drawEmblem(pen: Pen, { emblem, colour }: Side, { x, y }: Point, radius: number): void {
  if (emblem === 'circle') {
    traceCircle(pen, { x, y }, radius);
  } else if (emblem === 'square') {
    const half = Math.round(radius * 0.9);
    pen.beginPath();
    pen.rect(Math.round(x) - half, Math.round(y) - half, 2 * half, 2 * half);
  } else {
    const reach = radius * 1.28;
    trace(pen, [
      { x, y: y - reach },
      { x: x + reach, y },
      { x, y: y + reach },
      { x: x - reach, y },
    ]);
    pen.closePath();
  }
  fillWith(pen, colour);
}
