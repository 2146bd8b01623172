import type { Say } from '../../../language/phrase.js';
import { altText, type Picture } from '../../../picture/picture.js';
import { zoneName } from '../rules/cells.js';
import { eventsOf, type BattleScene } from '../rules/events.js';
import { setUpTurn } from '../rules/model.js';
import { drawAction } from './action.js';
import { berthsOf, type Berth } from './berths.js';
import { describeHeader, drawHeader, type Header } from './header.js';
import { gridOf, headerHeight, wholeBoard, width } from './layout.js';
import { drawFleets, drawSharedCells, fleetsHeight, sharedCellsOf } from './panels.js';
import { drawPieces } from './pieces.js';
import { drawCoordinates, drawSpace, nameEmptyHomes } from './space.js';
import { describe, viewOf } from './view.js';

/** With more occupied cells than this, a board needs fewer colours to stay within 150 KB. */
const crowd = 32;

/** A square with nothing but the cells. The post gives the turn and the figures. */
export function board(scene: BattleScene, say: Say): Picture {
  return boardFrom(0, scene, say).picture;
}

/** The same, with the turn above it, and below it the fleets' figures and any ships that it could not name. */
export function boardWithTable(scene: BattleScene, say: Say): Picture {
  const { picture, berths } = boardFrom(headerHeight, scene, say);
  const sharedCells = sharedCellsOf(
    berths.filter(({ list, all, shown }) => !list || all.length > shown.length),
  );
  const tableFoot = picture.height + fleetsHeight(scene.after);
  return {
    ...picture,
    // A replay's sky would flicker between the two sets of colours.
    isPosterized: false,
    height: tableFoot + sharedCells.height,
    draw(pen) {
      picture.draw(pen);
      drawHeader(pen, headerOf(scene, say), scene.after, say);
      drawFleets(pen, scene.after, picture.height, say);
      drawSharedCells(pen, sharedCells, tableFoot, say);
    },
  };
}

function boardFrom(top: number, scene: BattleScene, say: Say): { picture: Picture; berths: Berth[] } {
  const view = viewOf(scene);
  const { position, pieces } = view;
  const { size } = position.options;
  const grid = gridOf(wholeBoard(size), top);
  const berths = berthsOf(grid, pieces);
  const homes = position.fleets.map(({ colour, zone }) => `${colour} ${zoneName(zone)}`);
  const height = top + width;
  const picture: Picture = {
    width,
    height,
    alt: altText([describeHeader(headerOf(scene, say), position, say), ...describe(view, say)]),
    isPosterized: berths.length > crowd,
    backdrop: {
      key: ['star-wars', size, ...homes].join(' '),
      height,
      draw(pen) {
        drawSpace(pen, grid, position);
        drawCoordinates(pen, grid);
      },
    },
    draw(pen) {
      if (position.turn === setUpTurn) nameEmptyHomes(pen, grid, position, say);
      drawAction(pen, grid, view);
      drawPieces(pen, grid, berths, say.language);
    },
  };
  return { picture, berths };
}

function headerOf(scene: BattleScene, say: Say): Header {
  const { events, after, result } = scene;
  const [ending] = eventsOf(events, 'ended');
  const { winners = [] } = (ending && result) ?? ending ?? {};
  const note = (seats: readonly string[]): string =>
    seats.length === 0
      ? say(after.turn === setUpTurn ? 'wars-board-place-fleets' : 'wars-board-game')
      : say(seats.length === 1 ? 'wars-board-winner' : 'wars-board-draw', { seats });
  return { title: titleOf(scene, say), note, seats: winners };
}

function titleOf({ before, after }: BattleScene, say: Say): string {
  if (before.turn === setUpTurn) return say('wars-board-set-up');
  return say(after.turn > before.turn ? 'wars-board-turn' : 'wars-board-before-turn', { turn: before.turn });
}
