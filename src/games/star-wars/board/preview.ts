import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import type { Picture } from '../../../picture/picture.js';
import { move, repair } from '../rules/battle.js';
import { launchFleets, launchNewShips } from '../rules/building.js';
import { priceOf } from '../rules/ledger.js';
import { setUpTurn, type Order, type Position } from '../rules/model.js';
import type { Turn } from '../rules/turn.js';
import { pictureOf } from './picture.js';
import { drawnName } from './sides.js';
import { viewOf } from './view.js';

/** The board as one seat's order would leave it if nobody else moved and no missile hit. */
export function preview(before: Position, seat: Seat, order: Order, say: Say): Picture {
  const isSetUp = before.turn === setUpTurn;
  const start: Turn = { start: before, position: before, orders: new Map([[seat, order]]), events: [] };
  const { position, events } = isSetUp ? launchFleets(start) : launchNewShips(move(repair(start)));
  const cost = priceOf(before, seat, order);
  const fleets = position.fleets.map((fleet) =>
    fleet.seat === seat ? { ...fleet, budget: fleet.budget - cost } : fleet,
  );

  const title = say(isSetUp ? 'wars-board-preview-set-up' : 'wars-board-preview-turn', { turn: before.turn });
  const note = say('wars-board-preview-note', { seat: drawnName(before, seat, say) });
  const view = viewOf({ before, events, after: { ...position, fleets } }, title, note);
  return pictureOf({ ...view, isSecret: true }, say);
}
