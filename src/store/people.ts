import { eq, sql } from 'drizzle-orm';
import type { Store } from './database.js';
import { prepared } from './prepared.js';
import { drafts, people, ratings, readMessages, venues } from './schema.js';

export type Preferences = Omit<typeof people.$inferSelect, 'id'>;

const query = prepared((store) =>
  store
    .select()
    .from(people)
    .where(eq(people.id, sql.placeholder('id')))
    .prepare(),
);

export function preferencesOf(store: Store, id: string): Preferences {
  return query(store).get({ id }) ?? { language: null, locale: null, reminders: true };
}

export function changePreferences(store: Store, id: string, changes: Partial<Preferences>): void {
  store
    .insert(people)
    .values({ id, ...changes })
    .onConflictDoUpdate({ target: people.id, set: changes })
    .run();
}

/** Deletes all that is one person's alone, which includes the games played in their direct messages. */
export function removePerson(store: Store, id: string): void {
  store.delete(people).where(eq(people.id, id)).run();
  for (const table of [drafts, readMessages, ratings, venues])
    store.delete(table).where(eq(table.personId, id)).run();
}
