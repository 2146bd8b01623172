import { range } from 'es-toolkit/math';
import type { Say } from '../../../language/phrase.js';
import { letter, widthOf } from '../../../picture/lettering.js';
import { mix, theme } from '../../../picture/palette.js';
import { strokeWith, type Pen } from '../../../picture/pen.js';
import { cellAt, isInZone, zoneName, type Zone } from '../rules/cells.js';
import type { Position } from '../rules/model.js';
import { gridTop, gridWidth, margin, width, type Grid } from './layout.js';
import { drawEmblem, drawnName, sideOf } from './sides.js';

const deepSpace = '#0d1530';
const nebula = '#251f57';
const stars = 240;

/** The empty board: cells, stars, home zones, and the cells' names on all four edges. */
export function drawSpace(pen: Pen, grid: Grid, position: Position): void {
  const homes = position.fleets.map(({ seat, zone }) => ({ zone, colour: sideOf(position, seat).colour }));
  for (const row of range(grid.size)) {
    for (const column of range(grid.size)) {
      const home = homes.find(({ zone }) => isInZone(cellAt(column, row), zone));
      const sky = home ? mix(deepSpace, home.colour, 0.1) : skyAt(column / grid.size, row / grid.size);
      pen.fillStyle = (column + row) % 2 === 0 ? sky : mix(sky, theme.muted, 0.035);
      pen.fillRect(...boxOf(grid, { left: column, right: column, bottom: row, top: row }));
    }
  }
  drawStars(pen);
  drawLines(pen, grid);
  for (const { zone, colour } of homes) {
    pen.beginPath();
    pen.rect(...boxOf(grid, zone));
    strokeWith(pen, mix(deepSpace, colour, 0.55), 2);
  }
  drawEdges(pen, grid);
}

/** Says whose each home zone is, until there are ships in it. */
export function nameEmptyHomes(pen: Pen, grid: Grid, position: Position, say: Say): void {
  for (const { seat, zone } of position.fleets.filter(({ ships }) => ships.length === 0)) {
    const [left, top, across, down] = boxOf(grid, zone);
    const size = Math.min(44, down * 0.42);
    const side = sideOf(position, seat);
    const style = { size, align: 'center', maxWidth: across - 12, minSize: 21 } as const;
    const [x, y] = [left + across / 2, top + down / 2];
    const nameStyle = { ...style, colour: side.colour, weight: 'bold' } as const;
    letter(pen, drawnName(position, seat, say), x, y - size * 0.6, nameStyle);

    const cellsStyle = { ...style, colour: theme.text, maxWidth: style.maxWidth - size };
    const emblemX = x - widthOf(pen, zoneName(zone), cellsStyle) / 2 - size * 0.1;
    drawEmblem(pen, side, { x: emblemX, y: y + size * 0.6 }, size * 0.32);
    letter(pen, zoneName(zone), x + size / 2, y + size * 0.6, cellsStyle);
  }
}

/** A band of nebula winds across the board, a flat colour to each cell. */
function skyAt(east: number, north: number): string {
  const offBand = north - 0.22 - 0.5 * east - 0.1 * Math.sin(east * 7);
  return mix(deepSpace, nebula, 0.8 * Math.exp(-((offBand / 0.2) ** 2)));
}

function boxOf(grid: Grid, { left, right, top, bottom }: Zone): [number, number, number, number] {
  const [x, y] = [grid.left(left), grid.top(top)];
  return [x, y, grid.left(right + 1) - x, grid.top(bottom - 1) - y];
}

function drawStars(pen: Pen): void {
  const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
  for (let star = 1; star <= stars; star++) {
    const [x, y] = [scatter(star) * (gridWidth - 3), scatter(star + stars) * (gridWidth - 3)];
    const breadth = star % 9 === 0 ? 3 : 2;
    pen.fillStyle = mix(deepSpace, theme.text, 0.16 + 0.1 * (star % 4));
    pen.fillRect(margin + Math.round(x), gridTop + Math.round(y), breadth, breadth);
  }
}

function drawLines(pen: Pen, grid: Grid): void {
  pen.fillStyle = theme.line;
  for (let line = 0; line <= grid.size; line++) {
    pen.fillRect(grid.left(line) - 1, gridTop, 2, gridWidth);
    pen.fillRect(margin, grid.top(line - 1) - 1, gridWidth, 2);
  }
}

function drawEdges(pen: Pen, grid: Grid): void {
  const style = { size: 26, colour: theme.muted, weight: 'bold', align: 'center' } as const;
  for (const cell of range(grid.size).map((line) => cellAt(line, line))) {
    const { x, y } = grid.centre(cell);
    for (const edge of [gridTop - margin / 2, gridTop + gridWidth + margin / 2])
      letter(pen, cell.charAt(0), x, edge, style);
    for (const edge of [margin / 2, width - margin / 2]) letter(pen, cell.slice(1), edge, y, style);
  }
}
