import { setTimeout as sleep } from 'node:timers/promises';
import { isStorageFailure, transact } from '../../store/database.js';
import { changeDestination } from '../../store/destinations.js';
import { changePost, removePost, type Pending } from '../../store/outbox.js';
import type { LiveMessage } from '../../store/shapes.js';
import { readMatch, type Match } from '../../table/match.js';
import { confirmDelivery } from '../../table/posts/deliveries.js';
import { nameOf } from '../../table/posts/notices.js';
import { timeOf } from '../channels.js';
import { directChannelOf } from '../direct-channel.js';
import { describeError, Obstacle, troubleOf } from '../failures.js';
import { markerOf, withMarker } from '../layout/marker.js';
import { withUploads } from '../layout/payload.js';
import type { Page } from '../layout/view.js';
import type { Wiring } from '../wiring.js';
import type { Editor } from './editor.js';
import { digestOf, gameVoice } from './live.js';
import { partsOf, promptOf, standIn, voiceFor, withFoot } from './parts.js';

/** How far this machine's clock may be ahead of Discord's. */
const clockSkew = 10 * 60_000;
const longestLanding = 1_000;

/** One message of a post, on its way. */
interface Parcel {
  readonly pending: Pending;
  readonly channelId: string;
  readonly part: number;
  readonly marker: string;
  readonly isLast: boolean;
}

/** A message that is known to be posted. */
interface Landed extends Pick<LiveMessage, 'id' | 'body' | 'shown'> {
  /** The time that it counts its deadline from. */
  readonly from: number;
}

/** Delivers one post, once. */
export class PostSender {
  /** Messages that have been sent, and that Discord has not yet answered for. */
  readonly #unconfirmed = new Map<Promise<unknown>, Match>();
  /** The outbox rows that are being drawn, and are not yet marked as attempted. */
  readonly #unmarked = new Set<number>();

  constructor(
    private readonly wiring: Wiring,
    private readonly editor: Editor,
  ) {}

  /** Sends the post's next message. Throws if that is not known to have been posted. */
  async deliver(pending: Pending): Promise<void> {
    const { row, destination } = pending;
    // A game that is moved while its opening is stuck would otherwise get two threads.
    if (row.post.kind === 'opening' && destination.threadId !== null) {
      removePost(this.wiring.table.store, row.id);
      return;
    }
    const match = this.#view(pending);
    const pages = this.#worded(pending, () => partsOf(match, row.post)) ?? [standIn(match, row.post)];
    const part = Math.min(row.partsSent, pages.length - 1);
    const page = pages[part] ?? standIn(match, row.post);
    const marker = markerOf(row, part, voiceFor(match, row.post));
    const channelId = await this.#channelOf(pending);
    const parcel = { pending, channelId, part, marker, isLast: part === pages.length - 1 };

    const found =
      row.attemptedAt === null
        ? undefined
        : await this.wiring.channels.findPost(channelId, marker, row.attemptedAt - clockSkew);
    if (found) {
      const body = found.content.startsWith(page.content) ? page.content : standIn(match, row.post).content;
      await this.#settle(parcel, { id: found.id, body, shown: '', from: match.now });
      return;
    }
    try {
      await this.#send(parcel, page);
    } catch (error) {
      if (troubleOf(error) !== 'refused') throw error;
      this.wiring.log.warn({ game: row.gameId, error: describeError(error) }, 'Discord refused a post');
      await this.#send(parcel, standIn(match, row.post, page.controls));
    }
  }

  /**
   * Discord can show a post before it has told the bot so. An answer to that post waits a moment for the
   * news, or it would be taken for a late one.
   */
  async landed(personId: string): Promise<void> {
    const theirs = [...this.#unconfirmed]
      .filter(
        ([, { row, players }]) => row.hostId === personId || players.some((one) => one.personId === personId),
      )
      .map(([landing]) => landing);
    if (theirs.length > 0)
      await Promise.race([Promise.allSettled(theirs), sleep(longestLanding, 0, { ref: false })]);
  }

  async #send(parcel: Parcel, page: Page): Promise<void> {
    const { pending, channelId, part, marker, isLast } = parcel;
    const { row } = pending;
    if (row.attemptedAt === null) this.#unmarked.add(row.id);
    const drawn = await withUploads(page, this.wiring);

    // Players may have become ready while the board was being drawn.
    const match = this.#view(pending);
    const body = page.content;
    const foot = isLast ? this.#worded(pending, () => withFoot(match, row.post, body, marker)) : undefined;
    const outgoing = { ...drawn, content: withMarker([body], marker), ...foot };

    if (this.#unmarked.has(row.id)) this.#markAttempted(match.now);
    const landing = this.wiring.channels
      .send(channelId, outgoing, ['post', row.id, row.createdAt, part])
      .then(({ id, content }) => {
        // A repeated nonce is answered with the first message, whose call may be out of date.
        const shown = content === outgoing.content ? digestOf(outgoing) : '';
        return this.#settle(parcel, { id, body, shown, from: match.now });
      });
    this.#unconfirmed.set(landing, match);
    await landing.finally(() => this.#unconfirmed.delete(landing));
  }

  /** One commit serves all the posts that are being drawn. A mark made early costs only a search after a crash. */
  #markAttempted(attemptedAt: number): void {
    const { store } = this.wiring.table;
    transact(store, () => {
      for (const id of this.#unmarked) changePost(store, id, { attemptedAt });
    });
    this.#unmarked.clear();
  }

  async #settle(
    { pending, channelId, part, marker, isLast }: Parcel,
    { from, ...landed }: Landed,
  ): Promise<void> {
    const { table, channels } = this.wiring;
    const { row, destination } = pending;
    if (!isLast) {
      changePost(table.store, row.id, { partsSent: part + 1, attemptedAt: null });
      return;
    }
    const opensThread = row.post.kind === 'opening';
    if (opensThread) {
      const match = this.#view(pending);
      await channels
        .startThread(channelId, landed.id, gameVoice(match)(nameOf(match)))
        .catch((error: unknown) => {
          if (troubleOf(error) !== 'refused') throw error;
          return channels.startThread(channelId, landed.id, `#${row.gameId}`);
        });
    }
    const call = promptOf(row.post);
    const live = call === undefined ? undefined : { ...landed, call, marker };
    const retired = transact(table.store, () => {
      if (opensThread) changeDestination(table.store, destination.id, { threadId: landed.id });
      return confirmDelivery(table, pending, { postedAt: timeOf(landed.id), from, live });
    });
    if (retired) this.editor.retire(row.gameId, destination, retired);
  }

  async #channelOf({ row, destination }: Pending): Promise<string> {
    const known = row.post.kind === 'opening' ? destination.channelId : destination.threadId;
    if (known !== null) return known;
    if (destination.personId === null) throw new Obstacle('gone');
    return directChannelOf(this.wiring, destination.personId);
  }

  /** A post that cannot be worded must not hold up those behind it. */
  #worded<Words>({ row }: Pending, word: () => Words): Words | undefined {
    try {
      return word();
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      this.wiring.log.error({ game: row.gameId, error: describeError(error) }, 'A post could not be made');
      return undefined;
    }
  }

  #view({ row }: Pending): Match {
    const match = readMatch(this.wiring.table, row.gameId);
    if (!match) throw new Error('The game was deleted, and its posts with it');
    return match;
  }
}
