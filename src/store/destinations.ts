import { eq } from 'drizzle-orm';
import type { Store } from './prepared.js';
import { destinations } from './schema.js';

export type Destination = typeof destinations.$inferSelect;

export function addDestination(store: Store, destination: typeof destinations.$inferInsert): Destination {
  return store.insert(destinations).values(destination).returning().get();
}

export function destinationOfThread(store: Store, threadId: string): Destination | undefined {
  return store.select().from(destinations).where(eq(destinations.threadId, threadId)).get();
}

/** A person's direct messages. */
export function destinationOfPerson(store: Store, personId: string): Destination {
  return (
    store.select().from(destinations).where(eq(destinations.personId, personId)).get() ??
    addDestination(store, { personId })
  );
}

export function changeDestination(store: Store, id: number, changes: Partial<Destination>): void {
  store.update(destinations).set(changes).where(eq(destinations.id, id)).run();
}
