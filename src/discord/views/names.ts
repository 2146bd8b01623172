// How a game and its seats are named and pointed to.
import { line, type Block } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import type { Sitting } from '../../table/match.js';
import { awaitedSeats, heldBy, holderOf, linedUp, waitingSeats } from '../../table/players.js';
import type { Place } from '../../table/posts/destinations.js';
import { nameOf, shownAs } from '../../table/posts/notices.js';

/** "Star Wars #3 · Turn 4". */
export function titleOf(sitting: Sitting, say: Say, turn = sitting.game.turn): string {
  return `${say(nameOf(sitting))} · ${sitting.presenter.turnName(turn, say)}`;
}

export function namesOf(named: readonly { readonly name: string }[]): string {
  return named.map(({ name }) => name).join(', ');
}

/** Where seats are asked one at a time, the one that is up, if its player holds others too. */
export function seatUp(sitting: Sitting): SeatRow | undefined {
  const [seat] = linedUp(sitting, awaitedSeats(sitting));
  return seat && heldBy(sitting, holderOf(sitting, seat)).length > 1 ? seat : undefined;
}

export function upText(sitting: Sitting, say: Say): Block[] {
  const seat = seatUp(sitting);
  return seat && waitingSeats(sitting).includes(seat) ? [line(say('bot-call-up', { seat: seat.name }))] : [];
}

/** Absent for a game with no thread, and for a reader who is in it already. */
export function linkTo({ venue }: Sitting, from: Place, say: Say): string | undefined {
  const { guildId, threadId } = venue;
  const isHere = from.kind === 'thread' && from.threadId === threadId;
  return guildId === null || threadId === null || isHere ? undefined : say(shownAs.channel(threadId));
}
