import { range } from 'es-toolkit/math';
import type { Say } from '../../../language/phrase.js';
import { letter, widthOf } from '../../../picture/lettering.js';
import { mix, theme } from '../../../picture/palette.js';
import { strokeWith, type Pen } from '../../../picture/pen.js';
import { cellAt, cellsOf, columnOf, isInZone, rowOf, zoneName, type Cell } from '../rules/cells.js';
import type { Position } from '../rules/model.js';
import { gutter, labelSize, middleOf, rectOf, width, type Grid } from './layout.js';
import { drawEmblem, drawnName, sideOf } from './sides.js';

const deepSpace = '#0d1530';
const nebula = '#251f57';
const stars = 120;

/** The empty board: cells, stars and home zones. */
export function drawSpace(pen: Pen, grid: Grid, position: Position): void {
  const homes = position.fleets.map(({ seat, zone }) => ({ zone, colour: sideOf(position, seat).colour }));
  for (const cell of cellsOf(grid.area)) {
    const home = homes.find(({ zone }) => isInZone(cell, zone));
    const sky = home ? mix(deepSpace, home.colour, 0.1) : skyAt(cell, position.options.size);
    pen.fillStyle = (columnOf(cell) + rowOf(cell)) % 2 === 0 ? sky : mix(sky, theme.muted, 0.045);
    pen.fillRect(...rectOf(grid.box(cell)));
  }
  drawStars(pen, grid);
  drawLines(pen, grid);
  for (const { zone, colour } of homes) {
    pen.beginPath();
    pen.rect(...rectOf(grid.box(zone)));
    strokeWith(pen, mix(deepSpace, colour, 0.35), 2);
  }
}

/** Says whose each home zone is, until there are ships in it. */
export function nameEmptyHomes(pen: Pen, grid: Grid, position: Position, say: Say): void {
  for (const { seat, zone, ships } of position.fleets) {
    if (ships.length > 0) continue;
    const [, , across, down] = rectOf(grid.box(zone));
    const size = Math.min(31, down * 0.42);
    const side = sideOf(position, seat);
    const style = { size, align: 'center', maxWidth: across - 9, minSize: 15 } as const;
    const { x, y } = middleOf(grid.box(zone));
    const nameStyle = { ...style, colour: side.colour, weight: 'bold' } as const;
    letter(pen, drawnName(position, seat, say), x, y - size * 0.6, nameStyle);

    const cellsStyle = { ...style, colour: theme.text, maxWidth: style.maxWidth - size };
    const emblemX = x - widthOf(pen, zoneName(zone), cellsStyle) / 2 - size * 0.1;
    drawEmblem(pen, side, { x: emblemX, y: y + size * 0.6 }, size * 0.32);
    letter(pen, zoneName(zone), x + size / 2, y + size * 0.6, cellsStyle);
  }
}

/** The columns' letters and the rows' numbers, which cover whatever has strayed off the cells. */
export function drawCoordinates(pen: Pen, grid: Grid): void {
  const { area } = grid;
  const { top, bottom } = grid.box(area);
  pen.fillStyle = theme.background;
  pen.fillRect(0, top, gutter, bottom - top);
  pen.fillRect(0, bottom, width, gutter);
  const style = { size: labelSize, colour: theme.muted, align: 'center', squeezeTo: gutter - 3 } as const;
  for (const cell of cellsOf({ ...area, top: area.bottom }))
    letter(pen, cell.charAt(0), grid.centre(cell).x, bottom + gutter / 2, style);
  for (const cell of cellsOf({ ...area, right: area.left }))
    letter(pen, cell.slice(1), gutter / 2 - 1, grid.centre(cell).y, style);
}

/** A band of nebula winds across the board, a flat colour to each cell. */
function skyAt(cell: Cell, size: number): string {
  const [east, north] = [columnOf(cell) / size, rowOf(cell) / size];
  const offBand = north - 0.22 - 0.5 * east - 0.1 * Math.sin(east * 7);
  return mix(deepSpace, nebula, 0.8 * Math.exp(-((offBand / 0.2) ** 2)));
}

function drawStars(pen: Pen, grid: Grid): void {
  const [left, top, across, down] = rectOf(grid.box(grid.area), 3);
  const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
  for (let star = 1; star <= stars; star++) {
    const [x, y] = [scatter(star) * across, scatter(star + stars) * down];
    const breadth = star % 9 === 0 ? 2 : 1;
    pen.fillStyle = mix(deepSpace, theme.text, 0.25 + 0.12 * (star % 4));
    pen.fillRect(left + Math.round(x), top + Math.round(y), breadth, breadth);
  }
}

/** Every fourth line is brighter, which leads the eye from a far cell to its coordinates. */
function drawLines(pen: Pen, grid: Grid): void {
  const { area } = grid;
  const [left, top, across, down] = rectOf(grid.box(area));
  const colourOf = (line: number): string => mix(theme.line, theme.muted, line % 4 === 0 ? 0.35 : 0.05);
  for (const column of range(area.left, area.right + 2)) {
    pen.fillStyle = colourOf(column);
    pen.fillRect(grid.box(cellAt(column, 0)).left, top, 1, down);
  }
  for (const row of range(area.bottom, area.top + 2)) {
    pen.fillStyle = colourOf(row);
    pen.fillRect(left, grid.box(cellAt(0, row)).bottom, across, 1);
  }
}
