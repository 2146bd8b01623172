import { Events, GatewayDispatchEvents as Dispatch, type Client } from 'discord.js';
import type { Destination } from '../../store/destinations.js';
import { gamesInChannel, isOpen } from '../../store/listings.js';
import { reportTrouble } from '../../table/posts/destinations.js';
import type { Wiring } from '../wiring.js';

interface Changed {
  readonly id: string;
}

/** `retry` is given the venues where what Discord has refused may now be allowed. */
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
      for (const game of gamesInChannel(table.store, id).filter(isOpen))
        reportTrouble(table, game.id, 'gone');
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
