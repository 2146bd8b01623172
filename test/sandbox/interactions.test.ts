import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { person } from '../support/person.js';
import { button, modal, row, select, setUp } from './tiny-bot.js';

const ephemeral = MessageFlags.Ephemeral;

describe('slash commands', () => {
  it('carry a subcommand, every kind of option, and who asked where', async () => {
    const { sandbox, ann, bob, channel, receive } = await setUp();
    const file = { filename: 'трасса.yaml', bytes: Buffer.from('cells: 24') };
    const options = { game: 'race', laps: 2, teams: true, rival: bob, file };
    const { interaction, answer } = await receive(() => ann.command(channel, 'game new', options));

    const given = interaction.options;
    expect(given.getSubcommand()).toBe('new');
    expect([given.getString('game'), given.getInteger('laps'), given.getBoolean('teams')]).toEqual([
      'race',
      2,
      true,
    ]);
    expect(given.getMember('rival').displayName).toBe('Bob');
    expect(await (await fetch(given.getAttachment('file').url)).text()).toBe('cells: 24');
    expect(interaction).toMatchObject({
      locale: 'ru',
      guildLocale: 'en-US',
      attachmentSizeLimit: 10 * 2 ** 20,
    });
    expect(interaction.appPermissions.has(PermissionFlagsBits.AttachFiles)).toBe(true);
    expect(interaction.memberPermissions.has(PermissionFlagsBits.ManageThreads)).toBe(false);

    const response = await interaction.reply({ content: 'Open', withResponse: true });
    expect(await answer).toMatchObject({ id: response.resource.message.id, content: 'Open' });
    expect(sandbox.journal.acknowledgements).toHaveLength(1);
    expect(sandbox.journal.breaches).toEqual([]);
  });

  it('work in a forum post and in a DM', async () => {
    const { sandbox, ann, receive } = await setUp();
    const inPost = await receive(() => ann.command(sandbox.forumPost, 'ping'));
    expect(inPost.interaction.channel.parent.isThreadOnly()).toBe(true);
    const inDm = await receive(() => ann.command(ann.dms, 'ping'));
    expect(inDm.interaction).toMatchObject({ guildId: null, context: 1, user: { id: ann.id } });
  });

  it.each([
    ['nonsense', {}, 'unknown-command'],
    ['game', {}, 'unknown-command'],
    ['staff', {}, 'unknown-command'],
    ['game new', {}, 'missing-value'],
    ['game new', { game: 'chess' }, 'bad-value'],
    ['game new', { game: 'race', laps: 10 }, 'bad-value'],
    ['game new', { game: 'race', laps: '2' }, 'bad-value'],
    ['game new', { game: 'race', constructor: 'x' }, 'unknown-option'],
    ['order', { text: 'two\nlines' }, 'bad-value'],
  ])('cannot be /%s with %j', async (name, options, refusal) => {
    const { ann, channel } = await setUp();
    await expect(ann.command(channel, name, options)).rejects.toThrow(`sandbox-${refusal}`);
  });

  it('are offered by rank, by context, and not in an archived thread', async () => {
    const { sandbox, ann, channel, receive, openThread } = await setUp();
    const { interaction } = await receive(() =>
      person(sandbox, 'Mod', { moderator: true }).command(channel, 'staff'),
    );
    expect(interaction.memberPermissions.has(PermissionFlagsBits.ManageThreads)).toBe(true);
    await expect(ann.command(ann.dms, 'here')).rejects.toThrow('sandbox-unknown-command');
    const thread = await openThread();
    sandbox.admin.archive(thread);
    await expect(ann.command(thread, 'ping')).rejects.toThrow('sandbox-thread-archived');
  });

  it('autocomplete without their required options', async () => {
    const { sandbox, ann, channel, receive } = await setUp();
    const { interaction, answer } = await receive(() => ann.autocomplete(channel, 'game new', 'track', 'mo'));
    expect(interaction.options.getFocused()).toBe('mo');
    await interaction.respond([{ name: 'Monza', value: 'monza' }]);
    expect(await answer).toEqual([{ name: 'Monza', value: 'monza' }]);
    expect(sandbox.journal.breaches).toEqual([]);
  });
});

describe('answers', () => {
  it('fill in a private defer, with files, for their owner alone', async () => {
    const { sandbox, ann, bob, channel, receive } = await setUp();
    const { interaction, answer } = await receive(() => ann.command(channel, 'order', { text: 'secret' }));
    await interaction.deferReply({ flags: ephemeral });
    const files = [{ attachment: Buffer.from('picture'), name: 'board.png', description: 'A board' }];
    await interaction.editReply({ content: 'Saved', files, components: [row(button('Ready'))] });
    await interaction.followUp({ content: 'And more', flags: ephemeral });

    const echo = await answer;
    expect(echo.attachments).toMatchObject([{ description: 'A board', bytes: Buffer.from('picture') }]);
    expect(ann.sees(channel).map(({ content }) => content)).toEqual(['Saved', 'And more']);
    expect(JSON.stringify(bob.everSaw())).not.toMatch(/secret|Saved|more/);
    await expect(bob.press(echo, 'Ready')).rejects.toThrow('sandbox-no-message');
    expect((await channel.messages.fetch()).size).toBe(0);
    expect(sandbox.journal.breaches).toEqual([]);
  });

  it('leak a private follow-up, and the typed options, after a public defer', async () => {
    const { sandbox, ann, bob, channel, receive } = await setUp();
    const { interaction } = await receive(() => ann.command(channel, 'order', { text: 'typed' }));
    await interaction.deferReply();
    await interaction.followUp({ content: 'secret', flags: ephemeral });
    expect(bob.sees(channel)).toMatchObject([
      { content: 'secret', prompt: { commandLine: '/order text:typed' } },
    ]);
    expect(sandbox.journal.breaches).toEqual([expect.stringContaining('ephemeral')]);
  });

  it('update the message of a button or a select, and every version is remembered', async () => {
    const { sandbox, ann, bob, channel, receive } = await setUp();
    await channel.send({
      content: 'One',
      components: [row(button('Join')), row(select('pace', 'Slow', 'Fast'))],
    });
    const [lobby] = ann.sees(channel);

    const pressed = await receive(() => ann.press(lobby, 'Join'));
    await pressed.interaction.update('Two');
    const chosen = await receive(() => bob.choose(lobby, 'Fast'));
    expect(chosen.interaction.values).toEqual(['fast']);
    await chosen.interaction.deferUpdate();
    await chosen.interaction.editReply({ content: 'Three', components: [] });

    expect(await chosen.answer).toMatchObject({ id: lobby.id, content: 'Three' });
    const versions = bob.everSaw().filter(({ id }) => id === lobby.id);
    expect(versions.map(({ content }) => content)).toEqual(['One', 'Two', 'Three']);
    await expect(ann.press(lobby, 'Join')).rejects.toThrow('There is no "Join"');
    expect((await receive(() => ann.press(lobby, 'Join', { stale: true }))).interaction.customId).toBe(
      'Join',
    );
    expect(sandbox.journal.breaches).toEqual([]);
  });

  it('open a form, which only its owner can send, within its limits', async () => {
    const { sandbox, client, ann, bob, channel, receive } = await setUp();
    const opened = await receive(() => ann.command(channel, 'order'));
    await opened.interaction.showModal(modal);
    const form = await opened.answer;
    expect(form.fields).toMatchObject([{ label: 'Orders', value: 'hold' }]);
    expect(sandbox.journal.breaches).toEqual([]);
    await expect(bob.submit(form, 'mine')).rejects.toThrow('sandbox-not-yours');
    await expect(ann.submit(form, 'x'.repeat(51))).rejects.toThrow('sandbox-bad-value');

    const { interaction } = await receive(() => ann.submit(form, { Orders: 'a\nb' }));
    expect(interaction.fields.getTextInputValue('text')).toBe('a\nb');
    const path = `/interactions/${interaction.id}/${interaction.token}/callback`;
    for (const body of [{ type: 9, data: modal }, { type: 6 }]) {
      await expect(client.rest.post(path, { body })).rejects.toMatchObject({ code: 50035 });
    }
  });

  it('are refused when late', async () => {
    const { sandbox, ann, channel, receive } = await setUp({ acknowledgeWithinMs: 1 });
    const { interaction, answer } = await receive(() => ann.command(channel, 'ping'));
    await expect(answer).rejects.toThrow('did not acknowledge');
    await expect(interaction.reply('Late')).rejects.toMatchObject({ code: 10062 });
    expect(sandbox.journal).toMatchObject({
      missedAcknowledgements: 1,
      breaches: [expect.stringContaining('10062')],
    });
  });

  it('are refused a second time, and after fifteen minutes', async () => {
    const { client, clock, ann, channel, receive } = await setUp();
    const { interaction } = await receive(() => ann.command(channel, 'ping'));
    await interaction.reply('Pong');
    const path = `/interactions/${interaction.id}/${interaction.token}/callback`;
    await expect(client.rest.post(path, { body: { type: 5 } })).rejects.toMatchObject({ code: 40060 });
    clock.time += 15 * 60_000;
    await expect(interaction.editReply('Again')).rejects.toMatchObject({ code: 50027 });
  });
});
