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
import {
  applyText,
  desksAmong,
  isCurrent,
  useDesk,
  type Effect,
  type Receipt,
  type Stamp,
  type Text,
} from './orders.js';
import { allOrNothing, saving, type Sitting, type Table } from './sitting.js';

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

  return allOrNothing<Handling>(table, () => {
    const desks = desksAmong(table, personId, games);
    if (!desks.ok) return desks;
    const [desk, ...others] = desks.value;
    const { sitting } = desk;
    if (others.length > 0) {
      const sittings = desks.value.map((one) => one.sitting);
      return accept({ kind: 'which-game', draft: keep(table, personId, message), sittings });
    }
    if (isLate(desk, message))
      return accept({ kind: 'late', draft: keep(table, personId, message), sitting });

    const saved = saving(sitting, () => useDesk(desk, () => accept(applyMessage(desk, message))));
    return saved.ok ? accept({ kind: 'saved', receipt: saved.value }) : saved;
  });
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

/** An empty form takes back all that was saved. */
function applyMessage(desk: Receipt, message: Message): Effect {
  if (!message.whole || message.text.trim() !== '')
    return applyText(desk, { ...message, sentAt: message.editedAt ?? message.sentAt });
  desk.seats.forEach(dropOrders);
  return {};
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
  dropDraftsBefore(table.store, personId, table.now() - spans.draft);
  return addDraft(table.store, { personId, text, sentAt, whole });
}
