// Finding games without loading them. Every list has the newest game first.
import { and, count, desc, eq, inArray, isNotNull, or, sql } from 'drizzle-orm';
import type { GameRow } from './games.js';
import { prepared, type Store } from './prepared.js';
import { destinations, games, players } from './schema.js';

export type Listing = Pick<GameRow, 'id' | 'status'>;

const openStatuses: GameRow['status'][] = ['lobby', 'running', 'paused'];

export function isOpen({ status }: Listing): boolean {
  return openStatuses.includes(status);
}

const id = sql.placeholder('id');
const listing = { id: games.id, status: games.status };
const queries = prepared((store) => {
  const joined = store.select({ id: players.gameId }).from(players).where(eq(players.personId, id));
  return {
    ofPerson: store
      .select(listing)
      .from(games)
      .where(or(inArray(games.id, joined), eq(games.hostId, id)))
      .orderBy(desc(games.id))
      .prepare(),
    inChannel: store
      .select(listing)
      .from(destinations)
      .innerJoin(games, eq(games.destinationId, destinations.id))
      .where(or(eq(destinations.threadId, id), eq(destinations.channelId, id)))
      .orderBy(desc(games.id))
      .prepare(),
  };
});

/** Those that a person plays in or hosts. */
export function gamesOfPerson(store: Store, personId: string): Listing[] {
  return queries(store).ofPerson.all({ id: personId });
}

/** Those in a thread, or in any thread of a channel. */
export function gamesInChannel(store: Store, channelId: string): Listing[] {
  return queries(store).inChannel.all({ id: channelId });
}

/** The open games that a person hosts, or in which they have accepted a place. */
export function gamesTakenOn(store: Store, personId: string): number[] {
  const accepted = and(eq(players.personId, personId), eq(players.reserved, false));
  const joined = store.select({ id: players.gameId }).from(players).where(accepted);
  const theirs = or(inArray(games.id, joined), eq(games.hostId, personId));
  return store
    .select(listing)
    .from(games)
    .where(theirs)
    .all()
    .filter(isOpen)
    .map((game) => game.id);
}

export function openGameAt(store: Store, destinationId: number): number | undefined {
  const here = and(eq(games.destinationId, destinationId), inArray(games.status, openStatuses));
  return store.select(listing).from(games).where(here).get()?.id;
}

export function gameBeingScrubbed(store: Store): number | undefined {
  return store.select({ id: games.id }).from(games).where(isNotNull(games.scrubbing)).get()?.id;
}

export function countOpenGames(store: Store, guildId: string): number {
  const found = store
    .select({ open: count() })
    .from(destinations)
    .innerJoin(games, eq(games.destinationId, destinations.id))
    .where(and(eq(destinations.guildId, guildId), inArray(games.status, openStatuses)))
    .get();
  return found?.open ?? 0;
}

export function peopleInStartedGames(store: Store): string[] {
  return store
    .selectDistinct({ id: players.personId })
    .from(players)
    .innerJoin(games, eq(games.id, players.gameId))
    .where(and(inArray(games.status, ['running', 'paused']), isNotNull(players.personId)))
    .all()
    .flatMap((person) => person.id ?? []);
}
