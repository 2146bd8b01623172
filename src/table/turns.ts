import { phrase } from '../language/phrase.js';
import type { SeatRow } from '../store/games.js';
import { addStep, type NewStep } from '../store/steps.js';
import { hasMove, holderOf, isComputers } from './holders.js';
import { tell } from './notices.js';
import { saveOrder } from './saved-order.js';
import type { Sitting } from './sitting.js';

/** Writes a step into the game's history, and moves on to its position. */
export function takeStep(
  sitting: Sitting,
  step: Omit<NewStep, 'gameId' | 'number' | 'turn' | 'attempt'>,
): void {
  const { game } = sitting;
  if (step.kind !== 'start') game.step += 1;
  const { id: gameId, step: number, turn, attempt } = game;
  addStep(sitting.table.store, { ...step, gameId, number, turn, attempt });
  sitting.position = step.position;
}

export function beginTurn(sitting: Sitting): void {
  const { game, rules, position } = sitting;
  game.turn = rules.turn(position);
  game.rolled = 0;
  game.postedAt = null;
  for (const seat of sitting.seats) {
    seat.order = null;
    seat.lapsed = null;
    if (seat.autopilot === 'this-turn') seat.autopilot = null;
    if (hasMove(sitting, seat) && !isComputers(sitting, seat) && !rules.result(position))
      useOrderAhead(sitting, seat);
  }
}

function useOrderAhead(sitting: Sitting, seat: SeatRow): void {
  const { rules, position } = sitting;
  const text = seat.ahead[0] ?? seat.standing;
  if (text === null) return;

  const { order, problems } = rules.read(text, undefined, position, seat.name);
  const [problem] = problems;
  if (!problem && order !== undefined) {
    saveOrder(sitting, seat, order, { typed: [text], ready: true });
    seat.ahead = seat.ahead.slice(1);
  } else if (rules.part(position, seat.name) === 'chooses') {
    // What was to follow it was planned on the strength of it.
    seat.ahead = [];
    seat.lapsed = phrase('table-lapsed', { seat: seat.name, text, reason: problem?.reason ?? '' });
    const { personId } = holderOf(sitting, seat);
    if (personId !== null) tell(sitting, personId, seat.lapsed);
  }
}
