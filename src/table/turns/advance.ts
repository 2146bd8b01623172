import { seededDice } from '../../engine/dice.js';
import type { AnyOrder } from '../../engine/game.js';
import { seededRandom } from '../../engine/random.js';
import type { Seat } from '../../engine/rules.js';
import { playStep } from '../../engine/step.js';
import { phrase } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import { limits } from '../limits.js';
import type { Match, WritableMatch } from '../match.js';
import { savedOrder } from '../orders/saved-order.js';
import { awaitedSeats, hasMove, holderOf, isComputers, waitingSeats } from '../players.js';
import { finishIfDecided } from '../results/finish.js';
import { dropVote } from '../votes/votes.js';
import { suspend } from './pauses.js';
import { owePrompt, postPrompt, stopClock } from './prompts.js';
import { beginTurn, takeStep } from './steps.js';

/**
 * Resolves the next step if all its orders are in, or else calls for them. It takes one step, and leaves the
 * game awake for the next, so that a race run straight to the flag holds up nobody.
 */
export function advance(match: WritableMatch): void {
  const { row } = match;
  match.timers.delete('advance');
  if (row.status !== 'running') return;

  if (waitingSeats(match).length === 0) {
    if (row.step - row.reported >= limits.unattendedSteps) {
      suspend(match, 'absence', phrase('table-paused-endless'));
      return;
    }
    resolveStep(match);
    if (finishIfDecided(match) || waitingSeats(match).length === 0) return;
  }
  if (row.owesPrompt) postPrompt(match);
  match.timers.delete('advance');
}

function resolveStep(match: WritableMatch): void {
  const { row, rules, seats } = match;
  const awaited = awaitedSeats(match);
  const orders = new Map<Seat, AnyOrder>();
  for (const seat of seats.filter((seat) => hasMove(match, seat))) {
    const given = seat.order?.ready ? savedOrder(match, seat) : undefined;
    const order = given ?? (awaited.includes(seat) ? computersOrder(match, seat) : undefined);
    if (order !== undefined) orders.set(seat.name, order);
  }

  const dice = seededDice(row.seed, row.turn, row.attempt, row.rolled);
  const step = playStep(rules, match.position, orders, dice);
  const typedFor = (name: Seat): readonly string[] =>
    seats.find((seat) => seat.name === name)?.order?.typed ?? [];
  takeStep(match, {
    kind: 'move',
    position: step.position,
    events: step.events,
    attended: awaited.some((seat) => !isComputers(match, seat) || seat.autopilot === 'this-turn'),
    orders: [...rules.recorded(orders, step)].map(([seat, text]) => ({ seat, text, typed: typedFor(seat) })),
    dice: dice.rolls,
  });
  row.rolled += dice.rolls.length;

  stopClock(match);
  dropVote(match, 'force');
  if (step.endsTurn) beginTurn(match);
  owePrompt(match);
}

function computersOrder(match: Match, seat: SeatRow): AnyOrder {
  const { row, rules, position } = match;
  const random = seededRandom(`${row.seed}:${row.turn}:${row.attempt}:${seat.number}`);
  return rules.computer(position, seat.name, holderOf(match, seat).level, random);
}
