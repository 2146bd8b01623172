// What Discord's errors mean for a game.
import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes as Code } from 'discord.js';
import { usualDelays, type Delays } from '../jobs/backoff.js';
import type { Trouble } from '../table/match.js';

const noSharedServer = 50_278;

const troubles = new Map<unknown, Trouble>([
  [Code.UnknownChannel, 'gone'],
  [Code.ThreadLocked, 'locked'],
  [Code.InvalidActionOnArchivedThread, 'locked'],
  [Code.MissingPermissions, 'forbidden'],
  [Code.MissingAccess, 'no-access'],
  [Code.UnknownGuild, 'no-access'],
  [Code.UnknownUser, 'no-access'],
  [Code.CannotSendMessagesToThisUser, 'no-access'],
  [noSharedServer, 'no-access'],
  [Code.MaximumActiveThreads, 'crowded'],
  [Code.MaximumActiveAnnouncementThreads, 'crowded'],
  [Code.MessageWasBlockedByAutomaticModeration, 'blocked'],
  [Code.TitleWasBlockedByAutomaticModeration, 'blocked'],
  [Code.MessageBlockedByHarmfulLinksFilter, 'blocked'],
  [Code.ExplicitContentCannotBeSentToTheDesiredRecipient, 'blocked'],
]);

/** For the codes not listed above. A request that Discord finds invalid will not pass by being repeated. */
const troublesByStatus = new Map<number, Trouble>([
  [400, 'refused'],
  [403, 'forbidden'],
  [413, 'refused'],
]);

/** Trouble that Discord does not report as an error. */
export class Obstacle extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

/** Absent for a failure that will pass by itself. */
export function troubleOf(error: unknown): Trouble | undefined {
  if (error instanceof Obstacle) return error.trouble;
  if (!(error instanceof DiscordAPIError) || hasCode(error, Code.OpeningDirectMessagesTooFast))
    return undefined;
  return troubles.get(error.code) ?? troublesByStatus.get(error.status);
}

/** Discord will not take this message or this name, though it may take another. */
export function refusesContent(error: unknown): boolean {
  const trouble = troubleOf(error);
  return trouble === 'blocked' || trouble === 'refused';
}

export function hasCode(error: unknown, code: Code): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

/** For a promise's `catch`: lets one of Discord's errors pass, and throws any other. */
export function ignoring(code: Code): (error: unknown) => void {
  return (error) => {
    if (!hasCode(error, code)) throw error;
  };
}

/** How long to wait before a failed request is made again. */
export function delaysAfter(error: unknown): Delays {
  // Discord bans a bot that keeps being refused.
  if (troubleOf(error) || hasCode(error, Code.OpeningDirectMessagesTooFast))
    return { first: 60_000, longest: 6 * 3_600_000 };
  return { ...usualDelays, atLeast: error instanceof RateLimitError ? error.retryAfter : 0 };
}
