import pLimit from 'p-limit';
import { Backoff } from '../jobs/backoff.js';
import type { Table } from '../table/match.js';
import { directChannelOf, keepDirectChannel } from '../table/posts/destinations.js';
import type { Channels } from './channels.js';
import { delaysAfter, troubleOf } from './failures.js';

/** Discord publishes no figure, so this is a cautious one. */
const pace = { openings: 5, within: 60_000 } as const;

/** No request was made, and a later one may be. */
export class TooSoonToOpen extends Error {}

/**
 * People's direct channels. Discord limits, and may quarantine, a bot that opens many. So a channel is kept once
 * its person has used it, and any other is opened slowly, under one back-off for the whole bot.
 */
export class DirectChannels {
  readonly #oneAtATime = pLimit(1);
  readonly #backoff: Backoff<'opening'>;
  #openedAt: number[] = [];

  constructor(
    private readonly table: Table,
    private readonly channels: Channels,
    private readonly onLearnt: (personId: string) => void,
  ) {
    this.#backoff = new Backoff(table);
  }

  get mayOpen(): boolean {
    const isPaced = (this.#openedAt.at(-pace.openings) ?? -Infinity) + pace.within <= this.table.now();
    return isPaced && !this.#backoff.isWaiting('opening');
  }

  known(personId: string): string | undefined {
    return directChannelOf(this.table, personId);
  }

  learn(personId: string, channelId: string): void {
    if (this.known(personId) === channelId) return;
    keepDirectChannel(this.table, personId, channelId);
    this.onLearnt(personId);
  }

  /** Gives the channel, which is opened if it is not known. */
  async reach(personId: string): Promise<string> {
    return this.known(personId) ?? this.#oneAtATime(() => this.known(personId) ?? this.#open(personId));
  }

  async #open(personId: string): Promise<string> {
    if (!this.mayOpen) throw new TooSoonToOpen();
    this.#openedAt = [...this.#openedAt, this.table.now()].slice(-pace.openings);
    try {
      const channelId = await this.channels.openDirect(personId);
      this.#backoff.forget('opening');
      this.learn(personId, channelId);
      return channelId;
    } catch (error) {
      // A person who cannot be reached says nothing of the others.
      if (troubleOf(error) !== 'no-access') this.#backoff.failed('opening', delaysAfter(error));
      throw error;
    }
  }
}
