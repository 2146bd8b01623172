// The standing order that plays a seat's plain turns, and leaves the others to its player.
import type { Phrase } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import type { SavedOrder } from '../../store/shapes.js';
import type { Match } from '../match.js';
import { hasMove } from '../players.js';
import { asSaved } from './saved-order.js';

export function isSafe({ rules }: Match, standing: string | null | undefined): boolean {
  return standing !== undefined && standing === rules.plans?.safe?.text;
}

export function offersSafe({ rules, position }: Match): boolean {
  return rules.plans?.safe?.isOffered(position) ?? false;
}

/** What the standing order gives a seat that has a move: nothing, if its player is to be asked. */
export function safeOrder(match: Match, { name }: Readonly<SeatRow>, givenAt?: number): SavedOrder | null {
  const chosen = match.rules.plans?.safe?.choose(match.position, name);
  return chosen?.ok ? asSaved(match, name, chosen.value, { ready: true, isStanding: true, givenAt }) : null;
}

/** What there is to weigh in the seat's move. It comes from the position, whatever the seat's orders are. */
export function dilemmaOf(match: Match, seat: Readonly<SeatRow>): Phrase | undefined {
  const chosen = hasMove(match, seat)
    ? match.rules.plans?.safe?.choose(match.position, seat.name)
    : undefined;
  return chosen?.ok === false ? chosen.reason : undefined;
}

/** The seat's present turn is the standing order's to play or to ask about, as its player has said nothing else. */
export function isLeftToSafe(match: Match, seat: Readonly<SeatRow>): boolean {
  const { order, ahead, standing, lapsed, autopilot } = seat;
  if (!isSafe(match, standing) || !hasMove(match, seat)) return false;
  return order
    ? order.isStanding === true
    : ahead.length === 0 && lapsed === null && autopilot !== 'this-turn';
}
