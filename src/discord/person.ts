import type { GuildMember, User } from 'discord.js';
import type { Person } from '../table/match.js';

/** discord.js hands over a member as Discord sent it when their server is not cached. */
type Member = GuildMember | { readonly nick?: string | null };

/** In a server, a person goes by their nickname there. */
export function personOf(user: User, member: Member | null): Person {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname ?? user.displayName };
}
