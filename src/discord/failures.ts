// What Discord's errors mean for a game.
import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes as Code } from 'discord.js';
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
]);

/** For the codes not listed above. A request that Discord finds invalid will not pass by being repeated. */
const troublesByStatus = new Map<number, Trouble>([
  [400, 'refused'],
  [403, 'forbidden'],
  [413, 'refused'],
]);

/** These come with status 400, yet pass with time. */
const throttles = new Set<unknown>([Code.OpeningDirectMessagesTooFast, Code.MaximumActiveThreads]);

/** Trouble that Discord does not report as an error. */
export class Obstacle extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

/** Absent for a failure that will pass by itself. */
export function troubleOf(error: unknown): Trouble | undefined {
  if (error instanceof Obstacle) return error.trouble;
  if (!(error instanceof DiscordAPIError) || throttles.has(error.code)) return undefined;
  return troubles.get(error.code) ?? troublesByStatus.get(error.status);
}

export function hasCode(error: unknown, code: Code): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

/** How long Discord has asked the bot to wait. */
export function waitAskedBy(error: unknown): number {
  return error instanceof RateLimitError ? error.retryAfter : 0;
}

/**
 * As much of an error as is safe to log. Its message and its other fields can quote an order, a seed or a
 * token, so only its kind and its place in the code are kept.
 */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  const { code } = error as NodeJS.ErrnoException;
  const stack = error.stack ?? '';
  const afterMessage = stack.slice(stack.indexOf(error.message) + error.message.length);
  return {
    name: error.constructor.name,
    code,
    status: error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined,
    at: afterMessage.match(/(?<=^ +at ).*:\d+:\d+\)?$/gm)?.slice(0, 6),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}
