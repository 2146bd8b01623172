import { and, between, eq, gte, ne, sql } from 'drizzle-orm';
import type { Store } from './database.js';
import { prepared, preparedWrite } from './prepared.js';
import { steps } from './schema.js';

export type StepRow = typeof steps.$inferSelect;
export type NewStep = typeof steps.$inferInsert;

export const addStep = preparedWrite<NewStep>((store, step) => store.insert(steps).values(step).prepare());

const stretch = prepared((store) => {
  const isInRange = between(steps.number, sql.placeholder('first'), sql.placeholder('last'));
  const wanted = and(eq(steps.gameId, sql.placeholder('gameId')), isInRange);
  return store.select().from(steps).where(wanted).orderBy(steps.number).prepare();
});

export function stepsBetween(store: Store, gameId: number, first: number, last: number): StepRow[] {
  return stretch(store).all({ gameId, first, last });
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
