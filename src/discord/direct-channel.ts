import { changeDestination, destinationOfPerson } from '../store/destinations.js';
import type { Wiring } from './wiring.js';

/** It is opened once and remembered, as Discord limits a bot that opens many. */
export async function directChannelOf({ table, channels }: Wiring, personId: string): Promise<string> {
  const destination = destinationOfPerson(table.store, personId);
  if (destination.threadId !== null) return destination.threadId;
  const threadId = await channels.openDirect(personId);
  changeDestination(table.store, destination.id, { threadId });
  return threadId;
}
