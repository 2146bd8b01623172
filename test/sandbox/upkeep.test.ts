// What `turnpost doctor` asks of Discord, beyond what the bot does.
import { MessageFlags, Routes } from 'discord.js';
import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { button, row, setUp } from './tiny-bot.js';

describe('the bot', () => {
  it("deletes its own messages, and other people's only with Manage Messages", async () => {
    const { sandbox, client, ann, channel } = await setUp();
    const own = await channel.send('Mine');
    await own.delete();
    expect(ann.sees(channel)).toEqual([]);
    await expect(own.delete()).rejects.toMatchObject({ code: 10008 });

    const { forumPost } = sandbox;
    const remove = () => client.rest.delete(Routes.channelMessage(forumPost.id, forumPost.id));
    await expect(remove()).rejects.toMatchObject({ code: 50013 });
    sandbox.admin.allow(forumPost, 'ManageMessages');
    await remove();
    expect(ann.sees(forumPost)).toEqual([]);
    expect(sandbox.journal.breaches).toEqual([]);
  });

  it('deletes in a thread that is archived, unless it is locked too', async () => {
    const { sandbox, openThread } = await setUp();
    const thread = await openThread();
    const [first, second] = [await thread.send('a'), await thread.send('b')];
    sandbox.admin.archive(thread);
    await first.delete();
    sandbox.admin.lock(thread);
    await expect(second.delete()).rejects.toMatchObject({ code: 50083 });
  });

  it("archives its own thread, but needs Manage Threads for another's, and to delete any", async () => {
    const { sandbox, client, ann, channel, openThread } = await setUp();
    const [own, theirs] = [await openThread(), sandbox.admin.addThread(channel, 'Chat', ann)];
    const archive = ({ id }) => client.rest.patch(Routes.channel(id), { body: { archived: true } });
    await expect(archive(own)).resolves.toMatchObject({ thread_metadata: { archived: true } });
    await expect(archive(theirs)).rejects.toMatchObject({ code: 50013 });
    await expect(own.delete()).rejects.toMatchObject({ code: 50013 });

    sandbox.admin.allow(channel, 'ManageThreads');
    await expect(archive(theirs)).resolves.toMatchObject({ thread_metadata: { archived: true } });
    await own.delete();
    expect(sandbox.world.channels.has(own.id)).toBe(false);
    expect(sandbox.journal.breaches).toEqual([]);
  });

  it('is told the servers that it is in, a page at a time', async () => {
    const { sandbox, client } = await setUp();
    const [left, ...others] = range(4).map((number) => sandbox.admin.addGuild(`Club ${number}`).id);
    sandbox.admin.removeBot({ id: left });
    const page = async (query) =>
      (await client.rest.get(Routes.userGuilds(), { query: new URLSearchParams(query) })).map(({ id }) => id);
    expect(await page({})).toEqual([sandbox.guild.id, ...others]);
    expect(await page({ limit: 2, after: sandbox.guild.id })).toEqual(others.slice(0, 2));
    expect(await page({ limit: 1, before: others[2] })).toEqual([others[1]]);
    await expect(page({ limit: 201 })).rejects.toMatchObject({ code: 50035 });
  });
});

describe('Components V2', () => {
  const text = (content) => ({ type: 10, content });
  const gallery = (name) => ({ type: 12, items: [{ media: { url: `attachment://${name}` } }] });
  const pad = (rows) => range(rows).map((y) => row(...range(5).map((x) => button(`${x}${y}`))));
  const send = ({ client, channel }, body) =>
    client.rest.post(Routes.channelMessages(channel.id), {
      body: { flags: MessageFlags.IsComponentsV2, ...body },
      files: [{ name: 'board.png', data: Buffer.alloc(1) }],
    });

  it('keep their order, and give a picture in its gallery and not as an attachment', async () => {
    const rig = await setUp();
    const message = await send(rig, { components: [gallery('board.png'), text('Below'), ...pad(6)] });
    expect(message.attachments).toEqual([]);
    expect(message.components.slice(0, 3)).toMatchObject([
      { items: [{ media: { url: expect.stringMatching(/^http.*board\.png$/), content_type: 'image/png' } }] },
      text('Below'),
      pad(1)[0],
    ]);
    expect(rig.sandbox.journal.breaches).toEqual([]);
  });

  it.each([
    ['content', { content: 'a', components: [text('b')] }],
    ['no flag', { flags: 0, components: [text('a')] }],
    ['42 components', { components: pad(7) }],
    ['4001 characters', { components: [text('a'.repeat(4000)), text('b')] }],
    ['one custom id twice', { components: [...pad(1), ...pad(1)] }],
    ['a picture that was not sent', { components: [gallery('other.png')] }],
  ])('with %s are a breach', async (_, body) => {
    const rig = await setUp();
    await expect(send(rig, body)).rejects.toMatchObject({ code: 50035 });
    expect(rig.sandbox.journal.breaches).toHaveLength(1);
  });
});
