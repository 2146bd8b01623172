import type { Admin } from './admin.js';
import type { Guild, Room, Thread } from './model.js';
import { botId, type World } from './world.js';

/** The server that every sandbox starts with. */
export interface Home {
  readonly guild: Guild;
  readonly channel: Room;
  readonly forum: Room;
  readonly forumPost: Thread;
}

const residents = [
  { name: 'Ann', locale: 'en-US', rank: 'member' },
  { name: 'Bob', locale: 'en-US', rank: 'member' },
  { name: 'Вера', locale: 'ru', rank: 'member' },
  { name: 'Глеб', locale: 'ru', rank: 'moderator' },
] as const;

/** Fills an empty world; one that came from a state file is left as it is. */
export function seedWorld(world: World, admin: Admin, guildLocale: string | undefined): Home {
  const [known] = world.guilds.values();
  const guild = known ?? build(world, admin, guildLocale);
  const [channel, forum, forumPost] = world.channelsOf(guild);
  if (channel?.kind !== 'text' || forum?.kind !== 'forum' || forumPost?.kind !== 'thread') {
    throw new Error("The sandbox's state file has lost its channels. Delete it to start afresh.");
  }
  return { guild, channel, forum, forumPost };
}

function build(world: World, admin: Admin, guildLocale: string | undefined): Guild {
  const user = { id: botId, name: 'Turnpost', bot: true, locale: 'en-US', dmsOpen: false, ranks: {} };
  world.apply({ kind: 'user', user });
  const guild = admin.addGuild('Sandbox', guildLocale);
  admin.addChannel(guild, 'games');
  const forum = admin.addChannel(guild, 'forum', 'forum');
  for (const [index, { name, locale, rank }] of residents.entries()) {
    const person = admin.addPerson(name, locale);
    admin.join(person, guild, rank);
    if (index === 0) admin.addThread(forum, 'Game night', person);
  }
  return guild;
}
