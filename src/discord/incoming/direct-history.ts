// What a direct channel's history says about a person's messages.
import type { APIMessage } from 'discord.js';
import { timeOf } from '../channels.js';

/** When a message's present text was written. */
export function writtenAt({ id, edited_timestamp: edited }: APIMessage): number {
  return edited === null ? timeOf(id) : Date.parse(edited);
}

/** In the order that they were written, and without those that their sender was told to send again. */
export function messagesToRead(history: readonly APIMessage[], personId: string): APIMessage[] {
  // Only an apology is sent as a reply. It is the one record of a refusal that a full disk allows.
  const answers = history.filter(({ author }) => author.id !== personId);
  const refusedAt = new Map(answers.map(({ id, message_reference: to }) => [to?.message_id, timeOf(id)]));
  return history
    .filter(({ author }) => author.id === personId)
    .filter((message) => writtenAt(message) > (refusedAt.get(message.id) ?? 0))
    .sort((one, other) => writtenAt(one) - writtenAt(other));
}
