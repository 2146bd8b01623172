// What Discord says of the bot itself. Answers are checked, for a proxy may answer in Discord's place.
import { REST, Routes, type RESTOptions } from 'discord.js';
import { z } from 'zod';
import { newClient } from '../connection.js';

const serversInPage = 200;
/** Someone is waiting at a terminal, so a longer rate limit is reported. */
const longestWait = 30_000;

const user = z.object({ id: z.string(), username: z.string() });
const servers = z.array(z.object({ id: z.string() }));

export type BotUser = z.infer<typeof user>;

/** Makes requests as the bot does, with no gateway connection. */
export function newRest(api: string, token: string, more: Partial<RESTOptions> = {}): REST {
  return new REST({
    ...newClient(api).options.rest,
    api,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > longestWait,
    ...more,
  }).setToken(token);
}

export async function botUser(rest: REST): Promise<BotUser> {
  return user.parse(await rest.get(Routes.user()));
}

/** The ids of all the servers that the bot is in. Throws unless it has every page. */
export async function serversOfBot(rest: REST): Promise<string[]> {
  const ids: string[] = [];
  for (;;) {
    const after = ids.at(-1);
    const query = new URLSearchParams({ limit: String(serversInPage), ...(after && { after }) });
    const page = servers.parse(await rest.get(Routes.userGuilds(), { query }));
    ids.push(...page.map(({ id }) => id));
    if (page.length < serversInPage) return ids;
  }
}
