import { markUndone, standingSteps } from '../../store/steps.js';
import type { Sitting } from '../match.js';
import { dropOrders } from '../players.js';
import { dropMotion } from '../votes/votes.js';
import { oweCall, stopClock } from './prompts.js';
import { beginTurn, takeStep } from './steps.js';

/** The last turn played in which a person had a choice. */
export function turnToUndo({ table, game }: Sitting): number | undefined {
  return standingSteps(table.store, game.id).findLast((step) => step.attended)?.turn;
}

/** Goes back to the start of a turn. The attempt goes up, so that rolls already seen do not come again. */
export function undoTo(sitting: Sitting, turn: number): void {
  const { table, game } = sitting;
  const kept = standingSteps(table.store, game.id).findLast(
    (step) => step.kind === 'start' || step.turn < turn,
  );
  if (!kept) throw new Error('The game has no start');
  markUndone(table.store, game.id, kept.number + 1);

  game.attempt += 1;
  game.turn = turn;
  game.rated = false;
  takeStep(sitting, { kind: 'undo', position: kept.position });
  for (const seat of sitting.seats) {
    dropOrders(seat);
    seat.autopilot = null;
  }
  stopClock(sitting);
  dropMotion(sitting, 'force');
  beginTurn(sitting);
  oweCall(sitting);
}
