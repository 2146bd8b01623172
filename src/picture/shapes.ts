import type { Pen } from './pen.js';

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

export function traceRounded(pen: Pen, ...box: Parameters<Pen['roundRect']>): void {
  pen.beginPath();
  pen.roundRect(...box);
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
