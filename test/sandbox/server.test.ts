import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { request } from 'node:http';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { checkAgainstOpenApi } from '../support/openapi.js';
import { testSandbox } from '../support/sandbox.js';
import { scratchFile } from '../support/scratch.js';
import { button, row, setUp } from './tiny-bot.js';

async function statusOf(sandbox, path, headers = {}) {
  const [response] = await once(request(sandbox.pageUrl, { path, headers }).end(), 'response');
  response.resume();
  return response.statusCode;
}

describe('the server', () => {
  it.each([
    { origin: 'https://example.org' },
    { origin: 'null' },
    { host: 'example.org' },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'image' },
  ])('refuses a request with %j', async (headers) => {
    const { sandbox } = await setUp();
    for (const path of ['/', '/page/view', '/api/v10/users/@me']) {
      expect(await statusOf(sandbox, path, headers)).toBe(403);
    }
    const [error] = await once(new WebSocket(sandbox.pageUrl, { headers }), 'error');
    expect(error.message).toContain('403');
  });

  it("serves the page's files under a strict policy, and no others", async () => {
    const { sandbox } = await setUp();
    const { headers } = await fetch(sandbox.pageUrl);
    expect(headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(await statusOf(sandbox, '/main.js')).toBe(200);
    for (const path of ['/../../eslint.config.js', '/..%2f..%2feslint.config.js', '/absent.js']) {
      expect(await statusOf(sandbox, path)).toBe(404);
    }
  });

  it('lets another process act as a person, and words a refusal in their language', async () => {
    const { sandbox, ann, channel, receive } = await setUp();
    const post = async (action) => {
      const url = `${sandbox.pageUrl}page/actions?person=${ann.id}&language=ru`;
      return (await fetch(url, { method: 'POST', body: JSON.stringify(action) })).json();
    };
    const ping = { kind: 'command', place: channel.id, name: 'ping', values: {} };
    const { interaction, answer } = await receive(() => post(ping));
    await interaction.reply('Pong');
    expect(await answer).toEqual({ kind: 'message', id: ann.sees(channel)[0].id });
    expect(await post({ ...ping, name: 'pong' })).toEqual({ message: 'Здесь нет команды /pong.' });
    expect((await post({ kind: 'say', place: channel.id })).message).toContain('text');
  });

  it.runIf(process.env.DISCORD_OPENAPI)('has its requests checked against the OpenAPI file', () => {
    const check = (path, body) => checkAgainstOpenApi({ method: 'POST', path, body });
    expect(check('/channels/1/messages', { nonce: 'x'.repeat(25) })).toEqual([]);
    expect(check('/channels/1/messages', { nonce: 'x'.repeat(26) })).toHaveLength(1);
    expect(check('/channels/1/letters', {})).toHaveLength(1);
  });
});

describe('the state file', () => {
  it('brings back people, threads, buttons and files, even after a kill in mid-line', async () => {
    const stateFile = scratchFile('sandbox.jsonl');
    const first = await setUp({ stateFile });
    const thread = await first.openThread();
    const files = [{ name: 'board.png', attachment: Buffer.from('picture') }];
    const post = await thread.send({ content: 'Turn 1', files, components: [row(button('Ready'))] });
    await post.edit('Turn 1, edited');
    await first.client.destroy();
    await first.sandbox.close();
    appendFileSync(stateFile, '{"kind":"mess');

    const { sandbox, receive } = await setUp({ stateFile });
    const ann = sandbox.actionsOf(first.ann);
    const [message] = ann.sees(thread);
    expect(message).toMatchObject({
      content: 'Turn 1, edited',
      attachments: [{ bytes: Buffer.from('picture') }],
    });
    const { interaction } = await receive(async () => ann.use(message, 'Ready'));
    expect(interaction).toMatchObject({ channelId: thread.id, user: { id: first.ann.id } });
  });

  it('names a damaged line', async () => {
    const stateFile = scratchFile('sandbox.jsonl');
    appendFileSync(stateFile, 'nonsense\n');
    await expect(testSandbox({ stateFile })).rejects.toThrow(/Line 1 of .* is damaged/);
  });
});
