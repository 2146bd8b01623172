import { and, eq } from 'drizzle-orm';
import type { Store } from './database.js';
import { ratings } from './schema.js';

export type RatingRow = typeof ratings.$inferSelect;

export function ratingsIn(store: Store, guildId: string, kind: string): RatingRow[] {
  const wanted = and(eq(ratings.guildId, guildId), eq(ratings.kind, kind));
  return store.select().from(ratings).where(wanted).all();
}

export function saveRating(store: Store, rating: RatingRow): void {
  const target = [ratings.guildId, ratings.kind, ratings.personId];
  store.insert(ratings).values(rating).onConflictDoUpdate({ target, set: rating }).run();
}
