import { and, eq, lte, sql } from 'drizzle-orm';
import type { AnyPosition } from '../engine/game.js';
import type { Destination } from './outbox.js';
import { prepared, preparedWrite, type Store } from './prepared.js';
import { destinations, games, players, seats, steps, timers } from './schema.js';
import type { TimerKind } from './shapes.js';

export type GameRow = typeof games.$inferSelect;
export type Player = typeof players.$inferSelect;
export type SeatRow = typeof seats.$inferSelect;
export type Timer = typeof timers.$inferSelect;

/** A game as it stands. */
export interface ReadonlyGame {
  readonly row: Readonly<GameRow>;
  readonly destination: Readonly<Destination>;
  /** The last step's. A lobby has none, and no seats either, so nothing asks the rules about it. */
  readonly position: AnyPosition;
  readonly players: readonly Readonly<Player>[];
  readonly seats: readonly Readonly<SeatRow>[];
  readonly timers: ReadonlyMap<TimerKind, number>;
}

/** It is changed in memory, and then saved whole. */
export interface StoredGame extends ReadonlyGame {
  readonly row: GameRow;
  position: AnyPosition;
  players: Player[];
  seats: SeatRow[];
  readonly timers: Map<TimerKind, number>;
}

const id = sql.placeholder('id');
const queries = prepared((store) => ({
  game: store
    .select({ row: games, destination: destinations, position: steps.position })
    .from(games)
    .innerJoin(destinations, eq(destinations.id, games.destinationId))
    .leftJoin(steps, and(eq(steps.gameId, games.id), eq(steps.number, games.step)))
    .where(eq(games.id, id))
    .prepare(),
  players: store.select().from(players).where(eq(players.gameId, id)).orderBy(players.number).prepare(),
  seats: store.select().from(seats).where(eq(seats.gameId, id)).orderBy(seats.number).prepare(),
  timers: store.select().from(timers).where(eq(timers.gameId, id)).prepare(),
  due: store
    .select()
    .from(timers)
    .where(lte(timers.dueAt, sql.placeholder('now')))
    .orderBy(timers.dueAt)
    .prepare(),
}));

const changeGame = preparedWrite<Partial<GameRow>>((store, changes) =>
  store.update(games).set(changes).where(eq(games.id, id)).prepare(),
);
const watchPlayers = watching<Player>(players);
const watchSeats = watching<SeatRow>(seats);
const watchTimers = watching<Timer>(timers);

export function addGame(store: Store, game: typeof games.$inferInsert): number {
  return store.insert(games).values(game).returning({ id: games.id }).get().id;
}

export function removeGame(store: Store, gameId: number): void {
  store.delete(games).where(eq(games.id, gameId)).run();
}

export function loadGame(store: Store, id: number): StoredGame | undefined {
  const query = queries(store);
  const found = query.game.get({ id });
  return (
    found && {
      ...found,
      position: found.position as AnyPosition,
      players: query.players.all({ id }),
      seats: query.seats.all({ id }),
      timers: new Map(query.timers.all({ id }).map(({ kind, dueAt }) => [kind, dueAt])),
    }
  );
}

/** Notes how a game stands. The function returned writes whatever has changed since. */
export function watchGame(store: Store, stored: StoredGame): () => void {
  const gameId = stored.row.id;
  // JSON columns are read-only values, so a changed one is a different object.
  const rowWas: Record<string, unknown> = { ...stored.row };
  const timerRows = (): Timer[] => [...stored.timers].map(([kind, dueAt]) => ({ gameId, kind, dueAt }));
  const lists = [
    watchPlayers(store, gameId, () => stored.players),
    watchSeats(store, gameId, () => stored.seats),
    watchTimers(store, gameId, timerRows),
  ];

  return () => {
    const changes = Object.entries(stored.row).filter(([column, value]) => value !== rowWas[column]);
    if (changes.length > 0) changeGame(store, Object.fromEntries(changes), { id: gameId });
    for (const save of lists) save();
  };
}

/** Notes a game's rows in one table. The function that this gives writes them all afresh if any has changed. */
function watching<Row extends Player | SeatRow | Timer>(
  table: typeof players | typeof seats | typeof timers,
): (store: Store, gameId: number, rows: () => Row[]) => () => void {
  const removal = prepared((store) => store.delete(table).where(eq(table.gameId, id)).prepare());
  const add = preparedWrite<Row>((store, row) => store.insert(table).values(row).prepare());
  return (store, gameId, rows) => {
    const was = JSON.stringify(rows());
    return () => {
      if (JSON.stringify(rows()) === was) return;
      removal(store).run({ id: gameId });
      for (const row of rows()) add(store, row);
    };
  };
}

/** The most overdue first. */
export function dueTimers(store: Store, now: number): Timer[] {
  return queries(store).due.all({ now });
}
