import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { SandboxContext } from '../context.js';
import { messageJson } from '../gateway/wire.js';
import { channelMessageBody } from '../schemas/message.js';
import { parse, snowflake } from '../schemas/parse.js';
import type { Uploads } from '../world/attachments.js';
import { DiscordError, invalidField } from '../world/errors.js';
import { editMessage, mentionDefaults, postMessage } from '../world/messages.js';
import type { Channel, Message } from '../world/model.js';
import { may, requireOfBot, sharesGuildWithBot } from '../world/permissions.js';
import { botId, type World } from '../world/world.js';
import { channelForBot, messageForBot } from './channel-endpoints.js';
import { endpoint, type Endpoint } from './request.js';

type Body = z.infer<typeof channelMessageBody>;

const historyQuery = z.object({
  after: snowflake.optional(),
  before: snowflake.optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

export function messageEndpoints(context: SandboxContext, nonceWindowMs: number): Endpoint[] {
  const { world } = context;
  // Nonces match across channels, as Discord's do.
  const nonces = new LRUCache<string, { id: string; expiresAt: number }>({ max: 10_000 });
  const json = (message: Message): object => messageJson(context, message);
  return [
    endpoint('POST /channels/*/messages', (request, channelId) => {
      const channel = channelForBot(world, channelId);
      const body = parse(channelMessageBody, request.body);
      const nonce = body.nonce?.toString();
      const earlier = nonce && body.enforce_nonce ? nonces.get(nonce) : undefined;
      if (earlier && earlier.expiresAt > world.now()) return { ...json(world.message(earlier)), nonce };
      const message = send(context, channel, body, request.uploads);
      if (nonce) nonces.set(nonce, { id: message.id, expiresAt: world.now() + nonceWindowMs });
      return { ...json(message), nonce };
    }),
    endpoint('PATCH /channels/*/messages/*', (request, channelId, id) => {
      const message = messageForBot(world, channelId, id);
      if (message.authorId !== botId) throw new DiscordError('notTheAuthor');
      const { uploads } = request;
      const body = parse(channelMessageBody, request.body);
      requireRichContent(world, world.channel({ id: channelId }), body, uploads);
      return json(editMessage(context, message, { body, uploads, mentions: mentionDefaults.channel }));
    }),
    endpoint('GET /channels/*/messages', ({ query }, channelId) => {
      const page = parse(historyQuery, Object.fromEntries(query));
      return history(world, channelForBot(world, channelId), page).map(json);
    }),
    endpoint('GET /channels/*/messages/*', (_, channelId, id) => {
      const channel = channelForBot(world, channelId);
      requireOfBot(world, channel, 'ReadMessageHistory');
      return json(asBotReads(channel, messageForBot(world, channelId, id)));
    }),
  ];
}

function send(context: SandboxContext, channel: Channel, body: Body, uploads: Uploads): Message {
  const { world } = context;
  if (channel.kind === 'dm') {
    const person = world.user({ id: channel.personId });
    if (!sharesGuildWithBot(world, person)) throw new DiscordError('noMutualGuild');
    if (!person.dmsOpen) throw new DiscordError('dmsClosed');
  }
  requireOfBot(world, channel, channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages');
  requireRichContent(world, channel, body, uploads);
  const draft = { body, uploads, mentions: mentionDefaults.channel };
  return postMessage(context, world.bot, channel, draft, { replyTo: repliedTo(world, channel, body) });
}

function requireRichContent(world: World, channel: Channel, body: Body, uploads: Uploads): void {
  if (uploads.size > 0) requireOfBot(world, channel, 'AttachFiles');
  if (body.embeds?.length) requireOfBot(world, channel, 'EmbedLinks');
}

function repliedTo(
  world: World,
  channel: Channel,
  { message_reference: reference }: Body,
): string | undefined {
  if (!reference) return undefined;
  if (!may(world, world.bot, channel, 'ReadMessageHistory')) throw new DiscordError('replyWithoutHistory');
  if (world.messages.get(reference.message_id)?.channelId === channel.id) return reference.message_id;
  if (reference.fail_if_not_exists === false) return undefined;
  throw invalidField('message_reference', 'Unknown message');
}

/** Newest first. With `after`, the page is the one nearest to that id. */
function history(world: World, channel: Channel, page: z.infer<typeof historyQuery>): Message[] {
  const { after, before, limit } = page;
  if (!may(world, world.bot, channel, 'ReadMessageHistory')) return [];
  const inRange = (id: bigint): boolean => (!after || id > BigInt(after)) && (!before || id < BigInt(before));
  const all = world.messagesIn(channel).filter(({ id, onlyFor }) => !onlyFor && inRange(BigInt(id)));
  return (after ? all.slice(0, limit) : all.slice(-limit)).reverse().map((one) => asBotReads(channel, one));
}

/** Without a privileged intent, what people write in a guild is blank unless it mentions the bot. */
function asBotReads(channel: Channel, message: Message): Message {
  const isOpen = channel.kind === 'dm' || message.authorId === botId || message.mentioned.includes(botId);
  return isOpen ? message : { ...message, content: '', attachments: [] };
}
