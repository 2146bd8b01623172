import { seededDice } from '../../engine/dice.js';
import { seededRandom } from '../../engine/random.js';
import type { Seat } from '../../engine/rules.js';
import { phrase } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import { limits } from '../limits.js';
import type { Sitting } from '../match.js';
import { savedOrder } from '../orders/saved-order.js';
import { awaitedSeats, hasMove, holderOf, isComputers, waitingSeats } from '../players.js';
import { finishIfDecided } from '../results/finish.js';
import { dropMotion } from '../votes/votes.js';
import { suspend } from './pauses.js';
import { makeCall, oweCall, stopClock } from './prompts.js';
import { beginTurn, takeStep } from './steps.js';

/**
 * Resolves the next step if all its orders are in, or else calls for them. It takes one step, and leaves the
 * game awake for the next, so that a race run straight to the flag holds up nobody.
 */
export function advance(sitting: Sitting): void {
  const { game } = sitting;
  sitting.timers.delete('advance');
  if (game.status !== 'running') return;

  if (waitingSeats(sitting).length === 0) {
    if (game.step - game.reported >= limits.unattendedSteps) {
      suspend(sitting, 'absence', phrase('table-paused-endless'));
      return;
    }
    resolveStep(sitting);
    if (finishIfDecided(sitting) || waitingSeats(sitting).length === 0) return;
  }
  if (game.owesCall) makeCall(sitting);
  sitting.timers.delete('advance');
}

function resolveStep(sitting: Sitting): void {
  const { game, rules, seats } = sitting;
  const awaited = awaitedSeats(sitting);
  const orders = new Map<Seat, unknown>();
  for (const seat of seats.filter((seat) => hasMove(sitting, seat))) {
    const given = seat.order?.ready ? savedOrder(sitting, seat) : undefined;
    const order = given ?? (awaited.includes(seat) ? computersOrder(sitting, seat) : undefined);
    if (order !== undefined) orders.set(seat.name, order);
  }

  const dice = seededDice(game.seed, game.turn, game.attempt, game.rolled);
  const step = rules.resolve(sitting.position, orders, dice);
  const typedFor = (name: Seat): readonly string[] =>
    seats.find((seat) => seat.name === name)?.order?.typed ?? [];
  takeStep(sitting, {
    kind: 'move',
    ...step,
    attended: awaited.some((seat) => !isComputers(sitting, seat) || seat.autopilot === 'this-turn'),
    orders: [...rules.recorded(orders, step)].map(([seat, text]) => ({ seat, text, typed: typedFor(seat) })),
    dice: dice.rolls,
  });
  game.rolled += dice.rolls.length;

  stopClock(sitting);
  dropMotion(sitting, 'force');
  if (rules.turn(step.position) !== game.turn) beginTurn(sitting);
  oweCall(sitting);
}

function computersOrder(sitting: Sitting, seat: SeatRow): unknown {
  const { game, rules, position } = sitting;
  const random = seededRandom(`${game.seed}:${game.turn}:${game.attempt}:${seat.number}`);
  return rules.computer(position, seat.name, holderOf(sitting, seat).level, random);
}
