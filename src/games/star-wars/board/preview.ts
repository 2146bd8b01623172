// The private picture: where each enemy can end, which of those cells I can hit, and where I am safe.
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { mix, theme } from '../../../picture/palette.js';
import { strokeWith, type Pen } from '../../../picture/pen.js';
import { altText, type Picture } from '../../../picture/picture.js';
import { cellsOf, cellsWithin, distance, isInZone, type Cell } from '../rules/cells.js';
import { fleetOf, setUpTurn, type Order, type Position } from '../rules/model.js';
import { shownId } from '../rules/ships.js';
import { drawIntentions } from './action.js';
import { berthsOf } from './berths.js';
import { areaAround, areaWith, frame, holdsNames, keyHeight } from './framing.js';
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
import { describePlan } from './plan-text.js';
import { planOf, type Focus, type Plan } from './plan.js';
import { sideOf } from './sides.js';
import { drawSights } from './signs.js';
import { drawCoordinates } from './space.js';
import type { Piece } from './view.js';

/** With more ships than this, a private picture needs fewer colours to stay within 150 KB. */
const crowd = 20;

/** One seat's order. With `picked`, such as "move CR1", it closes in on that ship. */
export function preview(before: Position, seat: Seat, order: Order, say: Say, picked?: string): Picture {
  const plan = planOf(before, seat, order, picked);
  const { position, focus, enemies } = plan;
  const grid = gridFor(plan);
  const header = headerOf(plan, say);
  const keyTop = grid.box(grid.area).bottom + gutter;
  const [enemy] = enemies;
  return {
    width,
    height: keyTop + (enemy ? keyHeight : 0),
    alt: altText([describeHeader(header, position, say), ...describePlan(plan, say)]),
    isPosterized: position.fleets.flatMap(({ ships }) => ships).length > crowd,
    draw(pen) {
      drawPlan(pen, grid, plan, say);
      drawCoordinates(pen, grid);
      drawHeader(pen, header, position, say);
      if (enemy) drawKey(pen, keyTop, focus, sideOf(position, enemy.seat).colour, say);
    },
  };
}

function headerOf({ position: { turn }, seat, focus }: Plan, say: Say): Header {
  const title = focus
    ? say(`wars-board-preview-${focus.task}`, { ship: shownId(focus.ship.id, say.language) })
    : say(turn === setUpTurn ? 'wars-board-preview-set-up' : 'wars-board-preview-turn', { turn });
  const note = (names: readonly string[]): string => say('wars-board-preview-note', { seat: names });
  return { title, note, seats: [seat], isSecret: true };
}

function gridFor(plan: Plan): Grid {
  const { position, seat, focus, pieces, missiles } = plan;
  const { size } = position.options;
  if (focus) return closeUp(plan, focus);
  const flown = pieces.flatMap(({ at, route }) => (route ? [route.start, route.firesFrom, at] : [at]));
  const cells =
    position.turn === setUpTurn ? cellsOf(fleetOf(position, seat).zone) : [...flown, ...missiles.keys()];
  const subject =
    cells.length > 0 ? areaAround(cells.flatMap((cell) => cellsWithin(1, [cell], size))) : wholeBoard(size);
  return frame(subject, subject, size);
}

function closeUp(plan: Plan, { ship, cells, isAiming }: Focus): Grid {
  const own = [ship.at, ...pickedIn(plan).map(({ at }) => at)];
  const near = plan.enemies.filter(({ matters }) => matters).map((enemy) => enemy.ship.at);
  const likely = isAiming ? cells.filter((cell) => isLikely(plan, cell)) : [];
  const shown = [...own, ...(likely.length > 0 ? likely : cells)];
  const extras =
    likely.length > 0 ? near.toSorted((one, other) => distance(one, ship.at) - distance(other, ship.at)) : [];
  return frame(areaWith(shown, extras), areaAround([...shown, ...near]), plan.position.options.size);
}

function isLikely({ enemies }: Plan, cell: Cell): boolean {
  return enemies.some(({ ends }) => isInZone(cell, ends));
}

function pickedIn({ pieces, seat, focus }: Plan): Piece[] {
  return pieces.filter((piece) => piece.seat === seat && piece.id === focus?.ship.id);
}

function drawPlan(pen: Pen, grid: Grid, plan: Plan, say: Say): void {
  const { position, focus, missiles, pieces } = plan;
  const choices = new Set(focus?.cells.filter((cell) => isInZone(cell, grid.area)));
  const named = holdsNames(grid) ? choices : new Set<Cell>();
  const occupied = new Set(pieces.map(({ at }) => at));
  const pointers = pointersOf(grid, plan, new Set([...choices, ...occupied, ...missiles.keys()]));
  const reserved = [...named, ...missiles.keys(), ...pointers.map(([cell]) => cell)];
  const berths = berthsOf(grid, pieces, reserved).map((berth) => {
    if (!named.has(berth.cell)) return { ...berth, missiles: missiles.get(berth.cell) };
    const { left, top, right, bottom } = grid.box(berth.cell);
    return { ...berth, room: { left: left + 1, top: top + 2, right, bottom: bottom - nameHeight - 3 } };
  });

  pen.fillStyle = theme.line;
  pen.fillRect(...rectOf(grid.box(grid.area)));
  for (const cell of cellsOf(grid.area)) drawGround(pen, grid, plan, cell, choices.has(cell));
  drawFences(pen, grid, plan);
  drawIntentions(pen, grid, focus ? { pieces: pickedIn(plan), fire: [] } : plan);
  for (const { at } of pickedIn(plan)) {
    pen.beginPath();
    pen.rect(...rectOf(grid.box(at)));
    strokeWith(pen, theme.text, 4);
  }
  for (const pointer of pointers) drawPointer(pen, grid, pointer, position, say.language);
  drawPieces(pen, grid, berths, say.language);
  for (const cell of named) {
    if (focus?.task === 'fire' && !occupied.has(cell)) drawGhosts(pen, grid, plan, cell);
    drawCellName(pen, grid.box(cell), cell, missiles.get(cell));
  }
  for (const [cell, count] of missiles) {
    if (!named.has(cell) && !occupied.has(cell) && isInZone(cell, grid.area))
      drawSights(pen, count, grid.centre(cell));
  }
}

/** A move is chosen by its danger, and a target by whether an enemy can be there. */
function drawGround(pen: Pen, grid: Grid, plan: Plan, cell: Cell, isChoice: boolean): void {
  const { position, seat, focus } = plan;
  const [box, danger] = [grid.box(cell), plan.dangerAt(cell)];
  if (!focus) {
    const isHome = isInZone(cell, fleetOf(position, seat).zone);
    const ground = mix(grounds.space, sideOf(position, seat).colour, isHome ? 0.18 : 0);
    drawTile(pen, box, ground, danger, 0.2);
  } else if (!isChoice) {
    drawTile(pen, box, grounds.beyond, danger === 'deadly' ? 'exposed' : danger, 0.2);
  } else if (focus.task === 'move') {
    drawTile(pen, box, grounds[danger], danger);
  } else {
    drawTile(pen, box, isLikely(plan, cell) ? grounds.likely : grounds.empty, danger, 0.2);
  }
}
