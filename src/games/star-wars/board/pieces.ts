import { compact, uniq, uniqBy } from 'es-toolkit/array';
import { clamp } from 'es-toolkit/math';
import type { Language } from '../../../language/phrase.js';
import { capitalHeight } from '../../../picture/lettering.js';
import { mix, theme } from '../../../picture/palette.js';
import { fillRounded, strokeWith, trace, type Pen, type Point } from '../../../picture/pen.js';
import { shownId } from '../rules/ships.js';
import { headingOf } from './action.js';
import { entry, type Berth } from './berths.js';
import { drawHull } from './hulls.js';
import { labelSize, middleOf, rectOf, shifted, type Box, type Grid } from './layout.js';
import {
  drawExplosion,
  drawFlash,
  drawPlate,
  drawShields,
  drawSights,
  drawSparkle,
  sightsRadius,
  tagColours,
} from './signs.js';
import type { Piece } from './view.js';

/** Where the hulls of one, two or more ships stand, in radii of one hull. */
// prettier-ignore
const formations = [
  [[0, 0]],
  [[-0.5, -0.15], [0.5, 0.15]],
  [[0, -0.4], [-0.65, 0.25], [0.65, 0.25]],
] as const;

/** A room that is too low for two lines has the shields beside the id and no hull, if it is this wide. */
const wideEnoughForOneLine = 54;
const twoLines = 2 * labelSize * capitalHeight + 1;

/** A berth's room, parted into a hull with shields at its shoulder and an id below. */
interface Token extends Berth {
  readonly size: number;
  readonly hull: Point;
  readonly radius: number;
  readonly shoulder: Point;
  readonly foot: Point;
}

export function drawPieces(pen: Pen, grid: Grid, berths: readonly Berth[], language: Language): void {
  const isOneLine = ({ room: { left, top, right, bottom } }: Berth): boolean =>
    bottom - top < twoLines && right - left >= wideEnoughForOneLine;
  const tokens = berths.filter((berth) => !isOneLine(berth)).map((berth) => tokenOf(grid, berth));
  // Neighbours overlap a little, so what matters most for the next order is drawn last.
  for (const berth of berths) drawList(pen, grid, berth, language);
  for (const token of tokens) drawHulls(pen, grid, token);
  for (const token of tokens) drawNews(pen, token);
  for (const { shown, shoulder, size } of tokens) {
    const [piece] = shown;
    if (piece && shown.length === 1) drawShields(pen, piece.side, piece.shields, shoulder, size);
  }
  for (const { shown, foot, size, room } of tokens)
    drawName(pen, shown, foot, size, room.right - room.left, language);
  for (const { shown, room } of berths.filter(isOneLine)) drawLine(pen, shown, room, language);
}

function tokenOf(grid: Grid, berth: Berth): Token {
  const { left, top, right, bottom } = berth.room;
  const size = Math.min(labelSize, Math.floor((labelSize * (bottom - top)) / twoLines));
  const line = size * capitalHeight;
  const { x, y } = grid.centre(berth.cell);
  const hullFoot = bottom - line - 2;
  const radius = Math.round(clamp((hullFoot - top) / 2 + 1, 7, Math.min(20, grid.pitch * 0.48)));
  const hull = { x, y: Math.min(y, hullFoot - radius + 2) };
  const shoulder = {
    x: Math.min(right - size * 0.4, x + radius),
    y: Math.max(top + line / 2 + 0.5, hull.y - radius * 0.6),
  };
  // The hull makes way for the figure of its shields.
  const isShielded = berth.shown.length === 1 && berth.shown.some(({ shields }) => shields > 0);
  if (isShielded) hull.x = Math.max(left + radius * 0.8, Math.min(x, shoulder.x - radius - size * 0.2));
  return {
    ...berth,
    size,
    hull,
    radius,
    shoulder,
    foot: { x: (left + right) / 2, y: bottom - line / 2 - 0.5 },
  };
}

function drawHulls(pen: Pen, grid: Grid, { all, shown, hull, radius }: Token): void {
  const flash = Math.max(17, radius * 1.4);
  if (shown.every(({ isWreck }) => isWreck)) {
    drawExplosion(pen, hull, flash);
    return;
  }
  if (shown.some(({ hits }) => hits > 0)) drawFlash(pen, hull, flash);
  if (all.length > shown.length) drawExplosion(pen, shifted(hull, -radius, radius * 0.4), 11);

  const formation = formations[Math.min(shown.length, formations.length) - 1] ?? [];
  const each = shown.length === 1 ? radius : Math.max(9, Math.round(radius * 0.7));
  const sample = mostVariedFirst(shown);
  formation.forEach(([east, south], index) => {
    const piece = sample[index];
    if (!piece) return;
    const look = { class: piece.class, colour: piece.side.colour, heading: headingOf(grid, piece) };
    drawHull(pen, look, shifted(hull, east * radius, south * radius), each);
  });
}

/** One ship of each side, and then of each class, so that a few hulls can stand for a crowd. */
function mostVariedFirst(pieces: readonly Piece[]): Piece[] {
  const sides = uniqBy(pieces, ({ side }) => side.emblem);
  return uniq([...sides, ...uniqBy(pieces, (piece) => piece.side.emblem + piece.class), ...pieces]);
}

/** Missiles, hits, repairs and new ships are marked at the hull's other shoulder. */
function drawNews(pen: Pen, { all, hull, radius, room, shoulder, missiles }: Token): void {
  const at = {
    x: Math.max(hull.x - radius, room.left + 3),
    y: Math.max(hull.y - radius * 0.8, room.top + 7),
  };
  const tag = { size: 21, ink: theme.background, room: 26 };
  // An explosion says enough of a wreck.
  const afloat = all.filter(({ isWreck }) => !isWreck);
  const hits = Math.max(0, ...afloat.map((piece) => piece.hits));
  const repaired = Math.max(0, ...afloat.map((piece) => piece.repaired));
  const tags = compact([
    repaired > 0 && { text: `+${repaired}`, ground: tagColours.repair },
    hits > 0 && { text: `-${hits}`, ground: tagColours.hit },
  ]);
  if (missiles) drawSights(pen, missiles, { x: Math.max(at.x, room.left + sightsRadius - 2), y: shoulder.y });
  else if (tags.length > 0)
    tags.forEach(({ text, ground }, index) => {
      drawPlate(pen, text, shifted(at, 0, index * (tag.size * capitalHeight + 2)), { ...tag, ground });
    });
  else if (all.some(({ isNew }) => isNew)) drawSparkle(pen, at, 11);
}

/** A ship's id, or how many ships there are. */
function drawName(
  pen: Pen,
  pieces: readonly Piece[],
  at: Point,
  size: number,
  room: number,
  language: Language,
): void {
  const [piece] = pieces;
  if (!piece || pieces.length > 1) {
    drawPlate(pen, `×${pieces.length}`, at, { size, ink: theme.text, room });
    return;
  }
  const ink = piece.isWreck ? tagColours.hit : mix(piece.side.colour, theme.text, 0.7);
  drawPlate(pen, shownId(piece.id, language), at, { size, ink, room });
}

/** The shields, and the name beside them. */
function drawLine(pen: Pen, pieces: readonly Piece[], box: Box, language: Language): void {
  const { x, y } = middleOf(box);
  const piece = pieces.length === 1 ? pieces[0] : undefined;
  const lead = !piece ? 0 : piece.shields > 0 ? 23 : 16;
  drawName(pen, pieces, { x: x + lead / 2, y }, labelSize, box.right - box.left - lead, language);
  if (piece) drawShields(pen, piece.side, piece.shields, { x: box.left + lead / 2 + 1, y }, labelSize);
}

/** Names the ships that share a cell, in a frame that is tied to it. */
function drawList(pen: Pen, grid: Grid, { cell, shown, list }: Berth, language: Language): void {
  if (!list) return;
  trace(pen, [grid.centre(cell), middleOf(list)]);
  strokeWith(pen, theme.muted, 2);
  fillRounded(pen, theme.background, ...rectOf(list), 6);
  strokeWith(pen, theme.muted, 2);
  shown.forEach((piece, index) => {
    const top = list.top + 3 + index * entry.down;
    drawLine(
      pen,
      [piece],
      { left: list.left + 3, top, right: list.right - 2, bottom: top + entry.down },
      language,
    );
  });
}
