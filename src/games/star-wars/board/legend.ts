import { sumBy } from 'es-toolkit/math';
import type { Say } from '../../../language/phrase.js';
import { letter, widthOf } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen, Point } from '../../../picture/pen.js';
import { idLetters, shipClasses } from '../rules/ships.js';
import { drawBeam, drawTrail } from './action.js';
import { drawHull } from './hulls.js';
import { gridWidth, margin, shifted } from './layout.js';
import { drawExplosion, drawShields, drawSights, drawSparkle, drawTag, tagColours } from './signs.js';

interface Item {
  readonly text: string;
  /** The sign's width. */
  readonly room: number;
  draw(at: Point): void;
}

const style = { size: 24, colour: theme.muted };
const colour = '#b9c4e0';
const classKeys = {
  station: 'wars-board-station',
  cruiser: 'wars-board-cruiser',
  fighter: 'wars-board-fighter',
} as const;

export function drawLegend(pen: Pen, top: number, say: Say): void {
  const item = (text: string, room: number, draw: Item['draw']): Item => ({ text, room, draw });
  const classes = shipClasses.map((shipClass) =>
    item(say(classKeys[shipClass], { letters: idLetters[say.language][shipClass] }), 34, (at) => {
      drawHull(pen, { class: shipClass, colour }, at, 17);
    }),
  );
  drawRow(pen, top + 28, [
    ...classes,
    item(say('wars-board-shields'), 26, (at) => {
      drawShields(pen, { colour, emblem: 'circle', facing: 0 }, 4, at, 22);
    }),
    item(say('wars-board-new'), 26, (at) => {
      drawSparkle(pen, at, 14);
    }),
  ]);
  drawRow(pen, top + 72, [
    item(say('wars-board-move'), 60, (at) => {
      drawTrail(pen, colour, [shifted(at, -21, 0), shifted(at, 30, 0)], 0);
    }),
    item(say('wars-board-missiles'), 70, (at) => {
      drawBeam(pen, colour, shifted(at, -35, 0), shifted(at, 15, 0), 4);
      drawSights(pen, colour, 2, shifted(at, 15, 0), 21);
    }),
    item(say('wars-board-hits'), 28, (at) => {
      drawTag(pen, '-3', tagColours.hit, at, 22);
    }),
    item(say('wars-board-repair'), 30, (at) => {
      drawTag(pen, '+2', tagColours.repair, at, 22);
    }),
    item(say('wars-board-wreck'), 32, (at) => {
      drawExplosion(pen, at, 17);
    }),
  ]);
}

/** Spreads the items from margin to margin. */
function drawRow(pen: Pen, y: number, items: readonly Item[]): void {
  const widthOfItem = ({ text, room }: Item): number => room + 10 + widthOf(pen, text, style);
  const spare = gridWidth - sumBy(items, widthOfItem);
  let x = margin;
  for (const item of items) {
    item.draw({ x: x + item.room / 2, y });
    letter(pen, item.text, x + item.room + 10, y, style);
    x += widthOfItem(item) + spare / (items.length - 1);
  }
}
