import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';
import type { Upload } from './view.js';

/**
 * A message and its files as one form. Given the files, discord.js would stream each from a Blob, and the
 * copies that this leaves are freed only by a full garbage collection.
 */
export function multipart(message: object, uploads: readonly Upload[]): RequestData {
  const boundary = randomUUID();
  const part = (names: string, type: string, content: Buffer): Buffer[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${names}\r\nContent-Type: ${type}\r\n\r\n`),
    content,
    Buffer.from('\r\n'),
  ];
  const body = Buffer.concat([
    ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(message))),
    ...uploads.flatMap(({ name, type, data }, id) =>
      part(`name="files[${id}]"; filename="${encodeURIComponent(name)}"`, type, data),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
  const headers = { 'Content-Type': `multipart/form-data; boundary=${boundary}` };
  return { body, headers, passThroughBody: true };
}
