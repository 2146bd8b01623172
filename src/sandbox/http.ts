import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';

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

/** Undefined when the body is over `maxBytes`. */
export async function readBytes(request: IncomingMessage, maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
  }
  return size <= maxBytes ? Buffer.concat(chunks) : undefined;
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
