// What to call a person who is not being pinged. Discord may show such a mention as "unknown user".
import { closedOff, shownName } from '../language/names.js';
import { mention, type Mention, type Say } from '../language/phrase.js';
import { saveName, storedName } from '../store/people.js';
import type { Match, Person, Table } from './match.js';

export function noteName({ store }: Table, guildId: string, { id: personId, name }: Person): void {
  if (storedName(store, guildId, personId) !== name) saveName(store, { guildId, personId, name });
}

/** A mention stands in for the name of someone whom the bot has not seen there. */
export function nameInServer(
  { store }: Table,
  guildId: string | null,
  personId: string,
  say: Say,
): string | Mention {
  const name = guildId === null ? undefined : storedName(store, guildId, personId);
  return name === undefined ? mention.person(personId) : closedOff(shownName(name, say));
}

/** A player goes by the name that the game has for them, which is no other player's. */
export function nameInGame({ table, row, destination, players }: Match, personId: string): string | Mention {
  const say = table.catalogues[row.language];
  const player = players.find(({ namesake }) => namesake === personId);
  return player
    ? closedOff(shownName(player.name, say))
    : nameInServer(table, destination.guildId, personId, say);
}
