import { and, between, eq, gte, ne } from 'drizzle-orm';
import type { Store } from './database.js';
import { steps } from './schema.js';

export type StepRow = typeof steps.$inferSelect;
export type NewStep = typeof steps.$inferInsert;

export function addStep(store: Store, step: NewStep): void {
  store.insert(steps).values(step).run();
}

export function stepsBetween(store: Store, gameId: number, first: number, last: number): StepRow[] {
  const wanted = and(eq(steps.gameId, gameId), between(steps.number, first, last));
  return store.select().from(steps).where(wanted).orderBy(steps.number).all();
}

/** The start, and every step since that has not been taken back. */
export function standingSteps(store: Store, gameId: number): StepRow[] {
  const wanted = and(eq(steps.gameId, gameId), eq(steps.undone, false), ne(steps.kind, 'undo'));
  return store.select().from(steps).where(wanted).orderBy(steps.number).all();
}

export function markUndone(store: Store, gameId: number, first: number): void {
  const undone = and(eq(steps.gameId, gameId), gte(steps.number, first));
  store.update(steps).set({ undone: true }).where(undone).run();
}

export function rewriteStep(store: Store, step: StepRow): void {
  const same = and(eq(steps.gameId, step.gameId), eq(steps.number, step.number));
  store.update(steps).set(step).where(same).run();
}
