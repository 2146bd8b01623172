import type { Services } from '../jobs/tasks.js';
import type { Channels } from './channels.js';
import type { DirectChannels } from './direct-channels.js';

/** What the parts of the bot share. */
export interface Wiring extends Services {
  readonly channels: Channels;
  readonly directChannels: DirectChannels;
  /** Whether the gateway lists this server among the bot's. */
  readonly isInServer: (guildId: string) => boolean;
}
