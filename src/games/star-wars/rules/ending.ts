import type { Seat, Step } from '../../../engine/rules.js';
import type { Ending, Event } from './events.js';
import { fleetsStillIn, setUpTurn, type Fleet, type Position } from './model.js';

/** The game ends with one fleet or none left (W19), at the turn limit, or when nobody can pay for a missile (W20). */
export function endingOf(position: Position): Ending | null {
  const reason = reasonToEnd(position);
  if (!reason) return null;
  // W22: if the last players resign together, nobody has begun the turn, so nobody is left to draw.
  const isDeserted = reason === 'no-fleet' && position.fleets.some(({ out }) => out?.turn === position.turn);
  return { reason, winners: isDeserted ? [] : (ranking(position)[0] ?? []) };
}

export function withEnding(position: Position, events: readonly Event[]): Step<Position, Event> {
  const ending = endingOf(position);
  return { position, events: ending ? [...events, { kind: 'ended', ...ending }] : events };
}

/** Those still in by their scores, then the rest by how long they lasted. */
export function ranking(position: Position): Seat[][] {
  const places = position.fleets.map((fleet) => ({
    seat: fleet.seat,
    behind: position.fleets.filter((other) => isAhead(other, fleet)).length,
  }));
  return places
    .map((_, place) => places.filter(({ behind }) => behind === place).map(({ seat }) => seat))
    .filter((level) => level.length > 0);
}

function reasonToEnd(position: Position): Ending['reason'] | undefined {
  const { turnLimit, prices } = position.options;
  const stillIn = fleetsStillIn(position);
  if (stillIn.length === 0) return 'no-fleet';
  if (stillIn.length === 1) return 'last-fleet';
  if (position.turn === setUpTurn) return undefined;
  if (turnLimit > 0 && position.turn > turnLimit) return 'turn-limit';
  return stillIn.every(({ budget }) => budget < prices.missile) ? 'no-missiles' : undefined;
}

function isAhead(one: Fleet, other: Fleet): boolean {
  return one.out || other.out ? turnsBegun(one) > turnsBegun(other) : one.score > other.score;
}

function turnsBegun({ out }: Fleet): number {
  if (!out) return Infinity;
  // W22: a player who resigns counts as not having begun that turn.
  return out.how === 'resigned' ? out.turn - 1 : out.turn;
}
