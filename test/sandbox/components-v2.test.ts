import { MessageFlags, Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { watchForBlemishes } from '../support/blemishes.js';
import { buttonLabels, filesOf } from '../support/screen.js';
import { gallery, pad, setUp, text } from './tiny-bot.js';

const flags = MessageFlags.IsComponentsV2;
const files = [{ name: 'board.png', data: Buffer.alloc(1) }];

const send = ({ client, channel }, body) =>
  client.rest.post(Routes.channelMessages(channel.id), { body: { flags, ...body }, files });
const edit = ({ client, channel }, { id }, body) =>
  client.rest.patch(Routes.channelMessage(channel.id, id), { body });

describe('a Components V2 message', () => {
  it('has no content or attachments on the wire, and reads like any other to a person', async () => {
    const rig = await setUp();
    const components = [text('Above'), gallery('board.png'), text('Below'), ...pad(6)];
    const message = await send(rig, { components });
    expect(message).toMatchObject({ content: '', attachments: [], flags });
    expect(message.components.slice(1, 4)).toMatchObject([
      { items: [{ media: { url: expect.stringMatching(/^http.*board\.png$/), content_type: 'image/png' } }] },
      text('Below'),
      pad(1)[0],
    ]);
    const seen = rig.ann.current(message);
    expect([seen.content, filesOf(seen), buttonLabels(seen).length]).toEqual([
      'Above\nBelow',
      ['board.png'],
      30,
    ]);
    expect(rig.sandbox.journal.breaches).toEqual([]);
  });

  it.each([
    ['content', { content: 'a', components: [text('b')] }],
    ['no flag', { flags: 0, components: [text('a')] }],
    ['no components', {}],
    ['42 components', { components: pad(7) }],
    ['4001 characters', { components: [text('a'.repeat(4000)), text('b')] }],
    ['one custom id twice', { components: [...pad(1), ...pad(1)] }],
    ['a picture that was not sent', { components: [gallery('other.png')] }],
    ['a file that was not sent', { components: [{ type: 13, file: { url: 'attachment://other.txt' } }] }],
  ])('with %s is a breach', async (_, body) => {
    const rig = await setUp();
    await expect(send(rig, body)).rejects.toMatchObject({ code: 50035 });
    expect(rig.sandbox.journal.breaches).toHaveLength(1);
  });

  it('never loses the flag, gains content, or shows a file that an edit has dropped', async () => {
    const rig = await setUp();
    const message = await send(rig, { components: [gallery('board.png')] });
    for (const body of [{ flags: 0, components: pad(1) }, { content: 'Plain' }, { attachments: [] }])
      await expect(edit(rig, message, body)).rejects.toMatchObject({ code: 50035 });
    expect(await edit(rig, message, {})).toMatchObject({ flags, components: message.components });
  });

  it('is made of a plain one by an edit that clears its content', async () => {
    const rig = await setUp();
    const plain = await rig.channel.send('Plain');
    const body = { flags, components: [text('Laid out')] };
    await expect(edit(rig, plain, body)).rejects.toMatchObject({ code: 50035 });
    expect(await edit(rig, plain, { ...body, content: null })).toMatchObject(body);
  });

  it('fills a deferred reply, though the defer itself cannot have the flag', async () => {
    const { ann, channel, receive } = await setUp();
    const { interaction, answer } = await receive(() => ann.command(channel, 'ping'));
    const deferring = interaction.deferReply({ flags: flags | MessageFlags.Ephemeral });
    await expect(deferring).rejects.toMatchObject({ code: 50035 });
    await interaction.deferReply({ flags: MessageFlags.Ephemeral });
    await interaction.editReply({ flags, components: [text('Pong')] });
    expect(await answer).toMatchObject({
      content: 'Pong',
      onlyFor: ann.id,
      flags: flags | MessageFlags.Ephemeral,
    });
  });

  it('is blemished by a mention that it does not list, and by a file that it does not show', async () => {
    const rig = await setUp();
    const blemishes = watchForBlemishes(rig.sandbox);
    const content = `<@${rig.ann.id}> <@${rig.bob.id}>`;
    const message = await send(rig, {
      components: [text(content)],
      allowed_mentions: { users: [rig.ann.id] },
    });
    expect(message.mentions.map(({ id }) => id)).toEqual([rig.ann.id]);
    expect([...blemishes]).toEqual([`Unknown user: ${content}`, `Hidden file: ${content}`]);
  });
});
