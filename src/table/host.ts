import { refuse, type Refusal } from '../engine/outcome.js';
import { mention, phrase } from '../language/phrase.js';
import type { Match, Person, WritableMatch } from './match.js';
import { isAway, isHuman, peopleInPlay } from './players.js';
import { announce } from './posts/notices.js';

/** The host has them, and so have the moderators of the game's own server. */
export function hasPowers({ row, destination }: Match, person: Person): boolean {
  return person.id === row.hostId || person.moderates === destination.guildId;
}

export function checkHost(match: Match, person: Person): Refusal | undefined {
  if (hasPowers(match, person)) return undefined;
  const { hostId } = match.row;
  return hostId === null
    ? refuse('table-moderators-only')
    : refuse('table-host-only', { host: mention.person(hostId) });
}

/** If the person who has left was the host, the first player who is still present takes over. */
export function passHosting(match: WritableMatch, leaver: string): void {
  const { row } = match;
  if (row.hostId !== leaver) return;
  const present = row.status === 'lobby' ? match.players.filter(isHuman) : peopleInPlay(match);
  const heir = present.find((player) => player.personId !== leaver && !player.reserved && !isAway(player));
  if (!heir) return;
  row.hostId = heir.personId;
  announce(match, phrase('table-new-host', { host: mention.person(heir.personId) }));
}
