// The line of signs at the foot of a private picture.
import { sumBy } from 'es-toolkit/math';
import type { Say } from '../../../language/phrase.js';
import { letter, widthOf } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import { keyHeight } from './framing.js';
import { drawHull } from './hulls.js';
import { margin, middleOf, width, type Box } from './layout.js';
import { drawFence, drawTile, grounds } from './overlays.js';
import type { Focus } from './outlook.js';
import { drawSights } from './signs.js';

const signs = {
  safe: (pen, box) => drawTile(pen, box, grounds.safe, 'safe'),
  exposed: (pen, box) => drawTile(pen, box, grounds.exposed, 'exposed', 0.6),
  deadly: (pen, box) => drawTile(pen, box, grounds.deadly, 'deadly', 0.6),
  reach: (pen, box, enemy) => drawFence(pen, box, enemy, 2),
  ghost(pen, box, enemy) {
    drawTile(pen, box, grounds.likely, 'safe');
    drawFence(pen, box, enemy, 1);
    drawHull(pen, { class: 'cruiser', colour: enemy }, middleOf(box), 8);
  },
  missiles: (pen, box) => drawSights(pen, 2, middleOf(box)),
} satisfies Record<string, (pen: Pen, box: Box, enemy: string) => void>;

const keys = {
  move: ['safe', 'exposed', 'deadly', 'reach'],
  fire: ['ghost', 'missiles', 'exposed'],
  whole: ['reach', 'missiles', 'exposed'],
} as const;

const signWidth = 27;
const gap = 7;

/** `enemy` is the colour of an enemy's fleet. */
export function drawKey(pen: Pen, top: number, focus: Focus | undefined, enemy: string, say: Say): void {
  pen.fillStyle = theme.background;
  pen.fillRect(0, top, width, keyHeight);
  const style = { size: 21, colour: theme.text };
  const items = keys[focus?.task ?? 'whole'].map((sign) => {
    const text = say(`wars-board-key-${sign}`);
    return { sign, text, across: signWidth + gap + widthOf(pen, text, style) };
  });
  const spare = (width - 2 * margin - sumBy(items, ({ across }) => across)) / (items.length - 1);
  let left = margin;
  for (const { sign, text, across } of items) {
    signs[sign](pen, { left, top, right: left + signWidth, bottom: top + signWidth }, enemy);
    letter(pen, text, left + signWidth + gap, top + signWidth / 2, style);
    left += across + spare;
  }
}
