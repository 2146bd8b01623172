// How a game is named and pointed to.
import type { Say } from '../../language/phrase.js';
import { nameOf, shownAs } from '../../table/notices.js';
import type { Sitting } from '../../table/sitting.js';
import type { Place } from '../../table/venues.js';

/** "Star Wars #3 · Turn 4". */
export function titleOf(sitting: Sitting, say: Say, turn = sitting.game.turn): string {
  return `${say(nameOf(sitting))} · ${sitting.presenter.turnName(turn, say)}`;
}

export function namesOf(named: readonly { readonly name: string }[]): string {
  return named.map(({ name }) => name).join(', ');
}

/** Absent for a game with no thread, and for a reader who is in it already. */
export function linkTo({ venue }: Sitting, from: Place, say: Say): string | undefined {
  const { guildId, threadId } = venue;
  const isHere = from.kind === 'thread' && from.threadId === threadId;
  return guildId === null || threadId === null || isHere ? undefined : say(shownAs.channel(threadId));
}
