// What `turnpost doctor` asks of Discord, beyond what the bot does.
import { Routes } from 'discord.js';
import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { setUp } from './tiny-bot.js';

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
