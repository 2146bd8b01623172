import { once } from 'node:events';
import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, commands, row, setUp } from './tiny-bot.js';

const file = (name, size = 1) => ({ name, attachment: Buffer.alloc(size) });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));

describe('messages', () => {
  it('ping only whom they are allowed to, and an edit pings nobody', async () => {
    const { sandbox, ann, bob, channel } = await setUp();
    const content = `<@${ann.id}> <@${bob.id}> @everyone`;
    await channel.send(content);
    const flags = MessageFlags.SuppressNotifications;
    const quiet = await channel.send({ content, allowedMentions: { users: [bob.id] }, flags });
    await quiet.edit(`<@${ann.id}>`);
    expect(ann.sees(channel)).toMatchObject([
      { pinged: [ann.id, bob.id, 'everyone'] },
      { pinged: [bob.id], flags },
    ]);
    expect(sandbox.journal.breaches).toEqual([]);
  });

  it('keep their files through an edit, unless it lists others', async () => {
    const { ann, channel } = await setUp();
    const message = await channel.send({ files: [file('one.png')] });
    const names = () => ann.current(message).attachments.map(({ filename }) => filename);
    await message.edit('Text');
    expect(names()).toEqual(['one.png']);
    await message.edit({ files: [file('two.png')] });
    expect(names()).toEqual(['two.png']);
  });

  it.each([
    ['2001 characters', () => ({ content: 'x'.repeat(2001) }), 50035],
    ['nothing', () => ({ content: ' ' }), 50006],
    ['six rows', () => ({ components: times(6, (id) => row(button(id))) }), 50035],
    ['six buttons in a row', () => ({ components: [row(...times(6, button))] }), 50035],
    ['one custom id twice', () => ({ components: [row(button('a')), row(button('a'))] }), 50035],
    ['a long custom id', () => ({ components: [row(button('a', 'x'.repeat(101)))] }), 50035],
    ['the ephemeral flag', () => ({ content: 'a', flags: MessageFlags.Ephemeral }), 50035],
    ['long alt text', () => ({ files: [{ ...file('a.png'), description: 'x'.repeat(1025) }] }), 50035],
    ['eleven files', () => ({ files: times(11, file) }), 30015],
    ['a file over 10 MiB', () => ({ files: [file('a.gif', 10 * 2 ** 20 + 1)] }), 50045],
  ])('with %s are a breach', async (_, body, code) => {
    const { sandbox, ann, channel } = await setUp();
    await expect(channel.send(body())).rejects.toMatchObject({ code });
    expect(sandbox.journal.breaches).toEqual([expect.stringContaining(String(code))]);
    expect(ann.sees(channel)).toEqual([]);
  });

  it('are paged from the newest, without what people wrote in a server', async () => {
    const { sandbox, ann, channel } = await setUp();
    const sent = [];
    for (const text of 'abcd') sent.push(await channel.send(text));
    ann.say(channel, 'hidden');
    const page = async (query) => (await channel.messages.fetch(query)).map(({ content }) => content);
    expect(await page({ limit: 2 })).toEqual(['', 'd']);
    expect(await page({ after: sent[0].id, limit: 2 })).toEqual(['c', 'b']);
    expect(await page({ before: sent[2].id })).toEqual(['b', 'a']);
    sandbox.admin.deny(channel, 'ReadMessageHistory');
    expect(await page({})).toEqual([]);
  });

  it('can be blocked by AutoMod, as can titles', async () => {
    const { sandbox, channel, openThread } = await setUp();
    sandbox.admin.blockWords(sandbox.guild, ['game']);
    await expect(channel.send('A GAME')).rejects.toMatchObject({ code: 200000 });
    await expect(openThread()).rejects.toMatchObject({ code: 200001 });
    expect(sandbox.journal.breaches).toEqual([]);
  });
});

describe('threads', () => {
  it('start once from a message, and take its id', async () => {
    const { client, ann, channel, openThread } = await setUp();
    const thread = await openThread();
    expect(ann.sees(channel)[0].id).toBe(thread.id);
    const again = client.rest.post(`/channels/${channel.id}/messages/${thread.id}/threads`, {
      body: { name: 'a' },
    });
    await expect(again).rejects.toMatchObject({ code: 160004 });
  });

  it('take no edit while archived, and reopen on request or with a message', async () => {
    const { sandbox, openThread } = await setUp();
    const thread = await openThread();
    const post = await thread.send('Turn 1');
    for (const reopen of [() => thread.setArchived(false), () => thread.send('Turn 2')]) {
      sandbox.admin.archive(thread);
      await expect(post.edit('Ready')).rejects.toMatchObject({ code: 50083 });
      await reopen();
      await post.edit('Ready');
    }
    expect(sandbox.journal.breaches).toEqual([]);
  });

  it('refuse the bot when locked or deleted, and tell it', async () => {
    const { sandbox, client, openThread } = await setUp();
    const thread = await openThread();
    sandbox.admin.lock(thread);
    expect((await once(client, 'threadUpdate'))[1].locked).toBe(true);
    await expect(thread.send('a')).rejects.toMatchObject({ code: 160005 });
    sandbox.admin.deleteThread(thread);
    await once(client, 'threadDelete');
    await expect(client.channels.fetch(thread.id)).rejects.toMatchObject({ code: 10003 });
  });

  it('are the only way to write in a forum', async () => {
    const { sandbox, client } = await setUp();
    const send = ({ id }) => client.rest.post(`/channels/${id}/messages`, { body: { content: 'a' } });
    await expect(send(sandbox.forumPost)).resolves.toMatchObject({ content: 'a' });
    await expect(send(sandbox.forum)).rejects.toMatchObject({ code: 40058 });
  });
});

describe('the bot', () => {
  it.each([
    ['ViewChannel', 50001],
    ['SendMessagesInThreads', 50013],
    ['AttachFiles', 50013],
  ] as const)('cannot post a board without %s', async (permission, code) => {
    const { sandbox, client, channel, openThread } = await setUp();
    const thread = await openThread();
    const post = () => thread.send({ files: [file('board.png')] });
    sandbox.admin.deny(channel, permission);
    await once(client, 'channelUpdate');
    expect(channel.permissionsFor(client.user).has(PermissionFlagsBits[permission])).toBe(false);
    await expect(post()).rejects.toMatchObject({ code });
    sandbox.admin.allow(channel, permission);
    await post();
  });

  it('hears when its role loses a permission and gets it back', async () => {
    const { sandbox, client, channel } = await setUp();
    const maySend = () => channel.permissionsFor(client.user).has(PermissionFlagsBits.SendMessages);
    sandbox.admin.withhold(sandbox.guild, 'SendMessages');
    await once(client, 'roleUpdate');
    expect(maySend()).toBe(false);
    await expect(channel.send('a')).rejects.toMatchObject({ code: 50013 });
    sandbox.admin.withhold(sandbox.guild);
    await once(client, 'roleUpdate');
    expect(maySend()).toBe(true);
  });

  it('can be removed from a server and added again', async () => {
    const { sandbox, client, ann, channel } = await setUp();
    sandbox.admin.removeBot(sandbox.guild);
    await once(client, 'guildDelete');
    await expect(client.channels.fetch(channel.id)).rejects.toMatchObject({ code: 50001 });
    await expect(ann.command(channel, 'ping')).rejects.toThrow('sandbox-no-bot');
    sandbox.admin.addBot(sandbox.guild);
    await once(client, 'guildCreate');
    expect((await client.channels.fetch(channel.id)).name).toBe('games');
  });

  it('cannot write to someone whose DMs are closed, or who has left', async () => {
    const { sandbox, client, ann, bob, channel } = await setUp();
    await client.users.send(ann.id, 'Your turn');
    expect(ann.sees(ann.dms)).toMatchObject([{ content: 'Your turn' }]);
    expect(JSON.stringify(bob.everSaw())).not.toContain('Your turn');
    sandbox.admin.closeDms(ann);
    await expect(client.users.send(ann.id, 'a')).rejects.toMatchObject({ code: 50007 });
    sandbox.admin.leave(bob, sandbox.guild);
    await expect(client.users.send(bob.id, 'a')).rejects.toMatchObject({ code: 50278 });
    await expect(channel.guild.members.fetch(bob.id)).rejects.toMatchObject({ code: 10007 });
    expect((await channel.guild.members.fetch(ann.id)).displayName).toBe('Ann');
    expect(sandbox.journal.breaches).toEqual([]);
  });

  it('hears a DM and its edit', async () => {
    const { client, ann } = await setUp();
    const sent = ann.dm('hold');
    expect((await once(client, 'messageCreate'))[0]).toMatchObject({
      content: 'hold',
      author: { id: ann.id },
    });
    ann.edit(sent, 'fire');
    const [, edited] = await once(client, 'messageUpdate');
    expect(edited).toMatchObject({ content: 'fire', editedTimestamp: sent.createdAt + 1 });
  });

  it("keeps its commands' ids, and cannot register a bad one", async () => {
    const { sandbox, client } = await setUp();
    const ids = sandbox.world.commands.map(({ id }) => id);
    expect([...(await client.application.commands.set(commands)).keys()]).toEqual(ids);
    expect((await client.application.fetch()).name).toBe('Turnpost');
    const bad = [{ name: 'a', description: 'a', description_localizations: { ru: 'я'.repeat(101) } }];
    await expect(client.application.commands.set(bad)).rejects.toMatchObject({ code: 50035 });
  });
});
