// Which servers have data here, and no longer have the bot.
import { existsSync } from 'node:fs';
import type { REST } from 'discord.js';
import { serversOfBot } from '../../discord/probe/account.js';
import { openStoreToRead } from '../../store/database.js';
import { storedServers, type StoredServer } from '../../store/servers.js';
import { withDatabase } from '../data.js';
import { explained } from './advice.js';
import type { Report } from './report.js';

export async function checkServers(report: Report, rest: REST, file: string): Promise<void> {
  const found = await report.find(
    'servers',
    async () => {
      // Read first, so that a server which adds the bot meanwhile is not taken for one that has removed it.
      const stored = existsSync(file) ? withDatabase(file, () => serversIn(file)) : [];
      const joined = await serversOfBot(rest).catch((error: unknown) => {
        throw explained(error, rest.options.api);
      });
      return { stored, joined: new Set(joined) };
    },
    ({ joined }) => `the bot is in ${joined.size}`,
  );
  for (const { guildId, games } of found?.stored.filter((one) => !found.joined.has(one.guildId)) ?? [])
    report.line(
      'note',
      'servers',
      `the bot has been removed from a server that has ${games} ${games === 1 ? 'game' : 'games'} stored. To delete its data: turnpost forget --server ${guildId}`,
    );
}

function serversIn(file: string): StoredServer[] {
  const store = openStoreToRead(file);
  try {
    return storedServers(store);
  } finally {
    store.$client.close();
  }
}
