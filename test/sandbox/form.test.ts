import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { multipart } from '../../src/discord/layout/multipart.js';
import { readForm } from '../../src/sandbox/api/form.js';

// The bot's writer and the sandbox's reader are each held against Node's own forms, not against one another.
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
    name: fc.constantFrom('board.png', 'star-wars-12.yaml'),
    type: fc.constantFrom('image/png', 'text/plain; charset=utf-8'),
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

describe('a form that the bot writes', () => {
  test('holds its message and every byte of its files', () =>
    fc.assert(
      fc.asyncProperty(message, files, async (sent, uploads) => {
        const { body, headers } = multipart(sent, uploads);
        const [json, ...parts] = await new Response(body, { headers }).formData();
        const read = parts.map(async ([field, file]) => {
          const data = Buffer.from(await file.arrayBuffer());
          return [field, { name: file.name, type: file.type, data }];
        });
        expect(json).toEqual(['payload_json', JSON.stringify(sent)]);
        expect(await Promise.all(read)).toEqual(uploads.map((upload, id) => [`files[${id}]`, upload]));
      }),
      seeded,
    ));

  test("keeps a file's name from adding to its headers", async () => {
    const upload = {
      name: 'a"; name="payload_json"\r\n\r\n',
      type: 'image/png',
      data: Buffer.from('picture'),
    };
    const { body, headers } = multipart({}, [upload]);
    const form = await new Response(body, { headers }).formData();
    expect([...form.keys()]).toEqual(['payload_json', 'files[0]']);
    expect(await form.get('files[0]').text()).toBe('picture');
  });
});

describe('a form that the sandbox reads', () => {
  test('gives its message and every byte of its files', () =>
    fc.assert(
      fc.asyncProperty(message, files, async (sent, uploads) => {
        const { body, type } = await writtenByNode(sent, uploads);
        expect(readForm(body, type)).toEqual({
          json: JSON.stringify(sent),
          uploads: new Map(uploads.map(({ name, data }, id) => [`${id}`, { filename: name, bytes: data }])),
        });
      }),
      seeded,
    ));

  test('is refused wherever it is cut short', async () => {
    const { body, type } = await writtenByNode({}, [{ name: 'board.png', data: Buffer.from('picture') }]);
    const whole = body.lastIndexOf('--') + '--'.length;
    for (let length = 0; length < whole; length++)
      expect(() => readForm(body.subarray(0, length), type), `${length}`).toThrow('Invalid Form Body');
  });

  test.each([
    ['names no boundary', '--b--', 'multipart/form-data'],
    ['does not begin with its boundary', '--a--', 'multipart/form-data; boundary=b'],
    [
      'has no name',
      '--b\r\nContent-Type: image/png\r\n\r\npicture\r\n--b--',
      'multipart/form-data; boundary=b',
    ],
  ])('is refused if it %s', (reason, body, type) => {
    const issues = [{ path: ['body'], message: expect.stringContaining(reason) }];
    expect(() => readForm(Buffer.from(body), type)).toThrow(expect.objectContaining({ issues }));
  });
});
