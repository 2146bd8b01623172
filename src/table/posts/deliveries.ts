// What follows from a post having been delivered or edited.
import { transact } from '../../store/database.js';
import { changeDestination } from '../../store/destinations.js';
import { removePost, type Pending } from '../../store/outbox.js';
import type { LiveMessage } from '../../store/shapes.js';
import { done, updateMatch, type Table } from '../match.js';
import { isPrompting, startClock } from '../turns/prompts.js';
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
  { row, destination }: Pending,
  { postedAt, from, live }: Delivery,
): LiveMessage | undefined {
  let retired: LiveMessage | undefined;
  transact(table.store, () => {
    removePost(table.store, row.id);
    if (destination.trouble) changeDestination(table.store, destination.id, { trouble: null });
    const invites = row.post.kind === 'notice' ? row.post.invites : undefined;
    if (invites?.to === 'vote') {
      updateMatch(table, row.gameId, (match) => {
        leaveTimeToVote(match, invites.on);
        return done;
      });
    }
    // A call starts the clock even if only a notice could be posted in its place.
    const call = row.post.kind === 'turn' ? row.post.call : null;
    if (!live && call === null) return;
    updateMatch(table, row.gameId, (match) => {
      const { row } = match;
      retired = row.live ?? undefined;
      row.live = live ?? null;
      if (row.prompt === call) row.postedAt ??= postedAt;
      if (isPrompting(match, call)) {
        row.promptedAt = postedAt;
        startClock(match, from);
      }
      return done;
    });
  });
  return retired;
}

/** The game's live message has been edited. */
export function noteShown(table: Table, gameId: number, live: LiveMessage): void {
  updateMatch(table, gameId, ({ row }) => {
    // A newer post may have taken its place meanwhile.
    if (row.live?.id === live.id) row.live = live;
    return done;
  });
}
