import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { until } from '../support/until.js';
import { connect, newClient, setUp } from './tiny-bot.js';

const withNonce = { content: 'Turn 1', nonce: 'row-1', enforceNonce: true };

describe('a failed request', () => {
  it.each(['server-error', 'reset'] as const)(
    'is posted twice after a %s, unless it has a nonce',
    async (failure) => {
      const { sandbox, ann, channel } = await setUp();
      for (const body of [{ content: 'Twice' }, withNonce]) {
        sandbox.faults.add({ failure, stored: true, method: 'POST' });
        await channel.send(body);
      }
      expect(ann.sees(channel).map(({ content }) => content)).toEqual(['Twice', 'Twice', 'Turn 1']);
      expect(sandbox.journal.breaches).toEqual([]);
    },
  );

  it.each([true, false])('throws on a closed connection, whether stored (%s) or not', async (stored) => {
    const { sandbox, ann, channel } = await setUp();
    sandbox.faults.add({ failure: 'close', stored });
    await expect(channel.send('a')).rejects.toMatchObject({ code: 'UND_ERR_SOCKET' });
    expect(ann.sees(channel)).toHaveLength(stored ? 1 : 0);
  });

  it('can hang after it is stored', async () => {
    const { sandbox, client, ann, channel } = await setUp();
    sandbox.faults.add({ failure: 'hang', stored: true });
    const timeOut = new AbortController();
    client.rest.options.retries = 0;
    const request = { body: { content: 'a' }, signal: timeOut.signal };
    const sending = client.rest.post(`/channels/${channel.id}/messages`, request);
    await ann.waitFor(channel, 'a');
    timeOut.abort();
    await expect(sending).rejects.toMatchObject({ name: 'AbortError' });
  });

  it('is waited out after a 429', async () => {
    const { sandbox, channel } = await setUp();
    const fault = sandbox.faults.add({ failure: 'rate-limit', path: /messages$/, times: 2 });
    await channel.send('a');
    expect(sandbox.journal.requests.slice(-3).map(({ status }) => status)).toEqual([429, 429, 200]);
    expect(fault.strikes).toBe(2);
  });

  it('excuses the second acknowledgement that it causes', async () => {
    const { sandbox, ann, channel, receive } = await setUp();
    const { interaction } = await receive(() => ann.command(channel, 'ping'));
    sandbox.faults.add({ failure: 'server-error', stored: true, path: '/callback' });
    await expect(interaction.reply('Pong')).rejects.toMatchObject({ code: 40060 });
    expect(sandbox.journal.breaches).toEqual([]);
  });
});

describe('a nonce', () => {
  it('is forgotten after a few minutes', async () => {
    const { clock, channel } = await setUp();
    const first = await channel.send(withNonce);
    clock.time += 119_000;
    expect((await channel.send(withNonce)).id).toBe(first.id);
    clock.time += 1000;
    expect((await channel.send(withNonce)).id).not.toBe(first.id);
  });

  it('matches across channels, and does not bring back a deleted message', async () => {
    const { sandbox, client, ann, channel } = await setUp();
    const first = await channel.send(withNonce);
    await client.users.send(ann.id, withNonce);
    expect(ann.sees(ann.dms)).toEqual([]);
    sandbox.admin.deleteMessage(first);
    await expect(channel.send(withNonce)).rejects.toMatchObject({ code: 10008 });
  });
});

describe('the gateway', () => {
  it('replays what was missed during an outage, when it is resumed', async () => {
    const { sandbox, client, ann, channel } = await setUp();
    const outage = sandbox.faults.outage();
    ann.dm('hold');
    await expect(channel.send('a')).rejects.toMatchObject({ status: 503 });
    const replayed = once(client, 'messageCreate');
    outage.lift();
    expect((await replayed)[0].content).toBe('hold');
  });

  it('loses what was missed before a new connection, which the history still holds', async () => {
    const { sandbox, client, ann } = await setUp();
    const heard = [];
    client.on('messageCreate', ({ content }) => heard.push(content));
    sandbox.gateway.drop({ resumable: false });
    ann.dm('missed');
    await once(client, 'shardReady');
    ann.dm('heard');
    const [{ channel }] = await once(client, 'messageCreate');
    expect(heard).toEqual(['heard']);
    expect((await channel.messages.fetch()).map(({ content }) => content)).toEqual(['heard', 'missed']);
  });

  it('lists only active threads to a bot that starts again', async () => {
    const { sandbox, client, openThread } = await setUp();
    const [active, archived] = [await openThread(), await openThread()];
    await client.destroy();
    await until(sandbox, () => !sandbox.gateway.connected);
    sandbox.admin.archive(archived);
    const { channels } = await connect(sandbox);
    expect([active, archived].map(({ id }) => channels.cache.has(id))).toEqual([true, false]);
    expect((await channels.fetch(archived.id)).archived).toBe(true);
  });

  it('refuses a wrong token and a privileged intent', async () => {
    const { sandbox } = await setUp();
    await expect(newClient(sandbox).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
    const greedy = newClient(sandbox, { intents: [GatewayIntentBits.MessageContent] });
    await expect(greedy.login(sandbox.token)).rejects.toThrow('disallowed intents');
  });
});
