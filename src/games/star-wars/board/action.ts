import { sumBy } from 'es-toolkit/math';
import { mix, theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import { pointsOf } from './flight.js';
import type { Grid } from './layout.js';
import { letteringSize, tagPlace } from './pieces.js';
import { drawSights } from './signs.js';
import { drawBeam, drawTrail } from './streaks.js';
import { byCell, type View } from './view.js';

/** What lies under the ships: their trails and their fire. */
export function drawAction(pen: Pen, grid: Grid, { pieces, fire }: View): void {
  for (const { side, route } of pieces) {
    if (route) drawTrail(pen, side.colour, pointsOf(grid, route), grid.pitch * 0.46);
  }
  const struck = new Set(pieces.filter(({ hits }) => hits).map(({ at }) => at));
  for (const { side, from, at } of fire) {
    const [muzzle, target] = [grid.centre(from), grid.centre(at)];
    if (struck.has(at)) {
      drawBeam(pen, mix(side.colour, theme.background, 0.3), muzzle, target, 10);
      drawBeam(pen, mix(side.colour, theme.text, 0.75), muzzle, target, 3.5);
    } else {
      drawBeam(pen, mix(side.colour, theme.background, 0.15), muzzle, target, 3);
    }
  }
}

/** Marks the fire that has hit nothing, or has not yet fallen. On a ship's cell the mark keeps to a corner. */
export function drawTargets(pen: Pen, grid: Grid, { pieces, fire }: View): void {
  const occupants = byCell(pieces);
  for (const [cell, volleys] of byCell(fire)) {
    const here = occupants.get(cell);
    if (here?.some(({ hits }) => hits)) continue;
    const [colour = theme.text, ...others] = new Set(volleys.map(({ side }) => side.colour));
    const missiles = sumBy(volleys, (volley) => volley.missiles);
    const at = here ? tagPlace(grid, cell) : grid.centre(cell);
    drawSights(pen, others.length > 0 ? theme.text : colour, missiles, at, letteringSize(grid));
  }
}
