// The band above the track.
import { letter, widthOf } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import { classification, type Position } from '../rules/position.js';
import { drawRoundel, reachOf, type Liveries } from './roundel.js';
import { headerHeight, legibleSize, margin, pictureWidth, roundelRadius } from './sizes.js';
import { drawChequers } from './symbols.js';

const middle = headerHeight / 2;
const gap = 18;
const flagSquare = 9;
const retiredAlpha = 0.4;
const titleStyle = { size: legibleSize, minSize: legibleSize, weight: 'bold', colour: theme.gold } as const;
const noteStyle = { size: legibleSize, minSize: legibleSize, colour: theme.muted } as const;
const shortestNote = 3 * legibleSize;

/** The note is left out if too little of it would fit before `right`. */
export function drawTitle(pen: Pen, title: string, note: string, right = pictureWidth - margin): void {
  const style = { ...titleStyle, maxWidth: right - margin };
  letter(pen, title, margin, middle, style);
  const left = margin + widthOf(pen, title, style) + gap;
  if (right - left >= Math.min(shortestNote, widthOf(pen, note, noteStyle)))
    letter(pen, note, left, middle, { ...noteStyle, maxWidth: right - left });
}

/** The cars in race order after a chequered flag, set against the right edge. Gives the room that is left. */
export function drawRunningOrder(pen: Pen, position: Position, liveryOf: Liveries): number {
  let right = pictureWidth - margin;
  for (const { seat, status } of classification(position).toReversed()) {
    const reach = reachOf(liveryOf(seat), roundelRadius);
    pen.globalAlpha = status === 'retired' ? retiredAlpha : 1;
    drawRoundel(pen, liveryOf(seat), { x: right - reach, y: middle }, roundelRadius);
    right -= 2 * reach + 5;
  }
  pen.globalAlpha = 1;
  drawChequers(pen, { x: right - 2.5 * flagSquare, y: middle }, 0, flagSquare, 3, 4);
  return right - 4 * flagSquare - gap;
}
