import { DiscordAPIError, DiscordjsErrorCodes, GatewayCloseCodes } from 'discord.js';
import { causeOf, Complaint } from './operator-error.js';

const badToken =
  "Discord refused DISCORD_TOKEN. In Discord's developer portal, open your application, press Bot, then Reset Token, and copy the new one.";

const authenticationFailed: number = GatewayCloseCodes.AuthenticationFailed;

export function connectionComplaint(error: unknown, api: string): Complaint {
  const isBadToken =
    (error instanceof DiscordAPIError && error.status === 401) ||
    (error as { code?: unknown }).code === DiscordjsErrorCodes.TokenInvalid ||
    causeOf(error) === 'Authentication failed';
  if (isBadToken) return new Complaint(badToken);
  const { origin } = new URL(api);
  return new Complaint(
    error instanceof DiscordAPIError
      ? `Discord at ${origin} refused the bot (${causeOf(error)}). Check DISCORD_TOKEN and DISCORD_API_URL.`
      : `Discord cannot be reached at ${origin} (${causeOf(error)}). Check the network and DISCORD_API_URL.`,
  );
}

/** Discord has closed the connection, and will not take it up again. */
export function dismissalComplaint(code: number): Complaint {
  return new Complaint(
    code === authenticationFailed
      ? badToken
      : `Discord closed the connection for good, with code ${code}. Start Turnpost again.`,
  );
}
