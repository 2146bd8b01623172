import type { Pen } from './pen.js';
import type { Point } from './shapes.js';

/** A small drawing that recurs, such as a ship. Copying it is several times quicker than drawing it again. */
export interface Stamp {
  /** Everything that the drawing depends on. */
  readonly key: readonly (string | number)[];
  /** How far it extends from its centre, each way. */
  readonly reach: Point;
  draw(pen: Pen, centre: Point): void;
}

/** A pen that keeps stamps. It copies them to the nearest whole pixel, so it must not be rotated or scaled. */
export interface StampingPen extends Pen {
  press?: (stamp: Stamp, at: Point) => void;
}

export function stamp(pen: StampingPen, at: Point, drawing: Stamp): void {
  if (pen.press) pen.press(drawing, at);
  else drawing.draw(pen, at);
}
