import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { readContent } from '../../src/sandbox/api/request.js';
import fc from 'fast-check';

const read = (body: Buffer, type: string) =>
  readContent(Object.assign(Readable.from([body]), { headers: { 'content-type': type } }));

const awkward = fc.constantFrom(
  '\r\n',
  '\r\n\r\n',
  '--',
  '\r\n--',
  'Content-Disposition: form-data; name="x"',
);
const bytes = fc
  .array(fc.oneof(fc.uint8Array(), awkward))
  .map((pieces) => Buffer.concat(pieces.map((piece) => Buffer.from(piece))));
const message = fc.record({ content: fc.oneof(fc.string({ unit: 'grapheme' }), awkward) });
const files = fc.array(
  fc.record({
    name: fc.constantFrom('board.png', 'star-wars-12.yaml', 'трасса.yaml'),
    data: bytes,
  }),
  { minLength: 1, maxLength: 3 },
);
const seeded = { seed: 5, numRuns: 50 };

async function writtenByNode(sent, uploads) {
  const form = new FormData();
  for (const [id, { name, data }] of uploads.entries()) form.append(`files[${id}]`, new Blob([data]), name);
  form.append('payload_json', JSON.stringify(sent));
  const response = new Response(form);
  return { type: response.headers.get('content-type'), body: Buffer.from(await response.arrayBuffer()) };
}

describe('a form that the sandbox reads', () => {
  test('gives its message and every byte of its files', () =>
    fc.assert(
      fc.asyncProperty(message, files, async (sent, uploads) => {
        const { body, type } = await writtenByNode(sent, uploads);
        expect(await read(body, type)).toEqual({
          body: sent,
          uploads: new Map(uploads.map(({ name, data }, id) => [`${id}`, { filename: name, bytes: data }])),
        });
      }),
      seeded,
    ));

  test('is refused wherever it is cut short', async () => {
    const { body, type } = await writtenByNode({}, [{ name: 'board.png', data: Buffer.from('picture') }]);
    const whole = body.lastIndexOf('--') + '--'.length;
    for (let length = 0; length < whole; length++)
      await expect(read(body.subarray(0, length), type), `${length}`).rejects.toThrow('Invalid Form Body');
  });

  test.each([
    ['names no boundary', '--b--', 'multipart/form-data'],
    ['does not begin with its boundary', '--a--', 'multipart/form-data; boundary=b'],
    [
      'has no name',
      '--b\r\nContent-Type: image/png\r\n\r\npicture\r\n--b--',
      'multipart/form-data; boundary=b',
    ],
  ])('is refused if it %s', async (_, body, type) => {
    await expect(read(Buffer.from(body), type)).rejects.toMatchObject({
      code: 50035,
      issues: [{ path: ['body'] }],
    });
  });

  test('is refused if it is over 25 MB', async () => {
    const { body, type } = await writtenByNode({}, [{ name: 'board.png', data: Buffer.alloc(25 * 2 ** 20) }]);
    await expect(read(body, type)).rejects.toMatchObject({ status: 413, code: 40005 });
  });
});
