import { z } from 'zod';
import type { SandboxContext } from '../context.js';
import { applicationJson, channelJson, memberJson, userJson } from '../gateway/wire.js';
import { commandSet } from '../schemas/commands.js';
import { parse, snowflake } from '../schemas/parse.js';
import { DiscordError } from '../world/errors.js';
import { botId, type World } from '../world/world.js';
import { endpoint, type Endpoint } from './request.js';

const dmBody = z.object({ recipient_id: snowflake });

export function accountEndpoints({ world, gateway }: SandboxContext, shards: number): Endpoint[] {
  return [
    endpoint('GET /gateway/bot', () => ({
      url: gateway.url,
      shards,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: shards },
    })),
    endpoint('GET /applications/@me', () => applicationJson(world)),
    endpoint('GET /oauth2/applications/@me', () => applicationJson(world)),
    endpoint(`PUT /applications/${botId}/commands`, ({ body }) => registerCommands(world, body)),
    endpoint('GET /users/@me', () => userJson(world.bot)),
    endpoint('GET /users/*', (_, id) => userJson(world.user({ id }))),
    endpoint('POST /users/@me/channels', ({ body }) => {
      const person = world.user({ id: parse(dmBody, body).recipient_id });
      if (person.bot) throw new DiscordError('dmsClosed');
      return channelJson(world, world.dmOf(person));
    }),
    endpoint('GET /guilds/*/members/*', (_, guildId, userId) => {
      if (!world.bot.ranks[world.guild({ id: guildId }).id]) throw new DiscordError('unknownGuild');
      const user = world.user({ id: userId });
      if (!user.ranks[guildId]) throw new DiscordError('unknownMember');
      return memberJson(user, guildId);
    }),
  ];
}

/** A command keeps its id for as long as it keeps its name, so that old links to it still work. */
function registerCommands(world: World, body: unknown): object[] {
  const commands = parse(commandSet, body).map((command) => ({
    ...command,
    id: world.commands.find(({ name }) => name === command.name)?.id ?? world.nextId(),
  }));
  world.apply({ kind: 'commands', commands });
  return commands.map((command) => ({ ...command, application_id: botId, version: command.id }));
}
