import { Events, GatewayDispatchEvents, ShardClientUtil, type Client } from 'discord.js';
import { describeError } from './failures.js';
import type { Wiring } from './wiring.js';

/** Discord sends every direct message to this one. */
const firstShard = 0;

/** A longer gap between pulses means that the machine was asleep. */
const longestGap = 60_000;

/** Whether players can reach the bot, and since when. */
export class Connection {
  readonly #upSince = new Map<number, number>();
  readonly #failing = new Set<number>();
  #lastAwake = Date.now();
  #wokeAt = -Infinity;

  /** `afresh` hears of each new session. Unlike a resumed one, it does not replay what was missed. */
  constructor(
    private readonly client: Client,
    private readonly wiring: Wiring,
    afresh: () => void,
  ) {
    const { table, tasks, log } = wiring;
    const up = (shard: number): void => {
      this.#upSince.set(shard, table.now());
      this.#failing.delete(shard);
      log.info({ shard }, 'Connected');
    };
    const down = (shard: number): void => {
      if (this.#upSince.delete(shard) && !tasks.isClosed) log.info({ shard }, 'Disconnected');
    };
    client.on(Events.ShardReady, up).on(Events.ShardResume, up);
    client.on(Events.ShardReconnecting, down).on(Events.ShardDisconnect, (_, shard) => down(shard));
    client.on(Events.Raw, ({ t: event }: { t: GatewayDispatchEvents }, shard: number) => {
      if (event === GatewayDispatchEvents.Ready && shard === firstShard) afresh();
    });
    client.on(Events.Error, (error) => log.warn({ error: describeError(error) }, 'discord.js failed'));
    // In an outage, discord.js tries and fails twice a second.
    client.on(Events.ShardError, (error, shard) => {
      if (!this.#failing.has(shard))
        log.warn({ shard, error: describeError(error) }, 'The connection failed');
      this.#failing.add(shard);
    });
  }

  /** A machine that wakes up still takes its dead connection for a live one. */
  noteAwake(): void {
    if (Date.now() - this.#lastAwake > longestGap) this.#wokeAt = this.wiring.table.now();
    this.#lastAwake = Date.now();
  }

  /** To direct messages, and to a server if one is given. Absent while it is not. */
  listeningSince(guildId: string | null): number | undefined {
    const count = this.client.ws.shards.size;
    const own =
      guildId === null || count === 0 ? firstShard : ShardClientUtil.shardIdForGuildId(guildId, count);
    const [direct, server] = [this.#upSince.get(firstShard), this.#upSince.get(own)];
    return direct === undefined || server === undefined ? undefined : Math.max(direct, server, this.#wokeAt);
  }
}
