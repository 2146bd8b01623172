import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import type { Problem } from '../../engine/rules.js';
import type { Phrase } from '../../language/phrase.js';
import {
  checkUnderWay,
  readMatch,
  updateMatch,
  type Match,
  type SeatIn,
  type Table,
  type WritableMatch,
} from '../match.js';
import { playerOf, seatsOf, waitingSeats, type Human } from '../players.js';
import { welcomeBack } from '../turns/pauses.js';
import { wake } from '../turns/prompts.js';

/** The turn that a button or a form was made for. */
export interface Stamp {
  readonly game: number;
  readonly turn: number;
  readonly attempt: number;
}

export function stampOf({ row }: Match): Stamp {
  return { game: row.id, turn: row.turn, attempt: row.attempt };
}

export function isCurrent({ row }: Match, stamp: Stamp): boolean {
  return stamp.game === row.id && stamp.turn === row.turn && stamp.attempt === row.attempt;
}

/** What came of a player's message or press. */
export interface PlayerOrders<Of extends Match = Match> {
  /** The game as it stood once the order was saved. */
  readonly match: Of;
  readonly player: Human<Of>;
  /** The seats that it touched. */
  readonly seats: readonly SeatIn<Of>[];
  readonly problems: readonly (Problem & { readonly seat?: string })[];
  readonly remarks: readonly Phrase[];
  /** The orders are not what they were. */
  readonly isChange?: boolean;
  /** Why the player is not ready, although the message would have made them so. */
  readonly heldBack?: Phrase;
}

export type WritableOrders = PlayerOrders<WritableMatch>;

export type Effect = Partial<Omit<PlayerOrders, 'sitting' | 'player'>>;

/** A person's seats in a game that can take their orders. */
export function playerOrdersOf<Of extends Match>(match: Of, personId: string): Outcome<PlayerOrders<Of>> {
  const refusal = checkUnderWay(match);
  if (refusal) return refusal;
  const player = playerOf(match, personId);
  if (!player) return refuse('table-not-playing');
  const seats = seatsOf(match, player);
  return seats.length === 0
    ? refuse('table-you-are-out')
    : accept({ match, player, seats, problems: [], remarks: [] });
}

/** A person's desks in those of `games` that can take their orders, or else why the first cannot. */
export function playerOrdersAmong(
  table: Table,
  personId: string,
  games: readonly number[],
): Outcome<[PlayerOrders, ...PlayerOrders[]]> {
  const candidates = games
    .flatMap((id) => readMatch(table, id) ?? [])
    .map((match) => playerOrdersOf(match, personId));
  const [first, ...others] = candidates.flatMap((playerOrders) =>
    playerOrders.ok ? playerOrders.value : [],
  );
  if (first) return accept([first, ...others]);
  return (
    candidates.find((playerOrders) => !playerOrders.ok) ??
    refuse(games.length === 0 ? 'table-no-games' : 'table-no-such-game')
  );
}

/** Does one thing to a person's orders. Whatever it is, it shows that they are here. */
export function updateOrders(
  table: Table,
  gameId: number,
  personId: string,
  act: (playerOrders: WritableOrders) => Outcome<Effect>,
): Outcome<PlayerOrders> {
  return updateMatch<PlayerOrders>(table, gameId, (match) => {
    const found = playerOrdersOf(match, personId);
    if (!found.ok) return found;
    welcomeBack(match, found.value.player, personId);
    const effect = act(found.value);
    if (!effect.ok) return effect;

    if (waitingSeats(match).length === 0) wake(match);
    return accept({ ...found.value, ...effect.value });
  });
}
