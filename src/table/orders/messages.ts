// Typed orders: finding the game and the turn that they are for, and keeping them while either is in doubt.
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { foldedLength, readMessage } from '../../language/message.js';
import { commandMeant } from '../../language/unknown-words.js';
import { transact } from '../../store/database.js';
import {
  addDraft,
  beginReading,
  dropDraftsBefore,
  endReading,
  markRead,
  takeDraft,
  wasRead,
  type Draft,
  type MessageVersion,
  type ReadingMark,
} from '../../store/inbox.js';
import { limits, spans } from '../limits.js';
import { allOrNothing, type Match, type Table } from '../match.js';
import {
  isCurrent,
  playerOrdersAmong,
  updateOrders,
  type PlayerOrders,
  type Stamp,
} from './player-orders.js';
import { applyTyped, type TypedText } from './typing.js';

export type Handling =
  | { readonly kind: 'saved'; readonly playerOrders: PlayerOrders }
  /** It was sent before this turn was posted, so its sender must confirm that it is for this turn. */
  | { readonly kind: 'late'; readonly draft: Draft; readonly match: Match }
  | { readonly kind: 'which-game'; readonly draft: Draft; readonly matches: readonly Match[] };

export interface Message extends TypedText {
  /** The turn that it was written for, where a form says so. Otherwise its time decides. */
  readonly stamp?: Stamp;
}

/** `games` are those that the message could be for. */
export function sendOrder(
  table: Table,
  personId: string,
  games: readonly number[],
  message: Message,
): Outcome<Handling> {
  const length = foldedLength(message.text);
  if (length > limits.orderLength)
    return refuse('table-order-too-long', { length, most: limits.orderLength });
  const parsed = readMessage(message.text);
  const command = commandMeant(parsed);
  if (command) return { ok: false, reason: command };

  return allOrNothing<Handling>(table, () => {
    const candidates = playerOrdersAmong(table, personId, games);
    if (!candidates.ok) return candidates;
    const [playerOrders, ...others] = candidates.value;
    const { match } = playerOrders;
    if (others.length > 0) {
      const matches = candidates.value.map((one) => one.match);
      return accept({ kind: 'which-game', draft: keep(table, personId, message), matches });
    }
    if (isLate(playerOrders, message))
      return accept({ kind: 'late', draft: keep(table, personId, message), match });

    const saved = updateOrders(table, match.row.id, personId, (theirs) =>
      accept(applyTyped(theirs, message, parsed)),
    );
    return saved.ok ? accept({ kind: 'saved', playerOrders: saved.value }) : saved;
  });
}

/** A direct message is acted on once, however often it is read. Absent if it has been. */
export function sendOrderOnce(
  table: Table,
  version: MessageVersion,
  games: readonly number[],
  message: Message,
): Outcome<Handling> | undefined {
  const { personId, id, writtenAt } = version;
  if (wasRead(table.store, version)) return undefined;
  return readAtMostOnce(table, { personId, id: `${id}:${writtenAt}` }, (isSetAside) => {
    markRead(table.store, version);
    return isSetAside ? refuse('table-set-aside') : sendOrder(table, personId, games, message);
  });
}

/** The sender says which game a kept text is for and, with a stamp, which turn. */
export function sendDraft(
  table: Table,
  personId: string,
  draftId: number,
  gameId: number,
  confirmed?: { readonly stamp: Stamp; readonly sentAt: number },
): Outcome<Handling> {
  return readAtMostOnce(table, { personId, id: `draft:${draftId}` }, (isSetAside) => {
    if (isSetAside) {
      takeDraft(table.store, personId, draftId);
      return refuse('table-set-aside');
    }
    return allOrNothing(table, () => {
      const draft = takeDraft(table.store, personId, draftId);
      return draft
        ? sendOrder(table, personId, [gameId], {
            ...draft,
            ...(confirmed && { ...confirmed, editedAt: null }),
          })
        : refuse('table-draft-gone');
    });
  });
}

/**
 * A direct message or a draft outlives the process, so one that killed it would kill every later start. Its mark
 * is committed first, and a text that is found marked is set aside unread.
 */
function readAtMostOnce<Value>(
  { store }: Table,
  mark: ReadingMark,
  read: (isSetAside: boolean) => Value,
): Value {
  const isSetAside = !beginReading(store, mark);
  try {
    return transact(store, () => {
      endReading(store, mark);
      return read(isSetAside);
    });
  } catch (error) {
    // The process has lived through it, so the text may be tried again.
    endReading(store, mark);
    throw error;
  }
}

function isLate({ match, seats }: PlayerOrders, { stamp, sentAt, editedAt }: Message): boolean {
  if (stamp) return !isCurrent(match, stamp);
  const { postedAt } = match.row;
  // A message that was missed while the bot was away must not overwrite what its sender has ordered since.
  return (
    postedAt === null ||
    sentAt < postedAt ||
    seats.some(({ order }) => (editedAt ?? sentAt) < (order?.givenAt ?? 0))
  );
}

function keep(table: Table, personId: string, { text, sentAt, editedAt, whole }: TypedText): Draft {
  dropDraftsBefore(table.store, personId, table.now() - spans.draft);
  return addDraft(table.store, { personId, text, sentAt, editedAt, whole });
}
