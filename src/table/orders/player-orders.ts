import { isDeepStrictEqual } from 'node:util';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import type { Problem } from '../../engine/rules.js';
import type { Phrase } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import { checkUnderWay, noteActivity, readMatch, updateMatch, type Match, type Table } from '../match.js';
import { playerOf, seatsOf, waitingSeats, type Human } from '../players.js';
import { comeBack, endHolidays } from '../turns/holidays.js';
import { welcomeBack } from '../turns/pauses.js';
import { wake } from '../turns/prompts.js';
import { ordersOf } from './saved-order.js';

/** Nothing in this folder changes a seat. Functions give revised copies, which only `updateOrders` saves. */
export type SeatState = Readonly<SeatRow>;

/** What a player is told of their message or press. */
export interface Feedback {
  readonly problems: readonly (Problem & { readonly seat?: string })[];
  readonly remarks: readonly Phrase[];
  /** The orders are not what they were. */
  readonly isChange?: boolean;
  /** Why the player is not ready, although the message would have made them so. */
  readonly heldBack?: Phrase;
}

export interface PlayerOrders extends Feedback {
  /** The game as it stood once the orders were saved. */
  readonly match: Match;
  readonly player: Human;
  /** The player's seats that are still in the game. */
  readonly seats: readonly SeatState[];
}

/** What a message or a press makes of a player's orders. */
export interface Revision extends Partial<Feedback> {
  /** One for each of the player's seats, in the same order. */
  readonly seats: readonly SeatState[];
}

/** A person's seats in a game that can take their orders. */
export function playerOrdersOf(match: Match, personId: string): Outcome<PlayerOrders> {
  const refusal = checkUnderWay(match);
  if (refusal) return refusal;
  const player = playerOf(match, personId);
  if (!player) return refuse('table-not-playing');
  const seats = seatsOf(match, player);
  return seats.length === 0
    ? refuse('table-you-are-out')
    : accept({ match, player, seats, problems: [], remarks: [] });
}

/** A person's orders in those of `games` that can take them, or else why the first cannot. */
export function playerOrdersAmong(
  table: Table,
  personId: string,
  games: readonly number[],
): Outcome<[PlayerOrders, ...PlayerOrders[]]> {
  const candidates = games
    .flatMap((id) => readMatch(table, id) ?? [])
    .map((match) => playerOrdersOf(match, personId));
  const [first, ...others] = candidates.flatMap((found) => (found.ok ? found.value : []));
  if (first) return accept([first, ...others]);
  if (games.length === 0) return refuse('table-no-games');
  return candidates.find((found) => !found.ok) ?? refuse('table-no-such-game');
}

/** Revises a person's orders and saves them. Any revision ends an absence, and one that changes them a holiday. */
export function updateOrders(
  table: Table,
  gameId: number,
  personId: string,
  revise: (playerOrders: PlayerOrders) => Outcome<Revision>,
): Outcome<PlayerOrders> {
  return updateMatch<PlayerOrders>(table, gameId, (match) => {
    const found = playerOrdersOf(match, personId);
    if (!found.ok) return found;
    const { player } = found.value;
    noteActivity(match, personId);
    welcomeBack(match, player);
    const revision = revise(found.value);
    if (!revision.ok) return revision;

    const seats = seatsOf(match, player);
    const before = seats.map(ordersOf);
    seats.forEach((seat, index) => Object.assign(seat, revision.value.seats[index]));
    if (player.holiday && !isDeepStrictEqual(seats.map(ordersOf), before)) {
      endHolidays(match, (one) => one === player);
      comeBack(table, personId, gameId);
    }
    if (waitingSeats(match).length === 0) wake(match);
    return accept({ ...found.value, ...revision.value, seats });
  });
}
