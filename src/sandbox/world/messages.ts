import { uniq } from 'es-toolkit';
import type { SandboxContext } from '../context.js';
import { intents } from '../gateway/gateway.js';
import { messageJson } from '../gateway/wire.js';
import { messageFlags, type AllowedMentions, type MessageBody } from '../schemas/message.js';
import { attachmentsAfter, type Uploads } from './attachments.js';
import { DiscordError } from './errors.js';
import type { Channel, Message, User } from './model.js';
import { isLockedOut } from './permissions.js';
import { changeThread, moderate } from './threads.js';

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: Uploads;
  /** Whom it may mention when the body does not say. */
  readonly mentions: AllowedMentions;
}

export const mentionDefaults = {
  channel: { parse: ['users', 'roles', 'everyone'] },
  interaction: { parse: ['users'] },
} satisfies Record<string, AllowedMentions>;

type Traits = Partial<Pick<Message, 'id' | 'flags' | 'onlyFor' | 'replyTo' | 'prompt'>>;

export function postMessage(
  context: SandboxContext,
  author: User,
  channel: Channel,
  draft: Draft,
  traits: Traits = {},
): Message {
  const { world } = context;
  if (channel.kind === 'forum') throw new DiscordError('messageInForum');
  const blank: Message = {
    kind: 'message',
    id: world.nextId(),
    channelId: channel.id,
    authorId: author.id,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    flags: draft.body.flags ?? 0,
    createdAt: world.now(),
    mentioned: [],
    pinged: [],
    ...traits,
  };
  const message = filledIn(context, blank, draft);
  if (channel.kind === 'thread' && !message.onlyFor) {
    if (isLockedOut(world, author, channel)) throw new DiscordError('threadLocked');
    if (channel.archived) changeThread(context, channel, { archived: false });
  }
  return publish(context, 'MESSAGE_CREATE', { ...message, pinged: message.mentioned });
}

export function editMessage(context: SandboxContext, earlier: Message, draft: Draft): Message {
  const { world } = context;
  const channel = world.channel({ id: earlier.channelId });
  if (channel.kind === 'thread' && !earlier.onlyFor) {
    if (channel.archived) throw new DiscordError('threadArchived');
    if (isLockedOut(world, world.user({ id: earlier.authorId }), channel)) {
      throw new DiscordError('threadLocked');
    }
  }
  // A test's clock may stand still, yet each version needs a time of its own.
  const editedAt = Math.max(world.now(), (earlier.editedAt ?? earlier.createdAt) + 1);
  const settled = isLoading(earlier) ? { flags: earlier.flags & ~messageFlags.loading } : { editedAt };
  return publish(context, 'MESSAGE_UPDATE', filledIn(context, { ...earlier, ...settled }, draft));
}

/** True of the "thinking" placeholder that a deferred reply leaves. */
export function isLoading(message: Message): boolean {
  return (message.flags & messageFlags.loading) !== 0;
}

function filledIn({ world, keepFiles }: SandboxContext, earlier: Message, draft: Draft): Message {
  const { body } = draft;
  const content = body.content === undefined ? earlier.content : (body.content ?? '').trim();
  const embeds = body.embeds === undefined ? earlier.embeds : (body.embeds ?? []);
  const components = body.components === undefined ? earlier.components : (body.components ?? []);
  const files = attachmentsAfter(world, earlier.attachments, body.attachments, draft.uploads);
  if (content.length + embeds.length + components.length + files.length === 0 && !isLoading(earlier)) {
    throw new DiscordError('emptyMessage');
  }
  const { guildId } = world.channel({ id: earlier.channelId });
  if (guildId && !earlier.onlyFor) moderate(world.guild({ id: guildId }), content, 'messageBlocked');
  return {
    ...earlier,
    content,
    embeds,
    components,
    attachments: keepFiles ? files : files.map((file) => ({ ...file, bytes: Buffer.alloc(0) })),
    mentioned: mentionsIn(content, body.allowed_mentions ?? draft.mentions),
  };
}

function publish(
  context: SandboxContext,
  event: 'MESSAGE_CREATE' | 'MESSAGE_UPDATE',
  message: Message,
): Message {
  const { world, gateway, journal } = context;
  const channel = world.channel({ id: message.channelId });
  const audience = message.onlyFor ?? (channel.kind === 'dm' ? channel.personId : channel.guildId);
  journal.show(audience, message);
  // Discord sends ephemeral messages as if they were DMs. Guild messages need an intent that the bot lacks.
  if (channel.kind === 'dm' || message.onlyFor) {
    gateway.dispatch(event, messageJson(context, message), { intent: intents.directMessages });
  }
  world.apply({ kind: 'message', message });
  return message;
}

/** The ids of users and roles, and the word `everyone`, that `content` really reaches. */
function mentionsIn(content: string, allowed: AllowedMentions): string[] {
  const reached = (kind: 'users' | 'roles', pattern: RegExp): string[] =>
    (content.match(pattern) ?? []).filter(
      (id) => allowed.parse?.includes(kind) === true || allowed[kind]?.includes(id),
    );
  const everyone = allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content);
  return uniq([
    ...reached('users', /(?<=<@!?)\d+(?=>)/g),
    ...reached('roles', /(?<=<@&)\d+(?=>)/g),
    ...(everyone ? ['everyone'] : []),
  ]);
}
