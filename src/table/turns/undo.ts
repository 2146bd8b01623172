import { lastAttendedStep, markUndone, standingOutlines } from '../../store/steps.js';
import type { Match, WritableMatch } from '../match.js';
import { dropOrders } from '../players.js';
import { positionAt } from './history.js';
import { owePrompt, stopClock } from './prompts.js';
import { beginTurn, takeStep } from './steps.js';

/** The last turn played in which a person had a choice. */
export function turnToUndo({ table, row }: Match): number | undefined {
  return lastAttendedStep(table.store, row.id)?.turn;
}

/** Goes back to the start of a turn. The attempt goes up, so that rolls already seen do not come again. */
export function undoTo(match: WritableMatch, turn: number): void {
  const { table, row } = match;
  const kept = standingOutlines(table.store, row.id).findLast(
    (step) => step.kind === 'start' || step.turn < turn,
  );
  if (!kept) throw new Error('The game has no start');
  markUndone(table.store, row.id, kept.number + 1);

  row.attempt += 1;
  row.turn = turn;
  row.rated = false;
  takeStep(match, { kind: 'undo', position: positionAt(match, kept.number) });
  for (const seat of match.seats) {
    dropOrders(seat);
    seat.autopilot = null;
  }
  stopClock(match);
  beginTurn(match);
  owePrompt(match);
}
