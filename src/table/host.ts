import { refuse, type Refusal } from '../engine/outcome.js';
import { phrase } from '../language/phrase.js';
import type { Person, Sitting } from './match.js';
import { isAway, isHuman, peopleInPlay } from './players.js';
import { announce, shownAs } from './posts/notices.js';

/** The host has them, and so have the moderators of the game's own server. */
export function hasPowers({ game, venue }: Sitting, person: Person): boolean {
  return person.id === game.hostId || person.moderates === venue.guildId;
}

export function unlessHost(sitting: Sitting, person: Person): Refusal | undefined {
  if (hasPowers(sitting, person)) return undefined;
  const { hostId } = sitting.game;
  return hostId === null
    ? refuse('table-moderators-only')
    : refuse('table-host-only', { host: shownAs.person(hostId) });
}

/** If the person who has left was the host, the first player who is still present takes over. */
export function passHosting(sitting: Sitting, leaver: string): void {
  const { game } = sitting;
  if (game.hostId !== leaver) return;
  const present = game.status === 'lobby' ? sitting.players.filter(isHuman) : peopleInPlay(sitting);
  const heir = present.find((player) => player.personId !== leaver && !player.reserved && !isAway(player));
  if (!heir) return;
  game.hostId = heir.personId;
  announce(sitting, phrase('table-new-host', { host: shownAs.person(heir.personId) }));
}
