import { eq } from 'drizzle-orm';
import type { Store } from './database.js';
import { venues } from './schema.js';

export type Venue = typeof venues.$inferSelect;

export function addVenue(store: Store, venue: typeof venues.$inferInsert): Venue {
  return store.insert(venues).values(venue).returning().get();
}

export function venueOfThread(store: Store, threadId: string): Venue | undefined {
  return store.select().from(venues).where(eq(venues.threadId, threadId)).get();
}

/** A person's direct messages. */
export function venueOfPerson(store: Store, personId: string): Venue {
  return (
    store.select().from(venues).where(eq(venues.personId, personId)).get() ?? addVenue(store, { personId })
  );
}

export function changeVenue(store: Store, id: number, changes: Partial<Venue>): void {
  store.update(venues).set(changes).where(eq(venues.id, id)).run();
}
