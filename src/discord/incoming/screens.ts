// Taps come faster than pictures are drawn, so the answers that replace one private message take turns.
import { LRUCache } from 'lru-cache';

/** A private message, as the bot's answers have left it. A press may carry an older copy. */
export interface Screen {
  /** It is in Components V2, as all that replaces it must be. */
  isLaidOut: boolean;
  pictureId: string | undefined;
}

/** One answer's place in the line for a screen. */
export interface Ticket {
  readonly screen: Screen;
  /** No earlier answer is still on its way. */
  readonly isFirst: boolean;
  /** Says that this answer will be shown, so that earlier ones need not be. Ends when they are out of the way. */
  claim(): Promise<void>;
  /** A later answer has claimed the screen. */
  isOutdated(): boolean;
}

interface Line {
  readonly screen: Screen;
  /** Answers are numbered from 1 as they join. */
  joined: number;
  claimedBy: number;
  unfinished: number;
  finished: Promise<unknown>;
}

const mostRemembered = 10_000;

export class Screens {
  readonly #lines = new LRUCache<string, Line>({ max: mostRemembered });

  /** Begins `answer` at once, with the last place in a message's line. `seen` is the press's copy of the message. */
  async inTurn(messageId: string, seen: Screen, answer: (ticket: Ticket) => Promise<void>): Promise<void> {
    const line = this.#lines.get(messageId) ?? {
      screen: seen,
      joined: 0,
      claimedBy: 0,
      unfinished: 0,
      finished: Promise.resolve(),
    };
    this.#lines.set(messageId, line);
    const earlier = line.finished;
    const number = ++line.joined;
    const answering = answer({
      screen: line.screen,
      isFirst: line.unfinished++ === 0,
      async claim() {
        line.claimedBy = Math.max(line.claimedBy, number);
        await earlier;
      },
      isOutdated: () => line.claimedBy > number,
    }).finally(() => line.unfinished--);
    line.finished = Promise.allSettled([earlier, answering]).then(() => undefined);
    await answering;
  }
}
