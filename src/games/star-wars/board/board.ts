import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { letter, widthOf } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import type { Picture } from '../../../picture/picture.js';
import { zoneName } from '../rules/cells.js';
import { eventsOf, type BattleScene } from '../rules/events.js';
import { priceOf } from '../rules/ledger.js';
import { setUpTurn, type Order, type Position } from '../rules/model.js';
import { rehearseTurn } from '../rules/resolve.js';
import { gridOf, gridWidth, headerHeight, margin, width } from './layout.js';
import {
  drawFleets,
  drawFleetsTable,
  drawLegend,
  drawSharedCells,
  legendHeight,
  legendTop,
  sharedCellsOf,
} from './panels.js';
import { drawAction, drawPieces, drawTargets } from './pieces.js';
import { drawEmblem, drawnName, sideOf } from './sides.js';
import { drawSpace, nameEmptyHomes } from './space.js';
import { altOf, viewOf, type Note, type View } from './view.js';

export function board(scene: BattleScene, say: Say): Picture {
  return pictureOf(viewOf(scene, titleOf(scene, say), noteOf(scene, say)), say);
}

function titleOf({ before, after }: BattleScene, say: Say): string {
  if (before.turn === setUpTurn) return say('wars-board-set-up');
  return say(after.turn > before.turn ? 'wars-board-turn' : 'wars-board-before-turn', { turn: before.turn });
}

function noteOf({ events, after, result }: BattleScene, say: Say): Note {
  const [ending] = eventsOf(events, 'ended');
  const { winners = [] } = (ending && result) ?? ending ?? {};
  const text = (seats: readonly string[]): string =>
    seats.length === 0
      ? say(after.turn === setUpTurn ? 'wars-board-place-fleets' : 'wars-board-game')
      : say(seats.length === 1 ? 'wars-board-winner' : 'wars-board-draw', { seats });
  return { seats: winners, text };
}

/** The board as one seat's order would leave it if nobody else moved and no missile hit. */
export function preview(before: Position, seat: Seat, order: Order, say: Say): Picture {
  const isSetUp = before.turn === setUpTurn;
  const { position, events } = rehearseTurn(before, new Map([[seat, order]]));
  const cost = priceOf(before, seat, order);
  const fleets = position.fleets.map((fleet) =>
    fleet.seat === seat ? { ...fleet, budget: fleet.budget - cost } : fleet,
  );

  const title = say(isSetUp ? 'wars-board-preview-set-up' : 'wars-board-preview-turn', { turn: before.turn });
  const note: Note = { seats: [seat], text: (names) => say('wars-board-preview-note', { seat: names }) };
  const view = viewOf({ before, events, after: { ...position, fleets } }, title, note);
  return pictureOf({ ...view, isSecret: true }, say);
}

function pictureOf(view: View, say: Say): Picture {
  const { position, pieces } = view;
  const { fleets } = position;
  const grid = gridOf(position.options.size);
  const sharedCells = sharedCellsOf(pieces);
  const legendFoot = legendTop(fleets.length) + legendHeight;
  const homes = fleets.map(({ colour, zone }) => `${colour} ${zoneName(zone)}`);
  return {
    width,
    height: legendFoot + sharedCells.height,
    alt: altOf(view, say),
    backdrop: {
      key: ['star-wars', say.language, grid.size, ...homes].join(' '),
      height: legendFoot,
      draw(pen) {
        drawSpace(pen, grid, position);
        drawFleetsTable(pen, position, say);
        drawLegend(pen, legendTop(fleets.length), say);
      },
    },
    draw(pen) {
      drawHeader(pen, view, say);
      if (position.turn === setUpTurn) nameEmptyHomes(pen, grid, position, say);
      drawAction(pen, grid, view);
      drawPieces(pen, grid, pieces, say.language);
      drawTargets(pen, grid, view);
      drawFleets(pen, position, say);
      drawSharedCells(pen, sharedCells, legendFoot, say);
    },
  };
}

const emblemPitch = 40;

/** A secret picture has a gold band, so that nobody takes it for the public board and passes it on. */
function drawHeader(pen: Pen, { title, note, isSecret, position }: View, say: Say): void {
  if (isSecret) {
    pen.fillStyle = theme.gold;
    pen.fillRect(0, 0, width, headerHeight);
  }
  const y = headerHeight / 2 + 2;
  const style = { size: 42, weight: 'bold', colour: isSecret ? theme.background : theme.text } as const;
  letter(pen, title, margin, y, style);
  const maxWidth = gridWidth - widthOf(pen, title, style) - margin - note.seats.length * emblemPitch;
  const colour = isSecret ? theme.background : theme.gold;
  const noteStyle = { ...style, size: 30, colour, align: 'right', maxWidth } as const;
  const text = note.text(note.seats.map((seat) => drawnName(position, seat, say)));
  letter(pen, text, width - margin, y + 3, noteStyle);

  const left = width - margin - widthOf(pen, text, noteStyle) - note.seats.length * emblemPitch;
  for (const [index, seat] of note.seats.entries()) {
    const [side, at] = [sideOf(position, seat), { x: left + index * emblemPitch + 16, y: y + 3 }];
    drawEmblem(pen, { ...side, colour: theme.background }, at, 16);
    drawEmblem(pen, side, at, 13);
  }
}
