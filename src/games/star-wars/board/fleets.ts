import type { Say } from '../../../language/phrase.js';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import { fillWith, stamp, traceRounded, type Pen, type Point } from '../../../picture/pen.js';
import { shipsByClass, type Fleet, type Position } from '../rules/model.js';
import { shipClasses } from '../rules/ships.js';
import { drawHull } from './hulls.js';
import { fleetRowHeight, fleetsHeadingHeight, fleetsTop, gridWidth, margin } from './layout.js';
import { drawEmblem, drawnName, sideOf } from './sides.js';

/** The middle of each column of figures. */
const columns = { station: 486, cruiser: 596, fighter: 706, reserve: 822, score: 940 };
const nameLeft = margin + 56;
const bold = { size: 30, weight: 'bold' } as const;

function middleOf(row: number): number {
  return fleetsTop + fleetsHeadingHeight + row * fleetRowHeight + fleetRowHeight / 2 - 2;
}

/** The fleets' table with no names or figures in it yet, which is the same all through a game. */
export function drawFleetsTable(pen: Pen, position: Position, say: Say): void {
  const heading = { size: 25, colour: theme.muted, align: 'center' } as const;
  const y = fleetsTop + fleetsHeadingHeight / 2;
  letter(pen, say('wars-board-fleets'), nameLeft, y, { ...heading, align: 'left' });
  letter(pen, say('wars-board-ships'), columns.cruiser, y, heading);
  letter(pen, say('wars-board-reserve'), columns.reserve, y, heading);
  letter(pen, say('wars-board-score'), columns.score, y, heading);
  position.fleets.forEach(({ seat }, row) => {
    traceRounded(pen, margin, middleOf(row) - 24, gridWidth, 48, 8);
    fillWith(pen, theme.panel);
    drawEmblem(pen, sideOf(position, seat), { x: margin + 28, y: middleOf(row) }, 14);
  });
}

export function drawFleets(pen: Pen, position: Position, say: Say): void {
  position.fleets.forEach((fleet, row) => {
    const y = middleOf(row);
    const { colour } = sideOf(position, fleet.seat);
    const name = drawnName(position, fleet.seat, say);
    letter(pen, name, nameLeft, y, { ...bold, colour, maxWidth: 336, minSize: 23 });
    drawStrength(pen, fleet, colour, y, say);
    const ink = fleet.out ? theme.muted : theme.text;
    const figures = { ...bold, colour: ink, align: 'center', maxWidth: 112, minSize: 16 } as const;
    letter(pen, say('wars-board-amount', { amount: fleet.budget }), columns.reserve, y, figures);
    letter(pen, say('wars-board-amount', { amount: fleet.score }), columns.score, y, figures);
  });
}

function drawStrength(pen: Pen, fleet: Fleet, colour: string, y: number, say: Say): void {
  const { out } = fleet;
  if (out) {
    const fate = say(out.how === 'resigned' ? 'wars-board-resigned' : 'wars-board-destroyed');
    letter(pen, fate, columns.cruiser, y, { size: 26, colour: theme.muted, align: 'center' });
    return;
  }
  for (const shipClass of shipClasses) {
    const count = shipsByClass(fleet)[shipClass].length;
    const x = columns[shipClass];
    drawHull(pen, { class: shipClass, colour }, { x: x - 22, y }, 17);
    drawCount(pen, count, { x: x + 4, y });
  }
}

function drawCount(pen: Pen, count: number, at: Point): void {
  stamp(pen, at, {
    key: ['count', count],
    reach: { x: 20 * String(count).length, y: 14 },
    draw(pen, { x, y }) {
      letter(pen, String(count), x, y, { ...bold, colour: count > 0 ? theme.text : theme.muted });
    },
  });
}
