import { changeVenue, venueOfPerson } from '../store/destinations.js';
import type { Wiring } from './wiring.js';

/** It is opened once and remembered, as Discord limits a bot that opens many. */
export async function directChannelOf({ table, channels }: Wiring, personId: string): Promise<string> {
  const venue = venueOfPerson(table.store, personId);
  if (venue.threadId !== null) return venue.threadId;
  const threadId = await channels.openDirect(personId);
  changeVenue(table.store, venue.id, { threadId });
  return threadId;
}
