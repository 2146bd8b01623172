import type { Say } from '../../language/phrase.js';
import type { Picture } from '../../picture/picture.js';
import type { Renderer } from '../../picture/renderer.js';
import { shorten, type Row } from './controls.js';
import { paginate } from './pages.js';
import { aside, toMarkdown, toPlainText, type Text } from './text.js';

export interface Upload {
  readonly name: string;
  readonly type: 'image/png' | 'image/gif' | 'text/plain; charset=utf-8';
  readonly data: Buffer;
  readonly alt?: string;
}

/** A file that is made only when its message is about to be sent. */
export type Attachment = (renderer: Renderer) => Promise<Upload>;

/** Something to show, of any length. */
export interface View {
  readonly text: Text;
  readonly controls?: readonly Row[];
  readonly attachments?: readonly Attachment[];
}

/** One message. */
export interface Page {
  readonly content: string;
  readonly controls: readonly Row[];
  readonly attachments: readonly Attachment[];
}

export const messageLength = 2_000;
const mostPages = 4;
const longestAlt = 1_024;

export function png(name: string, picture: () => Picture): Attachment {
  return async (renderer) => {
    const drawing = picture();
    const data = await renderer.png(drawing);
    return { name: `${name}.png`, type: 'image/png', data, alt: shorten(drawing.alt, longestAlt) };
  };
}

export function textFile(name: string, text: string): Attachment {
  return () => Promise.resolve({ name, type: 'text/plain; charset=utf-8', data: Buffer.from(text) });
}

/**
 * The messages that show a view, with its controls and files on the last. Text that would flood a channel
 * is attached whole instead, and only its beginning and end are shown.
 */
export function pagesOf(view: View, say: Say, pageLength = messageLength): Page[] {
  const { text, controls = [], attachments = [] } = view;
  const all = paginate(toMarkdown(text), pageLength);
  const floods = all.length > mostPages;
  const shown = floods ? [all[0], toMarkdown([aside(say('bot-rest-in-file'))]), all.at(-1)] : all;
  const whole = floods ? [textFile('turnpost.txt', `\ufeff${toPlainText(text)}\n`)] : [];
  const contents = floods ? paginate(shown.join('\n'), pageLength) : all;
  return [
    ...contents.slice(0, -1).map((content) => ({ content, controls: [], attachments: [] })),
    { content: contents.at(-1) ?? '', controls, attachments: [...attachments, ...whole] },
  ];
}
