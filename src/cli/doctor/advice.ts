// What a host can do about a request that failed.
import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes as Code } from 'discord.js';
import { Duration } from 'luxon';
import { ZodError } from 'zod';
import { Finding } from '../../discord/probe/finding.js';
import { loginError } from '../exit.js';
import { causeOf, OperatorError } from '../operator-error.js';

const autoMod = "Exempt the bot's role, or this channel, in the server's AutoMod rules.";
const tooManyThreads = "Archive some of the server's threads.";
const deleted =
  'It was deleted during the check. Exempt the bot from whatever deletes messages there, and try again.';
const locked = 'Unlock the thread, or give another.';

const remedies = new Map<unknown, string>([
  [Code.MessageWasBlockedByAutomaticModeration, autoMod],
  [Code.TitleWasBlockedByAutomaticModeration, autoMod],
  [Code.MaximumActiveThreads, tooManyThreads],
  [Code.MaximumActiveAnnouncementThreads, tooManyThreads],
  [Code.UnknownChannel, deleted],
  [Code.UnknownMessage, deleted],
  [Code.ThreadLocked, locked],
  [Code.InvalidActionOnArchivedThread, locked],
]);

/** Discord gives either code for a permission that is withheld, and never names it. */
const forbidden = new Set<unknown>([Code.MissingAccess, Code.MissingPermissions]);

export function isBadToken(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status === 401;
}

/** The error, in words for the host unless it is unforeseen. `ifForbidden` is the remedy for a lack of permission. */
export function explained(error: unknown, api: string, ifForbidden?: string): unknown {
  if (error instanceof Finding) return new OperatorError(error.message);
  if (error instanceof RateLimitError) {
    const wait = Duration.fromObject({ minutes: Math.round(error.retryAfter / 60_000) }, { locale: 'en' });
    return new OperatorError(`Discord is limiting the bot's requests. Try again in ${wait.toHuman()}.`);
  }
  if (error instanceof HTTPError)
    return new OperatorError(
      `Discord failed, with status ${error.status}. Try again later, and check any proxy in DISCORD_API_URL.`,
    );
  if (error instanceof ZodError)
    return new OperatorError(`What answers at ${new URL(api).origin} is not Discord. Check DISCORD_API_URL.`);
  if (isBadToken(error) || isNetworkFailure(error)) return loginError(error, api);
  if (!(error instanceof DiscordAPIError)) return error;
  // A proxy's refusal has no code of Discord's.
  const code = error.code || error.status;
  return new OperatorError(`Discord refused (${code}, ${causeOf(error)}). ${remedyFor(error, ifForbidden)}`);
}

function remedyFor({ code, status }: DiscordAPIError, ifForbidden: string | undefined): string {
  if (ifForbidden && forbidden.has(code)) return ifForbidden;
  if (status === 413) return 'Raise the limit on uploads of any proxy in DISCORD_API_URL.';
  return remedies.get(code) ?? 'Check any proxy in DISCORD_API_URL, and otherwise please report this line.';
}

/** The system's and undici's errors have a code, and so has the abort of a request that took too long. */
function isNetworkFailure(error: unknown): boolean {
  return error instanceof Error && !(error instanceof DiscordAPIError) && 'code' in error;
}
