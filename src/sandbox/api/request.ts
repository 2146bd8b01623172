import type { IncomingMessage } from 'node:http';
import { DiscordError, invalidField } from '../world/errors.js';
import type { Upload, Uploads } from '../world/model.js';

const maxRequestBytes = 25 * 1024 * 1024;

export interface ApiRequest {
  readonly method: string;
  /** Decoded, and without `/api/v10`. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: Uploads;
}

type Content = Pick<ApiRequest, 'body' | 'uploads'>;

export async function readContent(request: IncomingMessage): Promise<Content> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= maxRequestBytes) chunks.push(chunk);
  }
  if (size > maxRequestBytes) throw new DiscordError('requestTooLarge');
  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  if (type.startsWith('multipart/form-data')) return readForm(bytes, type);
  return { body: jsonOf(bytes.toString()), uploads: new Map() };
}

async function readForm(bytes: Buffer, type: string): Promise<Content> {
  const response = new Response(bytes, { headers: { 'content-type': type } });
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- It reads a body whole, and this one is capped.
  const form = await response.formData().catch(() => {
    throw invalidField('body', 'The form cannot be read');
  });
  let json = '{}';
  const uploads = new Map<string, Upload>();
  for (const [name, part] of form) {
    if (typeof part !== 'string') {
      const upload = { filename: part.name, bytes: Buffer.from(await part.arrayBuffer()) };
      uploads.set(name.replace(/^files\[(\d+)\]$/, '$1'), upload);
    } else if (name === 'payload_json') json = part;
  }
  return { body: jsonOf(json), uploads };
}

function jsonOf(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw new DiscordError('invalidJson');
  }
}
