import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { letter, widthOf } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import type { Position } from '../rules/model.js';
import { label } from '../text/marks.js';
import { headerHeight, labelSize, margin, width } from './layout.js';
import { drawEmblem, drawnName, sideOf } from './sides.js';

export interface Header {
  readonly title: string;
  /** The words beside the title, given the names of `seats`. */
  note(names: readonly string[]): string;
  readonly seats: readonly Seat[];
  /** A secret picture has a gold band, so that nobody takes it for the public board and passes it on. */
  readonly isSecret?: boolean;
}

const emblemPitch = 29;

/** The first sentences of a picture's alt text. */
export function describeHeader(header: Header, position: Position, say: Say): string {
  const note = header.note(header.seats.map((seat) => label(position, seat, say)));
  return say('wars-board-alt', { title: header.title, note, size: position.options.size });
}

export function drawHeader(pen: Pen, header: Header, position: Position, say: Say): void {
  const { title, seats, isSecret } = header;
  pen.fillStyle = isSecret ? theme.gold : theme.background;
  pen.fillRect(0, 0, width, headerHeight);
  const y = headerHeight / 2;
  const style = {
    size: labelSize,
    weight: 'bold',
    colour: isSecret ? theme.background : theme.text,
  } as const;
  letter(pen, title, margin, y, style);
  const maxWidth = width - 3 * margin - widthOf(pen, title, style) - seats.length * emblemPitch;
  const colour = isSecret ? theme.background : theme.gold;
  const noteStyle = { ...style, size: 21, colour, align: 'right', maxWidth } as const;
  const text = header.note(seats.map((seat) => drawnName(position, seat, say)));
  letter(pen, text, width - margin, y, noteStyle);

  const left = width - margin - widthOf(pen, text, noteStyle) - seats.length * emblemPitch;
  for (const [index, seat] of seats.entries()) {
    const [side, at] = [sideOf(position, seat), { x: left + index * emblemPitch + 11, y }];
    drawEmblem(pen, { ...side, colour: theme.background }, at, 11);
    drawEmblem(pen, side, at, 9);
  }
}
