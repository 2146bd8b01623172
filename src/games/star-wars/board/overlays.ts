// What a private picture lays over the cells. Each overlay has a pattern of its own, so none depends on colour.
import { minBy, uniqBy } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import type { Language } from '../../../language/phrase.js';
import { letter } from '../../../picture/lettering.js';
import { mix, theme } from '../../../picture/palette.js';
import { stamp, strokeWith, trace, type Pen } from '../../../picture/pen.js';
import { cellsOf, isInZone, overlap, straightLine, type Cell } from '../rules/cells.js';
import { shownId } from '../rules/ships.js';
import { drawHull } from './hulls.js';
import { along, bearing, labelSize, middleOf, rectOf, type Box, type Grid } from './layout.js';
import type { Danger, Plan } from './plan.js';
import type { Reach } from './reach.js';
import { sideOf } from './sides.js';
import { drawArrowhead, drawPlate, drawSights, sightsRadius } from './signs.js';

/** The foot of a cell, which its name takes. */
export const nameHeight = 30;
const stripe = '#ff7a59';
const grounds: Record<Danger, string> = { safe: '#1d6a74', exposed: '#3c3f63', deadly: '#5c2238' };
const mostGhosts = 3;

/** A cell that can be chosen is raised like the button that chooses it. */
export function drawTile(pen: Pen, box: Box, ground: string): void {
  pen.fillStyle = ground;
  pen.fillRect(...rectOf(box, 2));
}

export function drawDangerTile(pen: Pen, box: Box, danger: Danger): void {
  drawTile(pen, box, grounds[danger]);
  drawStripes(pen, box, danger, mix(grounds[danger], stripe, 0.4));
}

/** Stripes where enemy fire can reach, crossed where it can destroy. They join up from cell to cell. */
export function drawStripes(pen: Pen, box: Box, danger: Danger, colour = mix(theme.panel, stripe, 0.2)): void {
  if (danger === 'safe') return;
  const [, , across, down] = rectOf(box);
  const slopes = danger === 'deadly' ? [1, -1] : [1];
  stamp(pen, middleOf(box), {
    key: ['stripes', danger, colour, across, down],
    reach: { x: across / 2, y: down / 2 },
    draw(pen, { x, y }) {
      for (const slope of slopes) {
        for (const offset of range(-2, 3).map((step) => step / 3)) {
          const ends = [Math.max(-0.5, offset - 0.5), Math.min(0.5, offset + 0.5)];
          trace(pen, ends.map((east) => ({ x: x + east * across, y: y + slope * (offset - east) * down })));
          strokeWith(pen, colour, 3);
        }
      }
    },
  });
}

export function drawFence(pen: Pen, box: Box, colour: string, inset = 0): void {
  pen.beginPath();
  pen.rect(...rectOf(box, inset));
  pen.setLineDash([14, 8]);
  strokeWith(pen, colour, 4);
  pen.setLineDash([]);
}

/** A dashed frame round the cells where each enemy can end. Fleets are set in from each other, so that both show. */
export function drawFences(pen: Pen, grid: Grid, { enemies, position }: Plan, faintness: number): void {
  const inView = enemies.filter(({ ends }) => overlap(ends, grid.area));
  for (const { seat, ends } of uniqBy(inView, ({ seat, ends }) => JSON.stringify([seat, ends]))) {
    const colour = mix(sideOf(position, seat).colour, theme.background, faintness);
    drawFence(pen, grid.box(ends), colour, seat === enemies[0]?.seat ? 0 : 4);
  }
}

/** A small hull in the cell for each enemy that can end there, and a plus if there are more than it holds. */
export function drawGhosts(pen: Pen, grid: Grid, { enemies, position }: Plan, cell: Cell): void {
  const comers = enemies.filter(({ ends }) => isInZone(cell, ends));
  const box = grid.box(cell);
  const { x, y } = middleOf({ ...box, bottom: box.bottom - nameHeight + 3 });
  const places = Math.min(mostGhosts, comers.length);
  const radius = places < mostGhosts ? 14 : 11;
  comers.slice(0, places).forEach(({ seat, ship }, index) => {
    const at = { x: x + (index - (places - 1) / 2) * (2 * radius + 2), y };
    const { colour, facing } = sideOf(position, seat);
    if (index === mostGhosts - 1 && comers.length > mostGhosts)
      letter(pen, '+', at.x, y, { size: labelSize, weight: 'bold', align: 'center' });
    else drawHull(pen, { class: ship.class, colour, heading: facing }, at, radius);
  });
}

/** A cell's name at its foot, with any missiles that are aimed there beside it. */
export function drawCellName(pen: Pen, box: Box, cell: Cell, missiles: number | undefined): void {
  const y = box.bottom - nameHeight / 2 - 4;
  const right = box.right - (missiles ? 2 * sightsRadius : 4);
  const left = box.left + 4;
  const style = { size: labelSize, weight: 'bold', align: 'center', squeezeTo: right - left } as const;
  letter(pen, cell, (left + right) / 2, y, style);
  if (missiles) drawSights(pen, missiles, { x: box.right - sightsRadius, y });
}

/** Points to each enemy that is out of the picture but can come into it, from a cell that is `isSpare`. */
export function drawPointers(
  pen: Pen,
  grid: Grid,
  { enemies, position }: Plan,
  isSpare: (cell: Cell) => boolean,
  language: Language,
): void {
  const spare = new Set(cellsOf(grid.area).filter(isSpare));
  const isComing = ({ ship, ends }: Reach): boolean => !isInZone(ship.at, grid.area) && overlap(ends, grid.area);
  for (const { seat, ship, ends } of enemies.filter(isComing)) {
    const open = cellsOf(ends).filter((cell) => spare.has(cell));
    const cell = minBy(open, (one) => straightLine(one, ship.at));
    if (cell === undefined) continue;
    spare.delete(cell);
    const [at, { colour }] = [grid.centre(cell), sideOf(position, seat)];
    const heading = bearing(at, grid.centre(ship.at));
    drawPlate(pen, shownId(ship.id, language), along(at, heading, -9), { size: 30, ink: colour, room: 54 });
    drawArrowhead(pen, colour, along(at, heading, grid.pitch * 0.48), heading);
  }
}
