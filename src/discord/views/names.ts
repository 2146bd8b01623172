// How a game, its seats and its people are named and pointed to.
import { seatLabel } from '../../engine/post.js';
import { line, type Block } from '../../language/passage.js';
import { mention, type Language, type Say } from '../../language/phrase.js';
import { nameOf, type Match } from '../../table/match.js';
import { nameInGame } from '../../table/names.js';
import { seatUp } from '../../table/orders/public-status.js';
import type { Place } from '../../table/posts/destinations.js';
import { voiceOf, type Text } from '../layout/text.js';

/** Mentions the people who are `listed`, as the message's pings must, and prints the names of all others. */
export function voiceIn(match: Match, language: Language, listed: readonly string[] = []): Say {
  return voiceOf(match.table.catalogues[language], (id) =>
    listed.includes(id) ? mention.person(id) : nameInGame(match, id),
  );
}

/** "Star Wars #3 · Turn 4". */
export function titleOf(match: Match, say: Say, turn = match.row.turn): string {
  return `${say(nameOf(match))} · ${match.presenter.turnName(turn, say)}`;
}

export function namesOf(named: readonly { readonly name: string }[]): string {
  return named.map(({ name }) => name).join(', ');
}

export function upText(match: Match, say: Say): Block[] {
  const seat = seatUp(match);
  return seat?.isWaiting ? [line(say('bot-prompt-up', { seat: seatLabel(match, seat.name, say) }))] : [];
}

/** Absent for a game with no thread, and for a reader who is in it already. */
export function linkTo({ destination }: Match, from: Place, say: Say): string | undefined {
  const { guildId, threadId } = destination;
  const isHere = from.kind === 'thread' && from.threadId === threadId;
  return guildId === null || threadId === null || isHere ? undefined : say(mention.channel(threadId));
}

/** Nothing for a game that has no host. */
export function hostText({ row }: Match, say: Say, style: (text: string) => Text[number]): Text {
  return row.hostId === null ? [] : [style(say('bot-host', { host: mention.person(row.hostId) }))];
}
