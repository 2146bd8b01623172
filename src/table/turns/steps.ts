import { phrase } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import { addStep, type NewStep } from '../../store/steps.js';
import type { WritableMatch } from '../match.js';
import { saveOrder } from '../orders/saved-order.js';
import { hasMove, holderOf, isAttended, noOrders } from '../players.js';
import { tell } from '../posts/notices.js';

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

function useOrderAhead(match: WritableMatch, seat: SeatRow): void {
  const { rules, position } = match;
  const isStanding = seat.ahead.length === 0;
  const text = seat.ahead[0] ?? seat.standing;
  if (text === null) return;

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
