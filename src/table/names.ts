// What to call a person who is not being pinged. Discord may show such a mention as "unknown user".
import { mention, type Mention } from '../language/phrase.js';
import { saveName, storedName } from '../store/people.js';
import type { Match, Person, Table } from './match.js';

export function noteName({ store }: Table, guildId: string, { id: personId, name }: Person): void {
  if (storedName(store, guildId, personId) !== name) saveName(store, { guildId, personId, name });
}

/** A mention stands in for the name of someone whom the bot has not seen there. */
export function nameInServer({ store }: Table, guildId: string | null, personId: string): string | Mention {
  return (guildId === null ? undefined : storedName(store, guildId, personId)) ?? mention.person(personId);
}

/** A player goes by the name that the game has for them, which is no other player's. */
export function nameInGame({ table, destination, players }: Match, personId: string): string | Mention {
  const player = players.find(({ namesake }) => namesake === personId);
  return player?.name ?? nameInServer(table, destination.guildId, personId);
}
