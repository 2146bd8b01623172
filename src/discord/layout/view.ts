// From something to show, to the messages and requests that show it.
import type { RequestData } from 'discord.js';
import type { Drawing, Jobs } from '../../jobs/jobs.js';
import { describeError, type Services } from '../../jobs/tasks.js';
import type { Say } from '../../language/phrase.js';
import { shorten, type Row } from './controls.js';
import { paginate } from './pages.js';
import { aside, toMarkdown, toPlainText, type Text } from './text.js';

interface Upload {
  readonly name: string;
  /** discord.js tells a picture's type from its bytes. */
  readonly contentType?: string;
  readonly data: Uint8Array;
  readonly alt?: string;
}

/** A file that is made only when its message is about to be sent. */
export type Attachment = (jobs: Jobs) => Promise<Upload>;

/** Something to show, of any length. */
export interface View {
  readonly text: Text;
  readonly controls?: readonly Row[];
  /** Only one, as Discord crops several to square tiles. */
  readonly picture?: Attachment;
  readonly files?: readonly Attachment[];
  /** What must be read before a button is pressed. It stands below the picture, just above the controls. */
  readonly foot?: Text;
}

/** One message. */
export interface Page {
  readonly content: string;
  readonly controls: readonly Row[];
  readonly attachments: readonly Attachment[];
}

/** A message that is ready to be sent. */
export interface OutgoingMessage {
  readonly content: string;
  readonly controls: readonly Row[];
  /** When absent, an edited message keeps the files that it has. */
  readonly uploads?: readonly Upload[];
  /** Nobody else is pinged, whoever is mentioned. */
  readonly pings?: readonly string[];
}

export const messageLength = 2_000;
const mostPages = 4;
const longestAlt = 1_024;

export function picture(name: string, draw: (jobs: Jobs) => Promise<Drawing>): Attachment {
  return async (jobs) => {
    const { data, alt } = await draw(jobs);
    return { name, data, alt: shorten(alt, longestAlt) };
  };
}

export function textFile(name: string, data: Uint8Array): Attachment {
  return () => Promise.resolve({ name, contentType: 'text/plain; charset=utf-8', data });
}

/**
 * The messages that show a view, with its controls and files on the last. Text that would flood a channel
 * is attached whole instead, and only its beginning and end are shown. The last has room left for a `foot`.
 */
export function pagesOf(view: View, say: Say, room = { page: messageLength, foot: 0 }): Page[] {
  const { text, controls = [], picture = [], files = [] } = view;
  const all = paginate(toMarkdown(text), room.page);
  const floods = all.length > mostPages;
  const shown = floods ? [all[0], toMarkdown([aside(say('bot-rest-in-file'))]), all.at(-1)] : all;
  const whole = floods ? [textFile('turnpost.txt', Buffer.from(`\ufeff${toPlainText(text)}\n`))] : [];
  const texts = floods ? paginate(shown.join('\n'), room.page) : all;
  const contents = (texts.at(-1)?.length ?? 0) + room.foot > room.page ? [...texts, ''] : texts;
  return [
    ...contents.slice(0, -1).map((content) => ({ content, controls: [], attachments: [] })),
    { content: contents.at(-1) ?? '', controls, attachments: [picture, ...files, ...whole].flat() },
  ];
}

/** A picture that cannot be drawn is left out, since the words matter more. */
export async function withUploads(
  { content, controls, attachments }: Page,
  { jobs, log }: Services,
): Promise<OutgoingMessage> {
  const uploads: Upload[] = [];
  for (const attachment of attachments) {
    try {
      uploads.push(await attachment(jobs));
    } catch (error) {
      log.error({ error: describeError(error) }, 'A file could not be made');
    }
  }
  return { content, controls, uploads };
}

/** The request that sends a message, with its files. */
export function payloadOf(outgoing: OutgoingMessage, more: object = {}): RequestData {
  return { body: bodyOf(outgoing, more), files: outgoing.uploads?.slice() };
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
