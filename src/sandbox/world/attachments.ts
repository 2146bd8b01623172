import { extname } from 'node:path';
import type { MessageBody } from '../schemas/message.js';
import { DiscordError, invalidField } from './errors.js';
import type { Attachment, Upload } from './model.js';
import type { World } from './world.js';

export const maxFileBytes = 10 * 1024 * 1024;
const maxFiles = 10;

const contentTypes = new Map([
  ['.png', 'image/png'],
  ['.gif', 'image/gif'],
  ['.jpg', 'image/jpeg'],
  ['.json', 'application/json; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
]);

/** A request's files, by the `n` of their `files[n]` field. */
export type Uploads = ReadonlyMap<string, Upload>;

export function attachmentOf(world: World, { filename, bytes }: Upload, description?: string): Attachment {
  const contentType = contentTypes.get(extname(filename).toLowerCase()) ?? 'application/octet-stream';
  return { id: world.nextId(), filename, bytes, size: bytes.length, contentType, description };
}

/** When a request lists attachments, only those of `earlier` that it lists are kept. */
export function attachmentsAfter(
  world: World,
  earlier: readonly Attachment[],
  listed: MessageBody['attachments'],
  uploads: Uploads,
): Attachment[] {
  const entryFor = (id: string): NonNullable<typeof listed>[number] | undefined =>
    listed?.find((entry) => entry.id === id);
  const stray = listed?.find(({ id }) => !uploads.has(id) && !earlier.some((file) => file.id === id));
  if (stray) throw invalidField('attachments', `No file has the id ${stray.id}`);
  const files = [
    ...earlier.filter(({ id }) => !listed || entryFor(id)),
    ...[...uploads].map(([id, upload]) =>
      attachmentOf(world, upload, entryFor(id)?.description ?? undefined),
    ),
  ];
  if (files.length > maxFiles) throw new DiscordError('tooManyFiles');
  if (files.some(({ size }) => size > maxFileBytes)) throw new DiscordError('fileTooLarge');
  return files;
}
