// What stands under a board that has no post beside it: the fleets' figures, and a list of shared cells.
import { chunk } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Say } from '../../../language/phrase.js';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import { fillRounded, type Pen, type Point } from '../../../picture/pen.js';
import { columnOf, rowOf, type Cell } from '../rules/cells.js';
import { shipsByClass, type Fleet, type Position } from '../rules/model.js';
import { shipClasses, shownId } from '../rules/ships.js';
import type { Berth } from './berths.js';
import { drawHull } from './hulls.js';
import { margin, width } from './layout.js';
import { drawEmblem, drawnName, sideOf } from './sides.js';
import { drawExplosion, drawShields, tagColours } from './signs.js';
import type { Piece } from './view.js';

const panelWidth = width - 2 * margin;
const headingHeight = 31;
const fleetRowHeight = 39;

export function fleetsHeight({ fleets }: Position): number {
  return headingHeight + fleets.length * fleetRowHeight + 6;
}

/** The middle of each column of figures. */
const columns = { station: 300, cruiser: 371, fighter: 443, reserve: 521, score: 604 };
const nameLeft = margin + 40;
const bold = { size: 21, weight: 'bold' } as const;

export function drawFleets(pen: Pen, position: Position, top: number, say: Say): void {
  const heading = { size: 18, colour: theme.muted, align: 'center' } as const;
  const headingY = top + headingHeight / 2;
  letter(pen, say('wars-board-fleets'), nameLeft, headingY, { ...heading, align: 'left' });
  letter(pen, say('wars-board-ships'), columns.cruiser, headingY, heading);
  letter(pen, say('wars-board-reserve'), columns.reserve, headingY, heading);
  letter(pen, say('wars-board-score'), columns.score, headingY, heading);
  position.fleets.forEach((fleet, row) => {
    const y = top + headingHeight + row * fleetRowHeight + 17;
    const side = sideOf(position, fleet.seat);
    const { colour } = side;
    fillRounded(pen, theme.panel, margin, y - 17, panelWidth, 34, 6);
    drawEmblem(pen, side, { x: margin + 20, y }, 10);
    const name = drawnName(position, fleet.seat, say);
    letter(pen, name, nameLeft, y, { ...bold, colour, maxWidth: 211, minSize: 16 });
    drawStrength(pen, fleet, colour, y, say);
    const ink = fleet.out ? theme.muted : theme.text;
    const figures = { ...bold, colour: ink, align: 'center', maxWidth: 80, minSize: 11 } as const;
    letter(pen, say('wars-board-amount', { amount: fleet.budget }), columns.reserve, y, figures);
    letter(pen, say('wars-board-amount', { amount: fleet.score }), columns.score, y, figures);
  });
}

function drawStrength(pen: Pen, fleet: Fleet, colour: string, y: number, say: Say): void {
  const { out } = fleet;
  if (out) {
    const fate = say(`wars-board-${out.how}`);
    letter(pen, fate, columns.cruiser, y, { size: 19, colour: theme.muted, align: 'center' });
    return;
  }
  for (const shipClass of shipClasses) {
    const count = shipsByClass(fleet)[shipClass].length;
    const x = columns[shipClass];
    drawHull(pen, { class: shipClass, colour }, { x: x - 16, y }, 12);
    letter(pen, String(count), x + 3, y, { ...bold, colour: count > 0 ? theme.text : theme.muted });
  }
}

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

const rowHeight = 33;
const mostRows = 10;
const cellWidth = 49;
const shipWidth = 77;
const gap = 10;
const shipsInRow = Math.floor((panelWidth - cellWidth) / shipWidth);

export function sharedCellsOf(berths: readonly Berth[]): SharedCells {
  const entries = berths
    .filter(({ all }) => all.length > 1)
    .sort((one, other) => columnOf(one.cell) - columnOf(other.cell) || rowOf(one.cell) - rowOf(other.cell))
    .flatMap(({ cell, all }) => chunk(all, shipsInRow).map((some) => ({ cell, pieces: some })));

  const rows: Entry[][] = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    if (last && offsetAfter(last) + entryWidth(entry) <= panelWidth) last.push(entry);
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
  const remark = { size: 18, colour: theme.muted };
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
  pen.fillRect(x, y - 14, entryWidth(entry), 29);
  const style = { size: 18, weight: 'bold' } as const;
  letter(pen, entry.cell, x + 6, y, { ...style, colour: theme.gold });
  entry.pieces.forEach(({ id, side, shields, isWreck }, index) => {
    const emblem = { x: x + cellWidth + index * shipWidth + 11, y };
    if (isWreck) drawExplosion(pen, emblem, 14);
    drawShields(pen, side, shields, emblem, 20);
    const colour = isWreck ? tagColours.hit : theme.text;
    letter(pen, shownId(id, say.language), emblem.x + 15, y, { ...style, colour, maxWidth: shipWidth - 27 });
  });
}
