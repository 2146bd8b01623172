import { and, eq, lte } from 'drizzle-orm';
import type { Store } from './prepared.js';
import { requests } from './schema.js';

type Request = typeof requests.$inferSelect;

export function addRequest(store: Store, request: Request): void {
  store.insert(requests).values(request).run();
}

/** When a person made each of their requests on a subject, earliest first. */
export function timesOfRequests(store: Store, personId: string, subject: string): number[] {
  const same = and(eq(requests.subject, subject), eq(requests.personId, personId));
  return store
    .select()
    .from(requests)
    .where(same)
    .orderBy(requests.at)
    .all()
    .map(({ at }) => at);
}

export function removeRequestsOn(store: Store, subject: string): void {
  store.delete(requests).where(eq(requests.subject, subject)).run();
}

export function removeRequestsUpTo(store: Store, time: number): void {
  store.delete(requests).where(lte(requests.at, time)).run();
}
