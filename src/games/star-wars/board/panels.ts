import { chunk, groupBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Say } from '../../../language/phrase.js';
import { letter, widthOf } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import { fillRounded, stamp, type Pen, type Point } from '../../../picture/pen.js';
import { columnOf, rowOf, type Cell } from '../rules/cells.js';
import { shipsByClass, type Fleet, type Position } from '../rules/model.js';
import { idLetters, shipClasses, shownId } from '../rules/ships.js';
import { drawHull } from './hulls.js';
import { gridTop, gridWidth, margin, shifted } from './layout.js';
import { drawEmblem, drawnName, sideOf } from './sides.js';
import {
  drawBeam,
  drawExplosion,
  drawShields,
  drawSights,
  drawSparkle,
  drawTag,
  drawTrail,
  tagColours,
} from './signs.js';
import type { Piece } from './view.js';

/** Under the grid come the fleets' figures, the legend, and the list of shared cells. */
const fleetsTop = gridTop + gridWidth + margin + 4;
const fleetsHeadingHeight = 44;
const fleetRowHeight = 54;
export const legendHeight = 104;

export function legendTop(fleets: number): number {
  return fleetsTop + fleetsHeadingHeight + fleets * fleetRowHeight;
}

/** The middle of each column of figures. */
const columns = { station: 486, cruiser: 596, fighter: 706, reserve: 822, score: 940 };
const nameLeft = margin + 56;
const bold = { size: 30, weight: 'bold' } as const;

function fleetRowMiddle(row: number): number {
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
    fillRounded(pen, theme.panel, margin, fleetRowMiddle(row) - 24, gridWidth, 48, 8);
    drawEmblem(pen, sideOf(position, seat), { x: margin + 28, y: fleetRowMiddle(row) }, 14);
  });
}

export function drawFleets(pen: Pen, position: Position, say: Say): void {
  position.fleets.forEach((fleet, row) => {
    const y = fleetRowMiddle(row);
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
    const fate = say(`wars-board-${out.how}`);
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

interface LegendItem {
  readonly text: string;
  /** The sign's width. */
  readonly room: number;
  draw(at: Point): void;
}

export function drawLegend(pen: Pen, top: number, say: Say): void {
  const colour = '#b9c4e0';
  const item = (text: string, room: number, draw: LegendItem['draw']): LegendItem => ({ text, room, draw });
  const side = { colour, emblem: 'circle', facing: 0 } as const;
  const classes = shipClasses.map((shipClass) => {
    const text = say(`wars-board-${shipClass}`, { letters: idLetters[say.language][shipClass] });
    return item(text, 34, (at) => drawHull(pen, { class: shipClass, colour }, at, 17));
  });
  drawLegendRow(pen, top + 28, [
    ...classes,
    item(say('wars-board-shields'), 26, (at) => drawShields(pen, side, 4, at, 22)),
    item(say('wars-board-new'), 26, (at) => drawSparkle(pen, at, 14)),
  ]);
  drawLegendRow(pen, top + 72, [
    item(say('wars-board-move'), 60, (at) =>
      drawTrail(pen, colour, [shifted(at, -21, 0), shifted(at, 30, 0)], 0),
    ),
    item(say('wars-board-missiles'), 70, (at) => {
      drawBeam(pen, colour, shifted(at, -35, 0), shifted(at, 15, 0), 4);
      drawSights(pen, colour, 2, shifted(at, 15, 0), 21);
    }),
    item(say('wars-board-hits'), 28, (at) => drawTag(pen, '-3', tagColours.hit, at, 22)),
    item(say('wars-board-repair'), 30, (at) => drawTag(pen, '+2', tagColours.repair, at, 22)),
    item(say('wars-board-wreck'), 32, (at) => drawExplosion(pen, at, 17)),
  ]);
}

/** Spreads the items from margin to margin. */
function drawLegendRow(pen: Pen, y: number, items: readonly LegendItem[]): void {
  const style = { size: 24, colour: theme.muted };
  const widthOfItem = ({ text, room }: LegendItem): number => room + 10 + widthOf(pen, text, style);
  const spare = gridWidth - sumBy(items, widthOfItem);
  let x = margin;
  for (const item of items) {
    item.draw({ x: x + item.room / 2, y });
    letter(pen, item.text, x + item.room + 10, y, style);
    x += widthOfItem(item) + spare / (items.length - 1);
  }
}

// A cell has room for one name, so the ships that share one are named in a list under the board.

interface Entry {
  readonly cell: Cell;
  readonly pieces: readonly Piece[];
}

interface SharedCells {
  readonly rows: readonly (readonly Entry[])[];
  /** The ships for which the list has no room. */
  readonly leftOut: number;
  readonly height: number;
}

const rowHeight = 46;
const mostRows = 10;
const cellWidth = 68;
const shipWidth = 108;
const gap = 14;
const shipsInRow = Math.floor((gridWidth - cellWidth) / shipWidth);

export function sharedCellsOf(pieces: readonly Piece[]): SharedCells {
  const entries = Object.entries(groupBy(pieces, ({ at }) => at))
    .filter(([, here]) => here.length > 1)
    .sort(([one], [other]) => columnOf(one) - columnOf(other) || rowOf(one) - rowOf(other))
    .flatMap(([cell, here]) => chunk(here, shipsInRow).map((some) => ({ cell, pieces: some })));

  const rows: Entry[][] = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    if (last && offsetAfter(last) + entryWidth(entry) <= gridWidth) last.push(entry);
    else rows.push([entry]);
  }
  const leftOut = rows.splice(mostRows).flatMap((row) => row.flatMap((entry) => entry.pieces)).length;
  // A heading comes first, and a remark on those left out comes last.
  const lines = rows.length + (leftOut > 0 ? 2 : 1);
  return { rows, leftOut, height: rows.length === 0 ? 0 : lines * rowHeight + gap };
}

function entryWidth({ pieces }: Entry): number {
  return cellWidth + pieces.length * shipWidth;
}

function offsetAfter(entries: readonly Entry[]): number {
  return sumBy(entries, (entry) => entryWidth(entry) + gap);
}

export function drawSharedCells(pen: Pen, { rows, leftOut }: SharedCells, top: number, say: Say): void {
  if (rows.length === 0) return;
  const middleOf = (row: number): number => top + (row + 1.5) * rowHeight;
  const remark = { size: 25, colour: theme.muted };
  letter(pen, say('wars-board-shared'), margin, middleOf(-1), remark);
  rows.forEach((row, index) => {
    row.forEach((entry, place) => {
      drawEntry(pen, entry, { x: margin + offsetAfter(row.slice(0, place)), y: middleOf(index) }, say);
    });
  });
  const more = leftOut > 0 && say('wars-board-more-ships', { ships: leftOut });
  if (more) letter(pen, more, margin, middleOf(rows.length), remark);
}

function drawEntry(pen: Pen, entry: Entry, { x, y }: Point, say: Say): void {
  pen.fillStyle = theme.panel;
  pen.fillRect(x, y - 20, entryWidth(entry), 40);
  const style = { size: 25, weight: 'bold' } as const;
  letter(pen, entry.cell, x + 8, y, { ...style, colour: theme.gold });
  entry.pieces.forEach(({ id, side, shields, isWreck }, index) => {
    const emblem = { x: x + cellWidth + index * shipWidth + 16, y };
    if (isWreck) drawExplosion(pen, emblem, 20);
    drawShields(pen, side, shields, emblem, 23);
    const colour = isWreck ? tagColours.hit : theme.text;
    letter(pen, shownId(id, say.language), emblem.x + 21, y, { ...style, colour, maxWidth: shipWidth - 38 });
  });
}
