import { Events, GatewayDispatchEvents as Dispatch, type Client } from 'discord.js';
import { openGamesIn } from '../../table/find-game.js';
import type { Destination } from '../../table/match.js';
import { reportTrouble } from '../../table/posts/destinations.js';
import type { Wiring } from '../channels.js';

interface Changed {
  readonly id: string;
}

/** A change in a server may allow what Discord has refused, so `retry` is told which destinations it affects. */
export function watchServers(
  client: Client,
  { table, tasks }: Wiring,
  retry: (isAffected: (destination: Destination) => boolean) => void,
): void {
  const retryIn = ({ id }: Changed): void =>
    tasks.run('server change', () =>
      retry(({ guildId, channelId, threadId }) => [guildId, channelId, threadId].includes(id)),
    );
  const deleted = ({ id }: Changed): void =>
    tasks.run('server change', () => {
      for (const gameId of openGamesIn(table, id)) reportTrouble(table, gameId, 'gone');
    });

  // Raw events, since discord.js passes on nothing about a thread that it has not cached.
  for (const event of [Dispatch.GuildCreate, Dispatch.ChannelUpdate, Dispatch.ThreadUpdate])
    client.ws.on(event, retryIn);
  for (const event of [Dispatch.ChannelDelete, Dispatch.ThreadDelete]) client.ws.on(event, deleted);
  client.on(Events.GuildMemberUpdate, (_, member) => retryIn(member.guild));
  // Reordering a server's roles updates them all, and each retry that fails counts towards a ban.
  client.on(Events.GuildRoleUpdate, (before, role) => {
    if (!before.permissions.equals(role.permissions)) retryIn(role.guild);
  });
}
