// Components V2: a message whose text, pictures and files are components, in an order of the bot's choosing.
import { MessageFlags } from 'discord.js';
import {
  layoutParts,
  plainParts,
  rowsIn,
  textsIn,
  type Block,
  type MessageBody,
} from '../schemas/message.js';
import { parse } from '../schemas/parse.js';
import { invalidField } from './errors.js';
import type { Attachment, Message } from './model.js';

type Parts = Pick<Message, 'content' | 'components' | 'layout' | 'flags'>;

/** A message's text and components after a request, which leaves alone whatever it does not name. */
export function partsAfter(earlier: Parts, request: MessageBody, files: readonly Attachment[]): Parts {
  const {
    content = earlier.layout ? '' : earlier.content,
    components = earlier.layout ?? earlier.components,
  } = request;
  const parts = { content: content?.trim() ?? '', components: components ?? [] };
  if (((request.flags ?? earlier.flags) & MessageFlags.IsComponentsV2) === 0) {
    if (earlier.layout) throw invalidField('flags', 'The Components V2 flag cannot be removed');
    return { ...parse(plainParts, parts), flags: earlier.flags };
  }
  const layout = parse(layoutParts, parts).components;
  if (!layout.flatMap(urlsIn).every((url) => fileAt(files, url))) {
    throw invalidField('components', 'The referenced attachment was not found');
  }
  return {
    layout,
    content: textsIn(layout).join('\n'),
    components: rowsIn(layout),
    flags: earlier.flags | MessageFlags.IsComponentsV2,
  };
}

export function fileAt(files: readonly Attachment[], url: string): Attachment | undefined {
  return files.find(({ filename }) => url === `attachment://${filename}`);
}

/** The files that a block shows. */
export function filesIn(block: Block, files: readonly Attachment[]): Attachment[] {
  return urlsIn(block).flatMap((url) => fileAt(files, url) ?? []);
}

/** The files of a Components V2 message that no block shows, and so nobody sees. */
export function hiddenFiles({ layout, attachments }: Message): Attachment[] {
  const shown = layout?.flatMap((block) => filesIn(block, attachments)) ?? attachments;
  return attachments.filter((file) => !shown.includes(file));
}

function urlsIn(block: Block): string[] {
  if ('items' in block) return block.items.map(({ media }) => media.url);
  return 'file' in block ? [block.file.url] : [];
}
