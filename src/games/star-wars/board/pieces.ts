import { groupBy, uniq, uniqBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Language } from '../../../language/phrase.js';
import { mix, theme } from '../../../picture/palette.js';
import type { Pen, Point } from '../../../picture/pen.js';
import type { Cell } from '../rules/cells.js';
import type { Route } from '../rules/route.js';
import { shownId } from '../rules/ships.js';
import { drawHull } from './hulls.js';
import { along, bearing, letteringSize, shifted, tagPlace, type Grid } from './layout.js';
import {
  drawBeam,
  drawExplosion,
  drawFlash,
  drawLabel,
  drawShields,
  drawSights,
  drawSparkle,
  drawTag,
  drawTrail,
  letterWidth,
  tagColours,
} from './signs.js';
import type { Piece, View } from './view.js';

/** Where the hulls of one, two or more ships stand, in cells. */
// prettier-ignore
const formations = [
  [[-0.03, -0.02]],
  [[-0.23, -0.08], [0.23, 0.02]],
  [[0, -0.2], [-0.27, 0.08], [0.27, 0.08]],
] as const;

export function drawPieces(pen: Pen, grid: Grid, pieces: readonly Piece[], language: Language): void {
  const cells = Object.entries(groupBy(pieces, ({ at }) => at)).map(([cell, all]) => {
    const afloat = all.filter(({ isWreck }) => !isWreck);
    return { cell, all, shown: afloat.length > 0 ? afloat : all };
  });
  // Neighbours overlap a little, so what matters most for the next order is drawn last.
  for (const { cell, all, shown } of cells) {
    drawHulls(pen, grid, cell, shown);
    const alongside = shifted(grid.centre(cell), grid.pitch * 0.38, grid.pitch * 0.08);
    if (all.length > shown.length) drawExplosion(pen, alongside, grid.pitch * 0.22);
  }
  for (const { cell, all } of cells) drawNews(pen, grid, cell, all);
  for (const { cell, shown } of cells) drawName(pen, grid, cell, shown, language);
}

function drawHulls(pen: Pen, grid: Grid, cell: Cell, pieces: readonly Piece[]): void {
  const { pitch } = grid;
  const centre = shifted(grid.centre(cell), 0, -0.1 * pitch);
  if (pieces.every(({ isWreck }) => isWreck)) {
    drawExplosion(pen, centre, pitch * 0.52);
    return;
  }
  if (pieces.some(({ hits }) => hits > 0)) drawFlash(pen, centre, pitch * 0.56);

  const formation = formations[Math.min(pieces.length, formations.length) - 1] ?? [];
  const radius = pitch * (pieces.length === 1 ? 0.36 : 0.24);
  const sample = mostVariedFirst(pieces);
  formation.forEach(([east, south], index) => {
    const piece = sample[index];
    if (!piece) return;
    const hull = { class: piece.class, colour: piece.side.colour, heading: headingOf(grid, piece) };
    drawHull(pen, hull, shifted(centre, east * pitch, south * pitch), radius);
  });
}

/** One ship of each side, and then of each class, so that a few hulls can stand for a crowd. */
function mostVariedFirst(pieces: readonly Piece[]): Piece[] {
  const sides = uniqBy(pieces, ({ side }) => side.emblem);
  return uniq([...sides, ...uniqBy(pieces, (piece) => piece.side.emblem + piece.class), ...pieces]);
}

function drawName(pen: Pen, grid: Grid, cell: Cell, pieces: readonly Piece[], language: Language): void {
  const size = letteringSize(grid);
  const centre = grid.centre(cell);
  const foot = shifted(centre, 0, grid.pitch / 2 - size * 0.46);
  const [piece] = pieces;
  if (!piece || pieces.length > 1) {
    drawLabel(pen, `×${pieces.length}`, theme.gold, foot, size);
    return;
  }
  const id = shownId(piece.id, language);
  const fitted = Math.min(size, Math.floor(grid.pitch / (id.length * letterWidth)));
  drawLabel(pen, id, piece.isWreck ? tagColours.hit : theme.text, foot, Math.max(fitted, size - 3));
  const corner = shifted(centre, grid.pitch / 2 - size * 0.5, size * 0.44 - grid.pitch / 2);
  drawShields(pen, piece.side, piece.shields, corner, size);
}

function drawNews(pen: Pen, grid: Grid, cell: Cell, pieces: readonly Piece[]): void {
  const size = letteringSize(grid);
  const at = tagPlace(grid, cell);
  const hits = Math.max(...pieces.map((piece) => piece.hits));
  const repaired = Math.max(...pieces.map((piece) => piece.repaired));
  if (hits > 0) drawTag(pen, `-${hits}`, tagColours.hit, at, size);
  else if (repaired > 0) drawTag(pen, `+${repaired}`, tagColours.repair, at, size);
  else if (pieces.some(({ isNew }) => isNew)) drawSparkle(pen, at, size * 0.62);
}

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
  const occupants = groupBy(pieces, ({ at }) => at);
  for (const [cell, volleys] of Object.entries(groupBy(fire, ({ at }) => at))) {
    const here = occupants[cell];
    if (here?.some(({ hits }) => hits)) continue;
    const [colour = theme.text, ...others] = new Set(volleys.map(({ side }) => side.colour));
    const missiles = sumBy(volleys, (volley) => volley.missiles);
    const at = here ? tagPlace(grid, cell) : grid.centre(cell);
    drawSights(pen, others.length > 0 ? theme.text : colour, missiles, at, letteringSize(grid));
  }
}

/** The corners of a route as it is drawn. A dart out and back opens into a narrow loop. */
function pointsOf(grid: Grid, { start, firesFrom, end }: Route): Point[] {
  const [from, turn, to] = [grid.centre(start), grid.centre(firesFrom), grid.centre(end)];
  if (firesFrom === start || firesFrom === end) return start === end ? [] : [from, to];
  const outward = bearing(from, turn);
  if (Math.abs(outward - bearing(to, turn)) > 0.1) return [from, turn, to];
  return [from, along(turn, outward + Math.PI / 2, 9), along(turn, outward - Math.PI / 2, 9), to];
}

/** A ship points the way it last flew. */
function headingOf(grid: Grid, { route, side }: Piece): number {
  const [from, to] = route ? pointsOf(grid, route).slice(-2) : [];
  return from && to ? bearing(from, to) : side.facing;
}
