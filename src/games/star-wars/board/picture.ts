import type { Say } from '../../../language/phrase.js';
import { letter, widthOf } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import type { Picture } from '../../../picture/picture.js';
import { setUpTurn } from '../rules/model.js';
import { zoneName } from '../rules/zones.js';
import { drawAction, drawTargets } from './action.js';
import { altOf } from './alt.js';
import { drawFleets, drawFleetsTable } from './fleets.js';
import { gridOf, gridWidth, headerHeight, legendHeight, legendTop, margin, width } from './layout.js';
import { drawLegend } from './legend.js';
import { drawPieces } from './pieces.js';
import { drawSharedCells, sharedCellsOf } from './shared-cells.js';
import { drawSpace, nameEmptyHomes } from './space.js';
import type { View } from './view.js';

export function pictureOf(view: View, say: Say): Picture {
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
      drawHeader(pen, view);
      if (position.turn === setUpTurn) nameEmptyHomes(pen, grid, position, say);
      drawAction(pen, grid, view);
      drawPieces(pen, grid, pieces, say.language);
      drawTargets(pen, grid, view);
      drawFleets(pen, position, say);
      drawSharedCells(pen, sharedCells, legendFoot, say);
    },
  };
}

/** A secret picture has a gold band, so that nobody takes it for the public board and passes it on. */
function drawHeader(pen: Pen, { title, note, isSecret }: View): void {
  if (isSecret) {
    pen.fillStyle = theme.gold;
    pen.fillRect(0, 0, width, headerHeight);
  }
  const y = headerHeight / 2 + 2;
  const style = { size: 42, weight: 'bold', colour: isSecret ? theme.background : theme.text } as const;
  letter(pen, title, margin, y, style);
  const maxWidth = gridWidth - widthOf(pen, title, style) - margin;
  letter(pen, note, width - margin, y + 3, {
    size: 30,
    weight: 'bold',
    colour: isSecret ? theme.background : theme.gold,
    align: 'right',
    maxWidth,
  });
}
