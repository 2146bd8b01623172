import { Events, type Client } from 'discord.js';

/** Whether players can reach the bot, and since when. */
export class Connection {
  readonly #shardsDown = new Set<number>();
  #since: number | undefined;

  /** `afresh` hears of each new session. Unlike a resumed one, it does not replay what was missed. */
  constructor(client: Client, now: () => number, afresh: () => void) {
    const up = (shard: number): void => {
      this.#shardsDown.delete(shard);
      this.#since = now();
    };
    client.on(Events.ShardReconnecting, (shard) => this.#shardsDown.add(shard));
    client.on(Events.ShardDisconnect, (_, shard) => this.#shardsDown.add(shard));
    client.on(Events.ShardResume, up);
    client.on(Events.ShardReady, up);
    // Discord sends every direct message to the first shard.
    client.on(Events.Raw, ({ t: event }: { t: string }, shard: number) => {
      if (event === 'READY' && shard === 0) afresh();
    });
  }

  /** Absent while they cannot. */
  get listeningSince(): number | undefined {
    return this.#shardsDown.size === 0 ? this.#since : undefined;
  }
}
