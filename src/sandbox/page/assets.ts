import { readdir, readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';

const folder = new URL('../../../assets/sandbox/', import.meta.url);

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
