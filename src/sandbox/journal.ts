import type { ApiRequest } from './api/request.js';
import type { Answer, Ref, Room, Thread } from './world/model.js';
import type { World } from './world/world.js';

export interface LoggedRequest extends Pick<ApiRequest, 'method' | 'path' | 'body'> {
  /** Absent when the bot got no answer. */
  readonly status?: number;
  /** Discord's error code. */
  readonly code?: number;
}

export type Sight = Answer | Room | Thread;

/** A log of what the bot did and what people were shown, for tests to check. */
export class Journal {
  readonly requests: LoggedRequest[] = [];
  /** Everything the bot did that Discord forbids. */
  readonly breaches: string[] = [];
  /** The real milliseconds that each acknowledgement took. */
  readonly acknowledgements: number[] = [];
  /** How many interactions ran out of time unacknowledged. */
  missedAcknowledgements = 0;
  readonly #sights: { readonly audience: readonly string[]; readonly sight: Sight }[] = [];

  constructor(
    private readonly world: World,
    private readonly keepLogs: boolean,
  ) {}

  logRequest(request: LoggedRequest): void {
    if (this.keepLogs) this.requests.push(request);
    this.world.events.emit('traffic');
  }

  /** `audience` holds the ids of people, or of a whole guild. */
  show(audience: readonly string[], sight: Sight): void {
    if (this.keepLogs) this.#sights.push({ audience, sight });
  }

  /** Every version of everything that was shown to a person, or in a guild that they have ever been in. */
  seenBy(person: Ref): Sight[] {
    if (!this.keepLogs) throw new Error('This sandbox was started with keepLogs off.');
    const { id, ranks } = this.world.user(person);
    return this.#sights
      .filter(({ audience }) => audience.some((one) => one === id || one in ranks))
      .map(({ sight }) => sight);
  }
}
