import type { RequestData } from 'discord.js';
import type { Logger } from 'pino';
import type { Renderer } from '../../picture/renderer.js';
import { describeError } from '../failures.js';
import type { Row } from './controls.js';
import { multipart } from './multipart.js';
import type { Page, Upload } from './view.js';

/** A message that is ready to be sent. */
export interface OutgoingMessage {
  readonly content: string;
  readonly controls: readonly Row[];
  /** When absent, an edited message keeps the files that it has. */
  readonly uploads?: readonly Upload[];
  /** Nobody else is pinged, whoever is mentioned. */
  readonly pings?: readonly string[];
}

/** A picture that cannot be drawn is left out, since the words matter more. */
export async function withUploads(
  { content, controls, attachments }: Page,
  { renderer, log }: { readonly renderer: Renderer; readonly log: Logger },
): Promise<OutgoingMessage> {
  const uploads: Upload[] = [];
  for (const attachment of attachments) {
    try {
      uploads.push(await attachment(renderer));
    } catch (error) {
      log.error({ error: describeError(error) }, 'A file could not be made');
    }
  }
  return { content, controls, uploads };
}

/** The request that sends a letter, with its files. */
export function payloadOf(outgoing: OutgoingMessage, more: object = {}): RequestData {
  const { uploads = [] } = outgoing;
  const body = bodyOf(outgoing, more);
  return uploads.length === 0 ? { body } : multipart(body, uploads);
}

export function bodyOf(
  { content, controls, uploads, pings = [] }: OutgoingMessage,
  more: object = {},
): object {
  return {
    content,
    components: controls,
    allowed_mentions: { parse: [], users: pings },
    attachments: uploads?.map(({ name, alt }, id) => ({ id: String(id), filename: name, description: alt })),
    ...more,
  };
}
