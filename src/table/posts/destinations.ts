import { phrase } from '../../language/phrase.js';
import { addVenue, changeVenue, venueOfPerson, venueOfThread, type Venue } from '../../store/destinations.js';
import type { Trouble } from '../../store/shapes.js';
import { atGame, done, type Sitting, type Table } from '../match.js';
import { post, tell } from './notices.js';

/** Where someone is speaking from. A private thread names no channel, so that it is not listed there. */
export type Place =
  | { readonly kind: 'direct' }
  | { readonly kind: 'channel'; readonly guildId: string; readonly channelId: string }
  | {
      readonly kind: 'thread';
      readonly guildId: string;
      readonly channelId: string | null;
      readonly threadId: string;
    };

/** In a channel, each game has a venue of its own, whose thread is yet to be started. */
export function venueAt({ store }: Table, place: Place, personId: string): Venue {
  if (place.kind === 'direct') return venueOfPerson(store, personId);
  const known = place.kind === 'thread' ? venueOfThread(store, place.threadId) : undefined;
  return known ?? addVenue(store, place);
}

/** Nothing can be posted for now. The posts wait, and the host is told once. */
export function reportTrouble(table: Table, gameId: number, trouble: Trouble): void {
  atGame(table, gameId, (sitting) => {
    const { game, venue } = sitting;
    if (venue.trouble === trouble) return done;
    changeVenue(table.store, venue.id, { trouble });
    if (game.hostId !== null && venue.personId === null)
      tell(sitting, game.hostId, phrase(`table-trouble-${trouble}`));
    return done;
  });
}

/** Moves a game whose thread was deleted: to the thread at `place` if that is free, or else to a new one. */
export function reopenVenue(sitting: Sitting, place: Place): void {
  const { table, venue, game } = sitting;
  const near = place.kind !== 'direct' && place.guildId === venue.guildId ? place : undefined;
  const threadId =
    near?.kind === 'thread' && !venueOfThread(table.store, near.threadId) ? near.threadId : null;
  changeVenue(table.store, venue.id, {
    threadId,
    channelId: near?.channelId ?? venue.channelId,
    trouble: null,
  });
  game.live = null;
  if (threadId === null) post(sitting, { kind: 'opening' });
  if (game.status === 'lobby') post(sitting, { kind: 'lobby' });
}
