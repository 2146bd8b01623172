import type { Presenter } from '../../engine/presenter.js';
import { board } from './board/board.js';
import { chart } from './board/chart.js';
import { preview } from './board/preview.js';
import type { Event } from './events.js';
import { setUpTurn, type Order, type Position } from './model.js';
import { outline } from './orders/describe.js';
import { echo } from './orders/echo.js';
import { hint } from './orders/hint.js';
import { lesson } from './orders/lesson.js';
import { menu } from './orders/menu.js';
import { rulebook } from './rulebook.js';
import { summary } from './summary.js';
import { standings, statistics, tally } from './tables.js';

export const presenter: Presenter<Position, Order, Event> = {
  turnName: (turn, say) => (turn === setUpTurn ? say('wars-set-up') : say('wars-turn', { turn })),
  summary,
  tally,
  board,

  hint,
  echo,
  outline,
  preview,
  menu,
  onePress: false,

  rulebook,
  lesson,

  standings,
  statistics,
  chart,
};
