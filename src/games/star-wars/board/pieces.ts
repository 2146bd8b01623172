import { groupBy, uniq, uniqBy } from 'es-toolkit/array';
import type { Language } from '../../../language/phrase.js';
import { theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import type { Cell } from '../rules/cells.js';
import { shownId } from '../rules/ships.js';
import { headingOf } from './action.js';
import { drawHull } from './hulls.js';
import { letteringSize, shifted, tagPlace, type Grid } from './layout.js';
import {
  drawExplosion,
  drawFlash,
  drawLabel,
  drawShields,
  drawSparkle,
  drawTag,
  letterWidth,
  tagColours,
} from './signs.js';
import type { Piece } from './view.js';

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
