// Typed orders: finding the game and the turn that they are for, and keeping them while either is in doubt.
import { accept, refuse, type Outcome } from '../engine/outcome.js';
import { transact } from '../store/database.js';
import {
  addDraft,
  dropDraftsBefore,
  markRead,
  takeDraft,
  type Draft,
  type MessageVersion,
} from '../store/inbox.js';
import { dropOrders } from './holders.js';
import { limits, spans } from './limits.js';
import { applyText, atDesk, deskOf, isCurrent, type Receipt, type Stamp, type Text } from './orders.js';
import { allOrNothing, viewGame, type Sitting, type Table } from './sitting.js';

export type Handling =
  | { readonly kind: 'saved'; readonly receipt: Receipt }
  /** It was sent before this turn was posted, so it waits for its sender's word. */
  | { readonly kind: 'late'; readonly draft: Draft; readonly sitting: Sitting }
  | { readonly kind: 'which-game'; readonly draft: Draft; readonly sittings: readonly Sitting[] };

export interface Message extends Text {
  /** The turn that it was written for, where a form says so. Otherwise its time decides. */
  readonly stamp?: Stamp;
  /** An edited message belongs to the turn that it was first sent in. */
  readonly editedAt?: number;
}

/** `games` are those that the message could be for. */
export function sendOrder(
  table: Table,
  personId: string,
  games: readonly number[],
  message: Message,
): Outcome<Handling> {
  const { length } = message.text;
  if (length > limits.orderLength)
    return refuse('table-order-too-long', { length, most: limits.orderLength });

  const desks = games.flatMap((id) => viewGame(table, id) ?? []).map((sitting) => deskOf(sitting, personId));
  const open = desks.flatMap((desk) => (desk.ok ? desk.value : []));
  const [desk, ...others] = open;
  if (!desk) return desks[0]?.ok === false ? desks[0] : refuse('table-no-games');

  const { sitting } = desk;
  if (others.length > 0) {
    const sittings = open.map((one) => one.sitting);
    return accept({ kind: 'which-game', draft: keep(table, personId, message), sittings });
  }
  if (isLate(desk, message)) return accept({ kind: 'late', draft: keep(table, personId, message), sitting });

  const saved = atDesk(table, sitting.game.id, personId, (desk) => {
    if (!message.whole || message.text.trim() !== '')
      return accept(applyText(desk, { ...message, sentAt: message.editedAt ?? message.sentAt }));
    desk.seats.forEach(dropOrders);
    return accept({});
  });
  return saved.ok ? accept({ kind: 'saved', receipt: saved.value }) : saved;
}

/** A direct message is acted on once, however often it is read. Absent if it has been. */
export function sendOrderOnce(
  table: Table,
  version: MessageVersion,
  games: readonly number[],
  message: Message,
): Outcome<Handling> | undefined {
  return transact(table.store, () =>
    markRead(table.store, version) ? sendOrder(table, version.personId, games, message) : undefined,
  );
}

/** The sender says which game a kept text is for and, with a stamp, which turn. */
export function sendDraft(
  table: Table,
  personId: string,
  draftId: number,
  gameId: number,
  confirmed?: { readonly stamp: Stamp; readonly sentAt: number },
): Outcome<Handling> {
  return allOrNothing(table, () => {
    const draft = takeDraft(table.store, personId, draftId);
    return draft
      ? sendOrder(table, personId, [gameId], { ...draft, ...confirmed })
      : refuse('table-draft-gone');
  });
}

function isLate({ sitting, seats }: Receipt, { stamp, sentAt, editedAt = sentAt }: Message): boolean {
  if (stamp) return !isCurrent(sitting, stamp);
  const { postedAt } = sitting.game;
  // A message that was missed while the bot was away must not overwrite what its sender has ordered since.
  return (
    postedAt === null || sentAt < postedAt || seats.some(({ order }) => editedAt < (order?.givenAt ?? 0))
  );
}

function keep(table: Table, personId: string, { text, sentAt, whole }: Text): Draft {
  return transact(table.store, () => {
    dropDraftsBefore(table.store, personId, table.now() - spans.draft);
    return addDraft(table.store, { personId, text, sentAt, whole });
  });
}
