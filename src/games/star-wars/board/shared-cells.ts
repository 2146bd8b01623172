import { chunk, groupBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Say } from '../../../language/phrase.js';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen, Point } from '../../../picture/pen.js';
import { columnOf, rowOf, type Cell } from '../rules/cells.js';
import { shownId } from '../rules/ships.js';
import { gridWidth, margin } from './layout.js';
import { drawExplosion, drawShields, tagColours } from './signs.js';
import type { Piece } from './view.js';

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
const headingRows = 1;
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
  const lines = headingRows + rows.length + (leftOut > 0 ? 1 : 0);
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
  const middleOf = (row: number): number => top + (headingRows + row + 0.5) * rowHeight;
  const remark = { size: 25, colour: theme.muted };
  letter(pen, say('wars-board-shared'), margin, middleOf(-headingRows), remark);
  rows.forEach((row, index) => {
    row.forEach((entry, place) => {
      drawEntry(pen, entry, { x: margin + offsetAfter(row.slice(0, place)), y: middleOf(index) }, say);
    });
  });
  if (leftOut > 0) {
    const text = say('wars-board-more-ships', { ships: leftOut });
    letter(pen, text, margin, middleOf(rows.length), remark);
  }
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
