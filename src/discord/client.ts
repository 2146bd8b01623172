import { Client, GatewayIntentBits, Options, Partials, REST } from 'discord.js';

// discord.js keeps a queue for every channel and every interaction until it is swept.
const handlerSweepInterval = 60_000;

/** Longer than this, and a repeated request could outlive the nonce that makes repeating it safe. */
const longestSilentWait = 30_000;

export function newClient(api: string): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel],
    shards: 'auto',
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      ThreadMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      UserManager: { maxSize: 100, keepOverLimit: isSelf },
      GuildMemberManager: { maxSize: 10, keepOverLimit: isSelf },
    }),
    rest: {
      api,
      handlerSweepInterval,
      rejectOnRateLimit: ({ method, retryAfter }) => method === 'POST' && retryAfter > longestSilentWait,
    },
  });
}

/** Answers to interactions are exempt from the bot's 50 requests a second, but discord.js would count them. */
export function newRestForAnswers(api: string): REST {
  return new REST({ api, handlerSweepInterval, globalRequestsPerSecond: Infinity });
}

function isSelf({ id, client }: { readonly id: string; readonly client: Client }): boolean {
  return id === client.user?.id;
}
