import type { Presenter } from '../../engine/presenter.js';
import { board } from './board/board.js';
import { chart } from './board/chart.js';
import { preview } from './board/preview.js';
import { outline } from './orders/describe.js';
import { echo } from './orders/echo.js';
import { hint } from './orders/hint.js';
import { lesson } from './orders/lesson.js';
import { menu } from './orders/menu.js';
import type { Event } from './rules/events.js';
import { setUpTurn, type Order, type Position } from './rules/model.js';
import { rulebook } from './text/rulebook.js';
import { summary } from './text/summary.js';
import { standings, statistics, tally } from './text/tables.js';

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
