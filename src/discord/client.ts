import {
  Client,
  DefaultRestOptions,
  GatewayIntentBits,
  Options,
  Partials,
  REST,
  type RESTOptions,
} from 'discord.js';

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
      makeRequest,
      rejectOnRateLimit: ({ method, retryAfter }) => method === 'POST' && retryAfter > longestSilentWait,
    },
  });
}

/** Answers to interactions are exempt from the bot's 50 requests a second, but discord.js would count them. */
export function newRestForAnswers(api: string): REST {
  return new REST({ api, handlerSweepInterval, makeRequest, globalRequestsPerSecond: Infinity });
}

/** discord.js repeats a request after a reset, but not after a clean close. The one is as safe as the other. */
async function makeRequest(
  ...request: Parameters<RESTOptions['makeRequest']>
): ReturnType<RESTOptions['makeRequest']> {
  try {
    return await DefaultRestOptions.makeRequest(...request);
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (failure.code === 'UND_ERR_SOCKET') failure.code = 'ECONNRESET';
    throw error;
  }
}

function isSelf({ id, client }: { readonly id: string; readonly client: Client }): boolean {
  return id === client.user?.id;
}
