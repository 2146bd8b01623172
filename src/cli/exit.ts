// How the bot's commands end, and the one line that explains a failure.
import { DiscordAPIError, DiscordjsErrorCodes, GatewayCloseCodes } from 'discord.js';
import { describeError } from '../jobs/tasks.js';
import { causeOf, OperatorError } from './operator-error.js';

/** Runs a command, and ends the process. A failure is one line on standard error, never a stack trace. */
export async function runToExit(work: () => void | Promise<void>): Promise<never> {
  try {
    await work();
  } catch (error) {
    exitWith(error);
  }
  process.exit();
}

export function exitWith(error: unknown): never {
  console.error(`turnpost: ${lineFor(error)}`);
  process.exit(1);
}

export function lineFor(error: unknown): string {
  if (error instanceof OperatorError) return error.message;
  return `Something unforeseen went wrong. Please report this: ${JSON.stringify(describeError(error))}`;
}

const badToken =
  "Discord refused DISCORD_TOKEN. In Discord's developer portal, open your application, press Bot, then Reset Token, and copy the new one.";

const authenticationFailed: number = GatewayCloseCodes.AuthenticationFailed;

/** Explains why the bot could not log in to Discord. */
export function loginError(error: unknown, api: string): OperatorError {
  const isBadToken =
    (error instanceof DiscordAPIError && error.status === 401) ||
    (error as { code?: unknown }).code === DiscordjsErrorCodes.TokenInvalid ||
    causeOf(error) === 'Authentication failed';
  if (isBadToken) return new OperatorError(badToken);
  const { origin } = new URL(api);
  return new OperatorError(
    error instanceof DiscordAPIError
      ? `Discord at ${origin} refused the bot (${causeOf(error)}). Check DISCORD_TOKEN and DISCORD_API_URL.`
      : `Discord cannot be reached at ${origin} (${causeOf(error)}). Check the network and DISCORD_API_URL.`,
  );
}

/** Explains a close code after which discord.js does not reconnect. */
export function disconnectError(code: number): OperatorError {
  return new OperatorError(
    code === authenticationFailed
      ? badToken
      : `Discord closed the connection for good, with code ${code}. Start Turnpost again.`,
  );
}
