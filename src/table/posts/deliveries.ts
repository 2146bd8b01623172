// What follows from a post having been delivered or edited.
import { transact } from '../../store/database.js';
import { changeVenue } from '../../store/destinations.js';
import { removePost, type Pending } from '../../store/outbox.js';
import type { LiveMessage } from '../../store/shapes.js';
import { atGame, done, type Table } from '../match.js';
import { isCalling, startClock } from '../turns/prompts.js';
import { leaveTimeToVote } from '../votes/votes.js';

export interface Delivery {
  /** By Discord's clock. */
  readonly postedAt: number;
  /** The time that the post counted its deadline from. */
  readonly from: number;
  /** The post's last message, if it is one that is edited as things change. */
  readonly live?: LiveMessage;
}

/** Gives the live message that this one takes over from. */
export function confirmDelivery(
  table: Table,
  { row, venue }: Pending,
  { postedAt, from, live }: Delivery,
): LiveMessage | undefined {
  let retired: LiveMessage | undefined;
  transact(table.store, () => {
    removePost(table.store, row.id);
    if (venue.trouble) changeVenue(table.store, venue.id, { trouble: null });
    const invites = row.post.kind === 'notice' ? row.post.invites : undefined;
    if (invites?.to === 'vote') {
      atGame(table, row.gameId, (sitting) => {
        leaveTimeToVote(sitting, invites.on);
        return done;
      });
    }
    // A call starts the clock even if only a notice could be posted in its place.
    const call = row.post.kind === 'turn' ? row.post.call : null;
    if (!live && call === null) return;
    atGame(table, row.gameId, (sitting) => {
      const { game } = sitting;
      retired = game.live ?? undefined;
      game.live = live ?? null;
      if (game.call === call) game.postedAt ??= postedAt;
      if (isCalling(sitting, call)) {
        game.calledAt = postedAt;
        startClock(sitting, from);
      }
      return done;
    });
  });
  return retired;
}

/** The game's live message has been edited. */
export function noteShown(table: Table, gameId: number, live: LiveMessage): void {
  atGame(table, gameId, ({ game }) => {
    // A newer post may have taken its place meanwhile.
    if (game.live?.id === live.id) game.live = live;
    return done;
  });
}
