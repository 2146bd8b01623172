// The private picture: where each enemy can end, which of those cells I can hit, and where I am safe.
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { mix, theme } from '../../../picture/palette.js';
import { strokeWith, type Pen } from '../../../picture/pen.js';
import { altText, type Picture } from '../../../picture/picture.js';
import { boundsOf, cellsOf, cellsWithin, distance, isInZone, type Cell } from '../rules/cells.js';
import { fleetOf, setUpTurn, type Order, type Position } from '../rules/model.js';
import { canAnyEndOn } from '../rules/reach.js';
import { shownId } from '../rules/ships.js';
import { drawIntentions } from './action.js';
import { berthsOf } from './berths.js';
import { areaWith, frame, holdsNames, keyHeight } from './framing.js';
import { describeHeader, drawHeader, type Header } from './header.js';
import { drawKey } from './key.js';
import { gutter, rectOf, wholeBoard, width, type Grid } from './layout.js';
import {
  drawCellName,
  drawFences,
  drawGhosts,
  drawPointer,
  drawTile,
  grounds,
  nameHeight,
  pointersOf,
} from './overlays.js';
import { drawPieces } from './pieces.js';
import { describeOutlook } from './outlook-text.js';
import { outlookOf, type Focus, type Outlook } from './outlook.js';
import { sideOf } from './sides.js';
import { drawSights } from './signs.js';
import { drawCoordinates } from './space.js';
import type { Piece } from './view.js';

/** With more ships than this, a private picture needs fewer colours to stay within 150 KB. */
const crowd = 20;

/** One seat's order. With `picked`, such as "move CR1", it closes in on that ship. */
export function preview(before: Position, seat: Seat, order: Order, say: Say, picked?: string): Picture {
  const outlook = outlookOf(before, seat, order, picked);
  const { position, focus, enemies } = outlook;
  const grid = gridFor(outlook);
  const header = headerOf(outlook, say);
  const keyTop = grid.box(grid.area).bottom + gutter;
  const [enemy] = enemies;
  return {
    width,
    height: keyTop + (enemy ? keyHeight : 0),
    alt: altText([describeHeader(header, position, say), ...describeOutlook(outlook, say)]),
    isPosterized: position.fleets.flatMap(({ ships }) => ships).length > crowd,
    draw(pen) {
      drawOutlook(pen, grid, outlook, say);
      drawCoordinates(pen, grid);
      drawHeader(pen, header, position, say);
      if (enemy) drawKey(pen, keyTop, focus, sideOf(position, enemy.seat).colour, say);
    },
  };
}

function headerOf({ position: { turn }, seat, focus }: Outlook, say: Say): Header {
  const title = focus
    ? say(`wars-board-preview-${focus.task}`, { ship: shownId(focus.ship.id, say.language) })
    : say(turn === setUpTurn ? 'wars-board-preview-set-up' : 'wars-board-preview-turn', { turn });
  const note = (names: readonly string[]): string => say('wars-board-preview-note', { seat: names });
  return { title, note, seats: [seat], isSecret: true };
}

function gridFor(outlook: Outlook): Grid {
  const { position, seat, focus, pieces, missiles } = outlook;
  const { size } = position.options;
  if (focus) return closeUp(outlook, focus);
  const flown = pieces.flatMap(({ at, route }) => (route ? [route.start, route.firesFrom, at] : [at]));
  const cells =
    position.turn === setUpTurn ? cellsOf(fleetOf(position, seat).zone) : [...flown, ...missiles.keys()];
  const subject =
    cells.length > 0 ? boundsOf(cells.flatMap((cell) => cellsWithin(1, [cell], size))) : wholeBoard(size);
  return frame(subject, subject, size);
}

function closeUp(outlook: Outlook, { ship, cells, isAiming }: Focus): Grid {
  const own = [ship.at, ...pickedIn(outlook).map(({ at }) => at)];
  const near = outlook.enemies.filter(({ matters }) => matters).map((enemy) => enemy.ship.at);
  const likely = isAiming ? cells.filter((cell) => canAnyEndOn(cell, outlook.enemies)) : [];
  const shown = [...own, ...(likely.length > 0 ? likely : cells)];
  const extras =
    likely.length > 0 ? near.toSorted((one, other) => distance(one, ship.at) - distance(other, ship.at)) : [];
  return frame(areaWith(shown, extras), boundsOf([...shown, ...near]), outlook.position.options.size);
}

function pickedIn({ pieces, seat, focus }: Outlook): Piece[] {
  return pieces.filter((piece) => piece.seat === seat && piece.id === focus?.ship.id);
}

function drawOutlook(pen: Pen, grid: Grid, outlook: Outlook, say: Say): void {
  const { position, focus, missiles, pieces } = outlook;
  const choices = new Set(focus?.cells.filter((cell) => isInZone(cell, grid.area)));
  const named = holdsNames(grid) ? choices : new Set<Cell>();
  const occupied = new Set(pieces.map(({ at }) => at));
  const pointers = pointersOf(grid, outlook, new Set([...choices, ...occupied, ...missiles.keys()]));
  const reserved = [...named, ...missiles.keys(), ...pointers.map(([cell]) => cell)];
  const berths = berthsOf(grid, pieces, reserved).map((berth) => {
    if (!named.has(berth.cell)) return { ...berth, missiles: missiles.get(berth.cell) };
    const { left, top, right, bottom } = grid.box(berth.cell);
    return { ...berth, room: { left: left + 1, top: top + 2, right, bottom: bottom - nameHeight - 3 } };
  });

  pen.fillStyle = theme.line;
  pen.fillRect(...rectOf(grid.box(grid.area)));
  for (const cell of cellsOf(grid.area)) drawGround(pen, grid, outlook, cell, choices.has(cell));
  drawFences(pen, grid, outlook);
  drawIntentions(pen, grid, focus ? { pieces: pickedIn(outlook), fire: [] } : outlook);
  for (const { at } of pickedIn(outlook)) {
    pen.beginPath();
    pen.rect(...rectOf(grid.box(at)));
    strokeWith(pen, theme.text, 4);
  }
  for (const pointer of pointers) drawPointer(pen, grid, pointer, position, say.language);
  drawPieces(pen, grid, berths, say.language);
  for (const cell of named) {
    if (focus?.task === 'fire' && !occupied.has(cell)) drawGhosts(pen, grid, outlook, cell);
    drawCellName(pen, grid.box(cell), cell, missiles.get(cell));
  }
  for (const [cell, count] of missiles) {
    if (!named.has(cell) && !occupied.has(cell) && isInZone(cell, grid.area))
      drawSights(pen, count, grid.centre(cell));
  }
}

/** A move is chosen by its danger, and a target by whether an enemy can be there. */
function drawGround(pen: Pen, grid: Grid, outlook: Outlook, cell: Cell, isChoice: boolean): void {
  const { position, seat, focus } = outlook;
  const [box, danger] = [grid.box(cell), outlook.dangerAt(cell)];
  if (!focus) {
    const isHome = isInZone(cell, fleetOf(position, seat).zone);
    const ground = mix(grounds.space, sideOf(position, seat).colour, isHome ? 0.18 : 0);
    drawTile(pen, box, ground, danger, 0.2);
  } else if (!isChoice) {
    drawTile(pen, box, grounds.beyond, danger === 'deadly' ? 'exposed' : danger, 0.2);
  } else if (focus.task === 'move') {
    drawTile(pen, box, grounds[danger], danger);
  } else {
    drawTile(pen, box, canAnyEndOn(cell, outlook.enemies) ? grounds.likely : grounds.empty, danger, 0.2);
  }
}
