// What Discord's apps, and its limits, do that a bot might not expect.
import { once } from 'node:events';
import { MessageFlags, PermissionFlagsBits, Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { unresolvedIn } from '../../src/sandbox/world/messages.js';
import { commands, modal, row, select, setUp } from './tiny-bot.js';

describe('a mention', () => {
  it('is unresolved unless it is listed, and an edit lists afresh', async () => {
    const { ann, bob, channel } = await setUp();
    const content = `<@${ann.id}> <@${bob.id}>`;
    const sent = await channel.send({ content, allowedMentions: { users: [ann.id] } });
    expect(unresolvedIn(ann.current(sent))).toEqual([bob.id]);
    await sent.edit({ content, allowedMentions: { parse: [] } });
    expect(unresolvedIn(ann.current(sent))).toEqual([ann.id, bob.id]);
  });
});

describe('a form', () => {
  it('is shown to each person as they first saw it under its id', async () => {
    const { ann, bob, channel, receive } = await setUp();
    const shownTo = async (someone, id, value) => {
      const { interaction, answer } = await receive(() => someone.command(channel, 'ping'));
      const [field] = modal.components;
      const components = [{ ...field, component: { ...field.component, value } }];
      await interaction.showModal({ ...modal, custom_id: id, components });
      return (await answer).fields[0].value;
    };
    expect(await shownTo(ann, 'orders', 'first')).toBe('first');
    expect(await shownTo(ann, 'orders', 'second')).toBe('first');
    expect(await shownTo(bob, 'orders', 'second')).toBe('second');
    expect(await shownTo(ann, 'orders-2', 'second')).toBe('second');
  });
});

describe('a select', () => {
  it('does not send the same choice again until its message is edited', async () => {
    const { ann, channel, receive } = await setUp();
    const sent = await channel.send({ components: [row(select('ship', 'Fighter', 'Cruiser'))] });
    const pick = async (label) => {
      const { interaction } = await receive(() => ann.choose(ann.current(sent), label));
      await interaction.reply({ content: 'No', flags: MessageFlags.Ephemeral });
      return interaction.values;
    };
    await pick('Fighter');
    await expect(ann.choose(ann.current(sent), 'Fighter')).rejects.toThrow('sandbox-same-choice');
    expect(await pick('Cruiser')).toEqual(['cruiser']);
    await sent.edit({ content: 'Again' });
    expect(await pick('Cruiser')).toEqual(['cruiser']);
  });
});

describe('a thread', () => {
  it('notifies its members, whom a ping or a message of their own adds, and an edit does not', async () => {
    const { ann, bob, openThread } = await setUp();
    const thread = await openThread();
    const notified = async (message) => ann.current(await thread.send(message)).notified;
    expect(await notified('Hello')).toEqual([]);
    await (await thread.send('Wait')).edit(`<@${bob.id}>`);
    expect(await notified(`<@${ann.id}>`)).toEqual([ann.id]);
    expect(bob.say(thread, 'Me too').notified).toEqual([ann.id]);
    expect(await notified('Hello')).toEqual([ann.id, bob.id]);
    expect(await notified({ content: 'Hush', flags: MessageFlags.SuppressNotifications })).toEqual([]);
  });

  it('that is private sends commands to a bot that cannot see it, until the bot is mentioned there', async () => {
    const { sandbox, client, ann, bob, receive } = await setUp();
    const thread = sandbox.admin.addThread(sandbox.channel, 'Ours', ann, { isPrivate: true });
    const post = () => client.rest.post(Routes.channelMessages(thread.id), { body: { content: 'Here' } });
    const { interaction } = await receive(() => ann.command(thread, 'ping'));
    expect(interaction.appPermissions.has(PermissionFlagsBits.ViewChannel)).toBe(true);
    await expect(post()).rejects.toMatchObject({ code: 50001 });

    const added = once(client.ws, 'THREAD_CREATE');
    ann.say(thread, `<@${client.user.id}>`);
    expect((await added)[0]).toMatchObject({ id: thread.id, type: 12 });
    await post();
    expect(ann.sees(thread).at(-1).content).toBe('Here');
    expect(bob.sees(thread)).toEqual([]);
    expect(JSON.stringify(bob.everSaw())).not.toMatch(/Ours|Here/);
  });
});

describe('opening DMs', () => {
  it('is refused after ten in a minute, whoever they are with', async () => {
    const { client, clock, ann, bob } = await setUp();
    const open = ({ id }) => client.rest.post(Routes.userChannels(), { body: { recipient_id: id } });
    for (let count = 0; count < 10; count++) await open(ann);
    await expect(open(bob)).rejects.toMatchObject({ code: 40003 });
    clock.time += 61_000;
    expect(await open(bob)).toMatchObject({ id: bob.dms.id });
  });
});

describe('an Entry Point command', () => {
  it('cannot be left out when the commands are replaced', async () => {
    const { sandbox, client } = await setUp();
    sandbox.admin.enableActivities();
    await expect(client.application.commands.set(commands)).rejects.toMatchObject({ code: 50240 });
    expect(sandbox.world.commands.at(-1)).toMatchObject({ name: 'launch', type: 4 });
  });
});
