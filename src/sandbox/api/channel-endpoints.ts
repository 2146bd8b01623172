import { z } from 'zod';
import type { SandboxContext } from '../context.js';
import { channelJson } from '../gateway/wire.js';
import { parse, text } from '../schemas/parse.js';
import { DiscordError } from '../world/errors.js';
import type { Channel, Message, Thread } from '../world/model.js';
import { isLockedOut, requireOfBot } from '../world/permissions.js';
import { asThread, changeThread, openThread } from '../world/threads.js';
import { botId, type World } from '../world/world.js';
import { endpoint, type Endpoint } from './request.js';

const newThread = z.object({
  name: text(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
});
const threadChanges = newThread.extend({ archived: z.boolean(), locked: z.boolean() }).partial();

export function channelEndpoints(context: SandboxContext): Endpoint[] {
  const { world } = context;
  return [
    endpoint('GET /channels/*', (_, id) => channelJson(world, channelForBot(world, id))),
    endpoint('PATCH /channels/*', ({ body }, id) => {
      const thread = asThread(channelForBot(world, id));
      editThread(context, thread, parse(threadChanges, body));
      return channelJson(world, thread);
    }),
    endpoint('POST /channels/*/messages/*/threads', ({ body }, channelId, id) => {
      const parent = channelForBot(world, channelId);
      if (parent.kind !== 'text') throw new DiscordError('wrongChannelType');
      const { name, auto_archive_duration: autoArchiveMinutes } = parse(newThread, body);
      requireOfBot(world, parent, 'CreatePublicThreads');
      messageForBot(world, channelId, id);
      return channelJson(
        world,
        openThread(context, parent, { id, name, ownerId: botId, autoArchiveMinutes }),
      );
    }),
  ];
}

export function channelForBot(world: World, id: string): Channel {
  const channel = world.channel({ id });
  requireOfBot(world, channel, 'ViewChannel');
  return channel;
}

/** An ephemeral message cannot be reached through its channel. */
export function messageForBot(world: World, channelId: string, id: string): Message {
  const channel = channelForBot(world, channelId);
  const message = world.message({ id });
  if (message.channelId !== channel.id || message.onlyFor) throw new DiscordError('unknownMessage');
  return message;
}

function editThread(context: SandboxContext, thread: Thread, changes: z.infer<typeof threadChanges>): void {
  const { world } = context;
  const { name, archived, locked, auto_archive_duration: autoArchiveMinutes } = changes;
  if (isLockedOut(world, world.bot, thread)) throw new DiscordError('threadLocked');
  if (thread.archived && archived !== false) throw new DiscordError('threadArchived');
  const needsOwner = name !== undefined || autoArchiveMinutes !== undefined || archived === true;
  const needsStaff = locked === true || (needsOwner && thread.ownerId !== botId);
  requireOfBot(world, thread, needsStaff ? 'ManageThreads' : 'SendMessagesInThreads');
  changeThread(context, thread, { name, archived, locked, autoArchiveMinutes });
}
