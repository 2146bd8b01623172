import { EventEmitter } from 'node:events';
import type { RegisteredCommand } from '../schemas/commands.js';
import { DiscordError } from './errors.js';
import type { Attachment, Channel, Dm, Guild, Message, Ref, Room, Thread, User } from './model.js';

export type Change =
  | { readonly kind: 'user'; readonly user: User }
  | { readonly kind: 'guild'; readonly guild: Guild }
  | { readonly kind: 'channel' | 'channel-deleted'; readonly channel: Channel }
  | { readonly kind: 'message' | 'message-deleted'; readonly message: Message }
  | { readonly kind: 'commands'; readonly commands: readonly RegisteredCommand[] };

const discordEpoch = 1_420_070_400_000;
const timeShift = 22n;

export const botId = '1000000000000000001';

export function timeOf(id: string): number {
  return Number(BigInt(id) >> timeShift) + discordEpoch;
}

/** All that exists on this Discord. It holds no rules, and every change passes through `apply`. */
export class World {
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  readonly files = new Map<string, Attachment>();
  commands: readonly RegisteredCommand[] = [];
  /** Emits `change`; a channel's id when one of its messages changes; and `traffic` for the bot's requests. */
  readonly events = new EventEmitter<Record<string, [Change] | []>>().setMaxListeners(0);

  readonly #channelsByGuild = new Map<string, Map<string, Room | Thread>>();
  readonly #messagesByChannel = new Map<string, Map<string, Message>>();
  readonly #dmsByPerson = new Map<string, Dm>();
  readonly #lastMessageIds = new Map<string, string>();
  #lastId = 0n;

  constructor(readonly now: () => number) {}

  nextId(): string {
    this.#reserve(BigInt(Math.floor(this.now()) - discordEpoch) << timeShift);
    this.#lastId += 1n;
    return String(this.#lastId);
  }

  user({ id }: Ref): User {
    return found(this.users.get(id), 'unknownUser');
  }

  guild({ id }: Ref): Guild {
    return found(this.guilds.get(id), 'unknownGuild');
  }

  channel({ id }: Ref): Channel {
    return found(this.channels.get(id), 'unknownChannel');
  }

  message({ id }: Ref): Message {
    return found(this.messages.get(id), 'unknownMessage');
  }

  get bot(): User {
    return this.user({ id: botId });
  }

  channelsOf(guild: Ref): (Room | Thread)[] {
    return [...(this.#channelsByGuild.get(guild.id)?.values() ?? [])];
  }

  /** Oldest first. */
  messagesIn(channel: Ref): Message[] {
    return [...(this.#messagesByChannel.get(channel.id)?.values() ?? [])];
  }

  /** It may have been deleted since. */
  lastMessageIdOf(channel: Ref): string | undefined {
    return this.#lastMessageIds.get(channel.id);
  }

  dmOf(person: Ref): Dm {
    const known = this.#dmsByPerson.get(person.id);
    if (known) return known;
    const channel: Dm = { kind: 'dm', id: this.nextId(), personId: person.id };
    this.apply({ kind: 'channel', channel });
    return channel;
  }

  apply(change: Change): void {
    this.#store(change);
    this.events.emit('change', change);
    if ('message' in change) this.events.emit(change.message.channelId, change);
  }

  /** The fewest changes that build this world again. */
  snapshot(): Change[] {
    return [
      ...[...this.users.values()].map((user) => ({ kind: 'user', user }) as const),
      ...[...this.guilds.values()].map((guild) => ({ kind: 'guild', guild }) as const),
      ...[...this.channels.values()].map((channel) => ({ kind: 'channel', channel }) as const),
      ...[...this.messages.values()].map((message) => ({ kind: 'message', message }) as const),
      { kind: 'commands', commands: this.commands },
    ];
  }

  #store(change: Change): void {
    if (change.kind === 'commands') this.commands = change.commands;
    else if (change.kind === 'user') this.#put(this.users, change.user);
    else if (change.kind === 'guild') this.#put(this.guilds, change.guild);
    else if (change.kind === 'channel') this.#putChannel(change.channel);
    else if (change.kind === 'message') this.#putMessage(change.message);
    else if ('channel' in change) this.#deleteChannel(change.channel);
    else if ('message' in change) this.#deleteMessage(change.message);
  }

  #put<Thing extends Ref>(things: Map<string, Thing>, thing: Thing): void {
    this.#reserve(BigInt(thing.id));
    things.set(thing.id, thing);
  }

  #reserve(id: bigint): void {
    if (id > this.#lastId) this.#lastId = id;
  }

  #putChannel(channel: Channel): void {
    this.#put(this.channels, channel);
    if (channel.kind === 'dm') this.#dmsByPerson.set(channel.personId, channel);
    else groupOf(this.#channelsByGuild, channel.guildId).set(channel.id, channel);
  }

  #deleteChannel(channel: Channel): void {
    for (const message of this.messagesIn(channel)) this.#deleteMessage(message);
    this.channels.delete(channel.id);
    if (channel.guildId) this.#channelsByGuild.get(channel.guildId)?.delete(channel.id);
  }

  #putMessage(message: Message): void {
    if (!message.onlyFor && !this.messages.has(message.id))
      this.#lastMessageIds.set(message.channelId, message.id);
    this.#dropFilesOf(message);
    for (const file of message.attachments) this.#put(this.files, file);
    this.#put(this.messages, message);
    groupOf(this.#messagesByChannel, message.channelId).set(message.id, message);
  }

  #deleteMessage(message: Message): void {
    this.#dropFilesOf(message);
    this.messages.delete(message.id);
    this.#messagesByChannel.get(message.channelId)?.delete(message.id);
  }

  #dropFilesOf({ id }: Ref): void {
    for (const file of this.messages.get(id)?.attachments ?? []) this.files.delete(file.id);
  }
}

function found<Thing>(thing: Thing | undefined, otherwise: DiscordError['reason']): Thing {
  if (thing === undefined) throw new DiscordError(otherwise);
  return thing;
}

function groupOf<Thing>(groups: Map<string, Map<string, Thing>>, key: string): Map<string, Thing> {
  const group = groups.get(key) ?? new Map<string, Thing>();
  groups.set(key, group);
  return group;
}
