// The private picture: where each enemy can end, which of those cells I can hit, and where I am safe.
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { theme } from '../../../picture/palette.js';
import { strokeWith, type Pen } from '../../../picture/pen.js';
import { altText, type Picture } from '../../../picture/picture.js';
import { cellsOf, cellsWithin, distance, isInZone, type Cell } from '../rules/cells.js';
import { fleetOf, setUpTurn, type Order, type Position } from '../rules/model.js';
import { shownId } from '../rules/ships.js';
import { drawIntentions } from './action.js';
import { berthsOf } from './berths.js';
import { areaAround, frame, holdsNames, keyHeight } from './framing.js';
import { describeHeader, drawHeader, type Header } from './header.js';
import { drawKey } from './key.js';
import { gutter, rectOf, width, type Grid } from './layout.js';
import {
  drawCellName,
  drawDangerTile,
  drawFences,
  drawGhosts,
  drawPointers,
  drawStripes,
  nameHeight,
} from './overlays.js';
import { drawPieces } from './pieces.js';
import { planOf, type Plan } from './plan.js';
import { sideOf } from './sides.js';
import { drawSights } from './signs.js';
import { drawCoordinates, drawSpace } from './space.js';
import { describePlan } from './plan-text.js';

/** A close-up leans towards this many of the nearest enemies. */
const enemiesWatched = 3;

/** One seat's order. With `picked`, which is "move CR1" or "fire CR1", it closes in on that ship. */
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
    draw(pen) {
      drawSpace(pen, grid, position);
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

function gridFor({ position, seat, focus, enemies, pieces, missiles }: Plan): Grid {
  const { size } = position.options;
  if (focus) {
    const { ship, cells } = focus;
    const end = pieces.filter((piece) => piece.seat === seat && piece.id === ship.id).map(({ at }) => at);
    const subject = [ship.at, ...end, ...cells];
    const others = enemies.map((enemy) => enemy.ship.at).sort((one, other) => distance(one, ship.at) - distance(other, ship.at));
    return frame(areaAround(subject), areaAround([...subject, ...others.slice(0, enemiesWatched)]), size);
  }
  const cells =
    enemies.length === 0
      ? cellsOf(fleetOf(position, seat).zone)
      : [...pieces.flatMap(({ at, route }) => [at, route?.start ?? at, route?.firesFrom ?? at]), ...missiles.keys()];
  const subject = areaAround(cells.flatMap((cell) => cellsWithin(1, [cell], size)));
  return frame(subject, subject, size);
}

function drawPlan(pen: Pen, grid: Grid, plan: Plan, say: Say): void {
  const { focus, missiles, pieces, seat } = plan;
  const chosen = new Set(focus?.cells);
  const named = holdsNames(grid) ? chosen : new Set<Cell>();
  const occupied = new Set(pieces.map(({ at }) => at));
  const picked = pieces.filter((piece) => piece.seat === seat && piece.id === focus?.ship.id);

  drawGround(pen, grid, plan, chosen);
  drawFences(pen, grid, plan, focus ? 0.15 : 0.5);
  drawIntentions(pen, grid, focus ? { pieces: picked, fire: [] } : plan);
  if (focus?.task === 'fire') {
    for (const cell of named) if (!occupied.has(cell)) drawGhosts(pen, grid, plan, cell);
  }
  if (focus) {
    const isSpare = (cell: Cell): boolean => !chosen.has(cell) && !occupied.has(cell) && !missiles.has(cell);
    drawPointers(pen, grid, plan, isSpare, say.language);
  }
  for (const { at } of picked) {
    pen.beginPath();
    pen.rect(...rectOf(grid.box(at)));
    strokeWith(pen, theme.text, 4);
  }

  const berths = berthsOf(grid, pieces, [...chosen, ...missiles.keys()]).map((berth) => {
    const box = grid.box(berth.cell);
    return named.has(berth.cell) ? { ...berth, room: { ...box, bottom: box.bottom - nameHeight - 3 } } : berth;
  });
  drawPieces(pen, grid, berths, say.language);
  for (const cell of named) drawCellName(pen, grid.box(cell), cell, missiles.get(cell));
  for (const [cell, count] of missiles) {
    if (named.has(cell) || !isInZone(cell, grid.area)) continue;
    const { left, top } = grid.box(cell);
    drawSights(pen, count, occupied.has(cell) ? { x: left + 4, y: top + 12 } : grid.centre(cell));
  }
}

/** The cells that can be chosen are raised, and those that enemy fire can reach are striped. */
function drawGround(pen: Pen, grid: Grid, plan: Plan, chosen: ReadonlySet<Cell>): void {
  for (const cell of cellsOf(grid.area)) {
    const [box, danger] = [grid.box(cell), plan.dangerAt(cell)];
    if (!chosen.has(cell)) drawStripes(pen, box, danger === 'deadly' ? 'exposed' : danger);
    else drawDangerTile(pen, box, danger);
  }
}
