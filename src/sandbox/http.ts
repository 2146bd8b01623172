// The sandbox's HTTP: who may ask, answers in JSON, and the files that it serves.
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import type { World } from './world/world.js';

/**
 * False for a request that another site makes through the user's browser, whether openly (its Origin
 * differs) or by pointing a name of its own at 127.0.0.1 (its Host differs).
 */
export function isLocal({ headers }: IncomingMessage): boolean {
  const { host = '', origin = `http://${host}` } = headers;
  const fromElsewhere = ['cross-site', 'same-site'].includes(headers['sec-fetch-site'] ?? '');
  return (
    /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) &&
    origin === `http://${host}` &&
    (!fromElsewhere || headers['sec-fetch-dest'] === 'document')
  );
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: OutgoingHttpHeaders = {},
): void {
  if (body === undefined) response.writeHead(status, headers).end();
  else
    response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(body));
}

const folder = new URL('../../assets/sandbox/', import.meta.url);

const contentTypes = new Map([
  ['.html', 'text/html'],
  ['.css', 'text/css'],
  ['.js', 'text/javascript'],
  ['.svg', 'image/svg+xml'],
]);

/** With trusted types required and no policy allowed, the browser refuses to turn any string into markup. */
const policy = [
  "default-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "object-src 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

export async function serveAsset(response: ServerResponse, path: string): Promise<void> {
  const name = path.slice(1) || 'index.html';
  const type = contentTypes.get(extname(name));
  if (!type || !(await readdir(folder)).includes(name)) {
    response.writeHead(404).end();
    return;
  }
  const bytes = await readFile(new URL(name, folder));
  response.writeHead(200, {
    'content-type': `${type}; charset=utf-8`,
    'content-security-policy': policy,
    'cache-control': 'no-cache',
  });
  response.end(bytes);
}

/** Discord's file host. Only pictures are shown in place, so that an uploaded file can never run as a page. */
export function serveAttachment(world: World, response: ServerResponse, url: URL): void {
  const file = world.files.get(url.pathname.split('/')[2] ?? '');
  if (!file) {
    response.writeHead(404).end();
    return;
  }
  response.writeHead(200, {
    'content-type': file.contentType,
    'content-length': file.bytes.length,
    'content-disposition': file.contentType.startsWith('image/') ? 'inline' : 'attachment',
    'cache-control': 'private, max-age=86400',
  });
  response.end(file.bytes);
}
