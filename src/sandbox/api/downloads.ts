import type { ServerResponse } from 'node:http';
import type { World } from '../world/world.js';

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
