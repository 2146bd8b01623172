/** The part of a 2D canvas context that both renderers have. All drawing is written once, against it. */
export interface Pen {
  fillStyle: unknown;
  strokeStyle: unknown;
  globalAlpha: number;
  lineWidth: number;
  lineCap: 'butt' | 'round' | 'square';
  lineJoin: 'bevel' | 'miter' | 'round';
  font: string;
  textAlign: 'center' | 'end' | 'left' | 'right' | 'start';
  textBaseline: 'alphabetic' | 'bottom' | 'hanging' | 'ideographic' | 'middle' | 'top';

  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  rotate(angle: number): void;
  scale(x: number, y: number): void;

  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise?: boolean): void;
  rect(x: number, y: number, width: number, height: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  setLineDash(dashes: number[]): void;
  fill(): void;
  stroke(): void;
  fillRect(x: number, y: number, width: number, height: number): void;

  fillText(text: string, x: number, y: number, maxWidth?: number): void;
  strokeText(text: string, x: number, y: number, maxWidth?: number): void;
  measureText(text: string): { readonly width: number };
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const origin: Point = { x: 0, y: 0 };

/** Begins a path of straight lines through the points. */
export function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  points.forEach(({ x, y }, index) => {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  });
}

export function traceCircle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fillRounded(pen: Pen, colour: string, ...box: Parameters<Pen['roundRect']>): void {
  pen.beginPath();
  pen.roundRect(...box);
  fillWith(pen, colour);
}

export function fillWith(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function strokeWith(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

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
