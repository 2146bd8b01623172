import { and, eq, lt, max } from 'drizzle-orm';
import type { Store } from './prepared.js';
import { drafts, readings, readMessages } from './schema.js';

export type Draft = typeof drafts.$inferSelect;
export type MessageVersion = typeof readMessages.$inferSelect;
export type ReadingMark = typeof readings.$inferSelect;

export function addDraft(store: Store, draft: typeof drafts.$inferInsert): Draft {
  return store.insert(drafts).values(draft).returning().get();
}

/** Removes the draft, if it is this person's. */
export function takeDraft(store: Store, personId: string, id: number): Draft | undefined {
  const theirs = and(eq(drafts.id, id), eq(drafts.personId, personId));
  return store.delete(drafts).where(theirs).returning().get();
}

export function dropDraftsBefore(store: Store, personId: string, time: number): void {
  const stale = and(eq(drafts.personId, personId), lt(drafts.sentAt, time));
  store.delete(drafts).where(stale).run();
}

/** False if this version of the message was read before. */
export function markRead(store: Store, message: MessageVersion): boolean {
  return store.insert(readMessages).values(message).onConflictDoNothing().run().changes > 0;
}

export function wasRead(store: Store, { personId, id, writtenAt }: MessageVersion): boolean {
  const same = and(
    eq(readMessages.personId, personId),
    eq(readMessages.writtenAt, writtenAt),
    eq(readMessages.id, id),
  );
  return store.select().from(readMessages).where(same).get() !== undefined;
}

/** False if an earlier reading of this text was never ended. */
export function beginReading(store: Store, mark: ReadingMark): boolean {
  return store.insert(readings).values(mark).onConflictDoNothing().run().changes > 0;
}

export function endReading(store: Store, { personId, id }: ReadingMark): void {
  store
    .delete(readings)
    .where(and(eq(readings.personId, personId), eq(readings.id, id)))
    .run();
}

export function lastReadAt(store: Store, personId: string): number | undefined {
  const theirs = eq(readMessages.personId, personId);
  const last = { at: max(readMessages.writtenAt) };
  return store.select(last).from(readMessages).where(theirs).get()?.at ?? undefined;
}
