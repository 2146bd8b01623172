// A game's steps: taking one, beginning a turn, and going back.
import { phrase } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import { addStep, lastAttendedStep, markUndone, standingOutlines, type NewStep } from '../../store/steps.js';
import type { Match, WritableMatch } from '../match.js';
import { isLeftToSafe, isSafe, safeOrder } from '../orders/safe.js';
import { saveOrder } from '../orders/saved-order.js';
import { awaitedSeats, dropOrders, hasMove, holderOf, isAttended, noOrders } from '../players.js';
import { tell } from '../posts/notices.js';
import { stopClock } from './clock.js';
import { positionAt } from './history.js';
import { owePrompt, postPrompt } from './prompts.js';

/** Writes a step into the game's history, and moves on to its position. */
export function takeStep(
  match: WritableMatch,
  step: Omit<NewStep, 'gameId' | 'number' | 'turn' | 'attempt'>,
): NewStep {
  const { row } = match;
  if (step.kind !== 'start') row.step += 1;
  const { id: gameId, step: number, turn, attempt } = row;
  const whole = { ...step, gameId, number, turn, attempt };
  addStep(match.table.store, whole);
  match.position = step.position;
  return whole;
}

export function beginTurn(match: WritableMatch): void {
  const { row, rules, position } = match;
  row.turn = rules.turn(position);
  row.rolled = 0;
  row.postedAt = null;
  for (const seat of match.seats) {
    Object.assign(seat, noOrders, { ahead: seat.ahead, standing: seat.standing });
    if (seat.autopilot === 'this-turn') seat.autopilot = null;
    if (hasMove(match, seat) && isAttended(match, seat) && !rules.result(position))
      useOrderAhead(match, seat);
  }
}

/** Where seats move one at a time, what is safe for one that is up depends on the moves made since the turn began. */
export function reviewSafeOrders(match: WritableMatch): void {
  for (const seat of awaitedSeats(match))
    if (isLeftToSafe(match, seat)) seat.order = safeOrder(match, seat, seat.order?.givenAt);
}

function useOrderAhead(match: WritableMatch, seat: SeatRow): void {
  const { rules, position } = match;
  const isStanding = seat.ahead.length === 0;
  const text = seat.ahead[0] ?? seat.standing;
  if (text === null) return;
  if (isSafe(match, text)) {
    seat.order = safeOrder(match, seat);
    return;
  }

  const { order, problems, leavesChoice } = rules.read(text, undefined, position, seat.name);
  const [problem] = problems;
  if (leavesChoice) {
    seat.autopilot ??= 'this-turn';
    seat.ahead = seat.ahead.slice(1);
  } else if (!problem && order !== undefined) {
    saveOrder(match, seat, order, { typed: [text], ready: true, isStanding });
    seat.ahead = seat.ahead.slice(1);
  } else if (rules.part(position, seat.name) === 'chooses' && !(isStanding && seat.autopilot)) {
    // What was to follow it was planned on the strength of it.
    seat.ahead = [];
    const facts = { seat: seat.name, text, reason: problem?.reason ?? '' };
    seat.lapsed = phrase(seat.autopilot ? 'table-lapsed-to-computer' : 'table-lapsed', facts);
    const { personId } = holderOf(match, seat);
    if (personId !== null) tell(match, personId, seat.lapsed);
  }
}

/** The last turn played in which a person had a choice. */
export function turnToUndo({ table, row }: Match): number | undefined {
  return lastAttendedStep(table.store, row.id)?.turn;
}

export function undoesResignation(match: Match, turn: number): boolean {
  // An open undo is checked after every order, and most games need no look at their history for this.
  const { resignationStep } = match.row;
  return resignationStep > 0 && stepBefore(match, turn) < resignationStep;
}

function stepBefore({ table, row }: Match, turn: number): number {
  const step = standingOutlines(table.store, row.id).findLast(
    (one) => one.kind === 'start' || one.turn < turn,
  );
  if (!step) throw new Error('The game has no start');
  return step.number;
}

/** Goes back to the start of a turn. The attempt goes up, so that rolls already seen do not come again. */
export function undoTo(match: WritableMatch, turn: number): void {
  const { table, row } = match;
  const kept = stepBefore(match, turn);
  markUndone(table.store, row.id, kept + 1);

  row.attempt += 1;
  row.turn = turn;
  row.rated = false;
  takeStep(match, { kind: 'undo', position: positionAt(match, kept) });
  for (const seat of match.seats) {
    dropOrders(seat);
    seat.autopilot = null;
  }
  stopClock(match);
  beginTurn(match);
  owePrompt(match);
  // Orders are taken only for a turn that has been posted.
  if (row.status === 'paused') postPrompt(match);
}
