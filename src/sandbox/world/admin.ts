import type { PermissionsString } from 'discord.js';
import type { Stage } from '../context.js';
import { intents } from '../gateway/gateway.js';
import { botRoleJson, guildJson } from '../gateway/wire.js';
import { DiscordError } from './errors.js';
import { postMessage } from './messages.js';
import type { Guild, Rank, Ref, Room, Thread, User } from './model.js';
import { basicPermissions, roomOf, without } from './permissions.js';
import { asThread, changeThread, openThread, saveChannel } from './threads.js';

/** What a server's staff, and people in their own settings, can do around the bot. */
export class Admin {
  constructor(private readonly stage: Stage) {}

  addPerson(name: string, locale = 'en-US'): User {
    const { world } = this.stage;
    const user: User = { id: world.nextId(), name, locale, bot: false, dmsOpen: true, ranks: {} };
    world.apply({ kind: 'user', user });
    return user;
  }

  /** A new server, with the bot in it. */
  addGuild(name: string, locale = 'en-US'): Guild {
    const { world } = this.stage;
    const guild: Guild = { id: world.nextId(), name, locale, blockedWords: [], withheld: [] };
    world.apply({ kind: 'guild', guild });
    this.addBot(guild);
    return guild;
  }

  addChannel(guild: Ref, name: string, kind: Room['kind'] = 'text'): Room {
    const id = this.stage.world.nextId();
    const room: Room = { kind, id, guildId: guild.id, name, botPermissions: basicPermissions };
    saveChannel(this.stage, 'CHANNEL_CREATE', room);
    return room;
  }

  /** A thread that a person starts, with their first message. In a forum, that is a post. */
  addThread(parent: Ref, name: string, owner: Ref): Thread {
    const { world } = this.stage;
    const id = world.nextId();
    const thread = openThread(this.stage, this.#roomOf(parent), { id, name, ownerId: owner.id });
    const draft = { body: { content: name }, uploads: new Map(), mentions: {} };
    postMessage(this.stage, world.user(owner), thread, draft, { id });
    return thread;
  }

  archive(thread: Ref, archived = true): void {
    changeThread(this.stage, this.#thread(thread), { archived });
  }

  lock(thread: Ref, locked = true): void {
    changeThread(this.stage, this.#thread(thread), { locked });
  }

  deleteThread(thread: Ref): void {
    saveChannel(this.stage, 'THREAD_DELETE', this.#thread(thread));
  }

  deleteMessage(message: Ref): void {
    const { world } = this.stage;
    world.apply({ kind: 'message-deleted', message: world.message(message) });
  }

  /** Takes permissions from the bot in a channel and all its threads. */
  deny(channel: Ref, ...permissions: readonly PermissionsString[]): void {
    const room = this.#roomOf(channel);
    room.botPermissions = without(room.botPermissions, permissions);
    saveChannel(this.stage, 'CHANNEL_UPDATE', room);
  }

  allow(channel: Ref, ...permissions: readonly PermissionsString[]): void {
    const room = this.#roomOf(channel);
    room.botPermissions = [...new Set([...room.botPermissions, ...permissions])];
    saveChannel(this.stage, 'CHANNEL_UPDATE', room);
  }

  /** Sets the permissions that the bot's role lacks, in place of any earlier ones. */
  withhold(guild: Ref, ...permissions: readonly PermissionsString[]): void {
    const { world, gateway } = this.stage;
    const changed = Object.assign(world.guild(guild), { withheld: permissions });
    world.apply({ kind: 'guild', guild: changed });
    const news = { guild_id: guild.id, role: botRoleJson(changed) };
    gateway.dispatch('GUILD_ROLE_UPDATE', news, { intent: intents.guilds, guildId: guild.id });
  }

  /** Sets the words that AutoMod blocks, in place of any earlier ones. */
  blockWords(guild: Ref, words: readonly string[]): void {
    const { world } = this.stage;
    world.apply({ kind: 'guild', guild: Object.assign(world.guild(guild), { blockedWords: words }) });
  }

  addBot(guild: Ref): void {
    const { world, gateway } = this.stage;
    this.join(world.bot, guild);
    const audience = { intent: intents.guilds, guildId: guild.id };
    gateway.dispatch('GUILD_CREATE', guildJson(world, world.guild(guild)), audience);
  }

  removeBot(guild: Ref): void {
    const { world, gateway } = this.stage;
    this.leave(world.bot, guild);
    gateway.dispatch('GUILD_DELETE', { id: guild.id }, { intent: intents.guilds, guildId: guild.id });
  }

  join(person: Ref, guild: Ref, rank: Rank = 'member'): void {
    this.#changeUser(person, (user) => (user.ranks[guild.id] = rank));
  }

  leave(person: Ref, guild: Ref): void {
    this.#changeUser(person, (user) => (user.ranks[guild.id] = undefined));
  }

  closeDms(person: Ref, closed = true): void {
    this.#changeUser(person, (user) => (user.dmsOpen = !closed));
  }

  setLocale(person: Ref, locale: string): void {
    this.#changeUser(person, (user) => (user.locale = locale));
  }

  #changeUser(person: Ref, change: (user: User) => unknown): void {
    const user = this.stage.world.user(person);
    change(user);
    this.stage.world.apply({ kind: 'user', user });
  }

  #thread(thread: Ref): Thread {
    return asThread(this.stage.world.channel(thread));
  }

  #roomOf(place: Ref): Room {
    const channel = this.stage.world.channel(place);
    if (channel.kind === 'dm') throw new DiscordError('wrongChannelType');
    return roomOf(this.stage.world, channel);
  }
}
