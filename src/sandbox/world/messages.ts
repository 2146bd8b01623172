import { extname } from 'node:path';
import { MessageFlags } from 'discord.js';
import { difference, uniq } from 'es-toolkit';
import type { SandboxContext } from '../context.js';
import { messageJson } from '../gateway/wire.js';
import type { AllowedMentions, MessageBody } from '../schemas/message.js';
import { DiscordError, invalidField } from './errors.js';
import { partsAfter } from './layout.js';
import type { Attachment, Channel, Message, Upload, Uploads, User } from './model.js';
import { isLockedOut, may } from './permissions.js';
import { addMembers, audienceOf, changeThread, moderate } from './threads.js';
import type { World } from './world.js';

export interface Draft extends MessageBody {
  readonly uploads?: Uploads;
}

const anyMention: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };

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
    flags: draft.flags ?? 0,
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
  const pinged = message.mentioned;
  if (channel.kind === 'thread' && !message.onlyFor) addMembers(context, channel, [author.id, ...pinged]);
  return publish(context, 'MESSAGE_CREATE', {
    ...message,
    pinged,
    notified: notifiedOf(world, channel, message),
  });
}

function notifiedOf(world: World, channel: Channel, message: Message): string[] {
  if (message.onlyFor || (message.flags & MessageFlags.SuppressNotifications) !== 0) return [];
  const followers =
    channel.kind === 'dm' ? [channel.personId] : channel.kind === 'thread' ? channel.members : [];
  return uniq([...(followers ?? []), ...message.mentioned]).filter((id) => {
    const user = world.users.get(id);
    return user && !user.bot && id !== message.authorId && may(world, user, channel, 'ViewChannel');
  });
}

/** The people whom a message names with a mention that it does not list. An app may show "unknown user". */
export function unresolvedIn({ content, mentioned }: Message): string[] {
  return difference(mentionsIn(content, { parse: ['users'] }), mentioned);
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
  const settled = isLoading(earlier) ? { flags: earlier.flags & ~MessageFlags.Loading } : { editedAt };
  return publish(context, 'MESSAGE_UPDATE', filledIn(context, { ...earlier, ...settled }, draft));
}

/** True of the "thinking" placeholder that a deferred reply leaves. */
export function isLoading(message: Message): boolean {
  return (message.flags & MessageFlags.Loading) !== 0;
}

function filledIn({ world, options }: SandboxContext, earlier: Message, draft: Draft): Message {
  const { keepFiles = true } = options;
  const files = attachmentsAfter(world, earlier.attachments, draft);
  const parts = partsAfter(earlier, draft, files);
  const { content, components } = parts;
  if (content.length + components.length + files.length === 0 && !isLoading(earlier)) {
    throw new DiscordError('emptyMessage');
  }
  const { guildId } = world.channel({ id: earlier.channelId });
  if (guildId && !earlier.onlyFor) moderate(world.guild({ id: guildId }), content, 'messageBlocked');
  return {
    ...earlier,
    ...parts,
    attachments: keepFiles ? files : files.map((file) => ({ ...file, bytes: Buffer.alloc(0) })),
    mentioned: mentionsIn(content, draft.allowed_mentions ?? anyMention),
  };
}

function publish(context: SandboxContext, event: string, message: Message): Message {
  const { world, gateway, journal } = context;
  const channel = world.channel({ id: message.channelId });
  journal.show(message.onlyFor ? [message.onlyFor] : audienceOf(channel), message);
  // Discord sends ephemeral messages as if they were DMs. Guild messages need an intent that the bot lacks.
  if (channel.kind === 'dm' || message.onlyFor) {
    gateway.dispatch(event, messageJson(context, message));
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

export const maxFileBytes = 10 * 1024 * 1024;
const maxFiles = 10;

const contentTypes = new Map([
  ['.png', 'image/png'],
  ['.gif', 'image/gif'],
  ['.jpg', 'image/jpeg'],
  ['.json', 'application/json; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
]);

export function attachmentOf(world: World, { filename, bytes }: Upload, description?: string): Attachment {
  const contentType = contentTypes.get(extname(filename).toLowerCase()) ?? 'application/octet-stream';
  return {
    id: world.nextId(),
    filename,
    bytes,
    size: bytes.length,
    contentType,
    description,
    ...sidesOf(bytes),
  };
}

/** From a PNG's header. */
function sidesOf(bytes: Buffer): Pick<Attachment, 'width' | 'height'> {
  const isPng = bytes.length >= 24 && bytes.toString('latin1', 12, 16) === 'IHDR';
  return isPng ? { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) } : {};
}

/** When a request lists attachments, only those of `earlier` that it lists are kept. */
function attachmentsAfter(world: World, earlier: readonly Attachment[], draft: Draft): Attachment[] {
  const { attachments: listed, uploads = new Map<string, Upload>() } = draft;
  const entries = new Map(listed?.map((entry) => [entry.id, entry]));
  const stray = listed?.find(({ id }) => !uploads.has(id) && !earlier.some((file) => file.id === id));
  if (stray) throw invalidField('attachments', `No file has the id ${stray.id}`);
  const files = [
    ...earlier.filter(({ id }) => !listed || entries.has(id)),
    ...[...uploads].map(([id, upload]) =>
      attachmentOf(world, upload, entries.get(id)?.description ?? undefined),
    ),
  ];
  if (files.length > maxFiles) throw new DiscordError('tooManyFiles');
  if (files.some(({ size }) => size > maxFileBytes)) throw new DiscordError('fileTooLarge');
  return files;
}
