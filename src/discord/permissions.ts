import { PermissionsBitField } from 'discord.js';
import type { Place } from '../table/posts/destinations.js';

const inThread = ['ViewChannel', 'SendMessagesInThreads', 'AttachFiles', 'ReadMessageHistory'] as const;
const inChannel = [...inThread, 'SendMessages', 'CreatePublicThreads'] as const;
const moderators = ['ManageGuild', 'ManageThreads', 'ManageMessages'] as const;

export type Permission = (typeof inChannel)[number];

/** Asks for the permissions that a game needs, and no others. */
export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(PermissionsBitField.resolve(inChannel)),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

/** Those that the bot would need to run a game at a place. */
export function missingPermissions(held: Readonly<PermissionsBitField>, place: Place): Permission[] {
  if (place.kind === 'direct') return [];
  return held.missing(place.kind === 'thread' ? inThread : inChannel) as Permission[];
}

export function isModerator(held: Readonly<PermissionsBitField> | null): boolean {
  return held?.any(moderators) ?? false;
}
