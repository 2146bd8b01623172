// Whether an id names a place where a game can be played.
import { ChannelType, RESTJSONErrorCodes, Routes, type APIChannel, type REST } from 'discord.js';
import { hasCode } from '../failures.js';
import { serversOfBot } from './account.js';
import { Finding } from './finding.js';

export interface Site {
  readonly id: string;
  readonly guildId: string;
  readonly name: string;
  readonly isThread: boolean;
  readonly isArchived: boolean;
}

export const howToCopyChannel =
  "In Discord's developer mode, open a text channel's menu and press Copy Channel ID.";

export async function findSite(rest: REST, id: string): Promise<Site> {
  const channel = await channelAt(rest, id);
  switch (channel.type) {
    case ChannelType.GuildText:
    case ChannelType.GuildAnnouncement:
    case ChannelType.PublicThread:
    case ChannelType.PrivateThread:
    case ChannelType.AnnouncementThread: {
      const thread = 'thread_metadata' in channel ? channel.thread_metadata : undefined;
      const { guild_id: guildId = '', name } = channel;
      return { id, guildId, name, isThread: thread !== undefined, isArchived: thread?.archived ?? false };
    }
    case ChannelType.GuildForum:
    case ChannelType.GuildMedia:
      throw new Finding(
        `#${channel.name} is a forum, where games are played in posts that people start. Give the id of one of its posts.`,
      );
    default:
      throw new Finding("That is not a server's text channel, thread or forum post. Give one of those.");
  }
}

async function channelAt(rest: REST, id: string): Promise<APIChannel> {
  try {
    return (await rest.get(Routes.channel(id))) as APIChannel;
  } catch (error) {
    if (!hasCode(error, RESTJSONErrorCodes.UnknownChannel)) throw error;
    const servers = await serversOfBot(rest).catch((): string[] => []);
    const problem = servers.includes(id)
      ? 'That is the id of a server.'
      : 'Discord has no channel with that id.';
    throw new Finding(`${problem} ${howToCopyChannel}`);
  }
}
