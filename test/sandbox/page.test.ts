import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createCanvas } from '@napi-rs/canvas';
import { MessageFlags } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { escapeMarkdown } from '../../src/language/passage.js';
import { pagesWithTinyBot } from '../page/tiny-page.js';
import { browserWanted } from '../support/page.js';
import { button, modal, row, select } from './tiny-bot.js';

describe.runIf(browserWanted)('the page', () => {
  const start = pagesWithTinyBot();

  it('says what it is, and leads a newcomer to a game in either language', async () => {
    const { page, heard } = await start(undefined, { language: 'ru' });
    expect(await page.page.locator('header').innerText()).toContain('без связи с Discord');
    await page.press('/game new');
    await page.sheet.getByRole('combobox').selectOption('Гонка');
    await page.submit();
    await page.speak('en');
    expect(await page.page.locator('header').innerText()).toContain('not connected to Discord');
    await page.command('ping');
    expect(heard.map((one) => `${one} ${one.locale}`)).toEqual(['/game new game:race ru', '/ping en-US']);
  });

  it('sends every kind of option', async () => {
    const { page, heard } = await start();
    const file = { filename: 'трасса.yaml', bytes: Buffer.from([0xff, 0xfe, 0, 200]) };
    const track = { typed: 'har', suggestion: 'Harbour, 40' };
    await page.command('game new', { game: 'Star Wars', track, laps: 2, teams: 'No', rival: 'Bob', file });
    const [{ options }] = heard;
    const values = ['game', 'track', 'laps', 'teams'].map((name) => options.get(name).value);
    expect(values).toEqual(['star-wars', 'harbour', 2, false]);
    expect(options.getUser('rival').displayName).toBe('Bob');
    expect(Buffer.from(await (await fetch(options.getAttachment('file').url)).arrayBuffer())).toEqual(
      file.bytes,
    );
  });

  it('runs a typed command, and never posts a mistyped one', async () => {
    const { page, heard } = await start();
    await page.type('/game new game:race laps:3');
    expect(heard.map(String)).toEqual(['/game new game:race laps:3']);
    await page.type('/ordr secret');
    expect(await page.problem()).toBe('No command has that name.');
    expect(await page.draft.inputValue()).toBe('/ordr secret');
    expect(await page.message('secret').count()).toBe(0);
  });

  it('opens a form, keeps its text when refused, and shows the private answer to one person', async () => {
    const { sandbox, page, channel } = await start(async (interaction) => {
      if (!interaction.isModalSubmit()) return interaction.showModal(modal);
      await interaction.deferReply({ flags: MessageFlags.Ephemeral });
      return interaction.editReply(`Saved: ${interaction.fields.getTextInputValue('text')}`);
    });
    const thread = await (await channel.send('Lobby')).startThread({ name: 'Game 1' });
    await page.press(/Open thread/);
    await page.command('order');
    expect(await page.sheet.getByLabel('Orders').inputValue()).toBe('hold');
    sandbox.admin.lock(thread);
    await page.submit('fire\nmove');
    expect(await page.problem()).toBe('This thread is locked.');
    sandbox.admin.lock(thread, false);
    await page.submit();
    expect(await page.read()).toMatch(/Saved: fire\nmove\s+Only you can see this/);
    await page.be('Bob');
    expect(await page.page.locator('main').innerText()).not.toContain('Saved');
  });

  it('uses buttons and selects', async () => {
    const { page, channel } = await start((one) =>
      one.update(`${one.user.displayName}: ${one.values ?? one.customId}`),
    );
    const pace = { ...select('pace', 'Slow', 'Fast'), placeholder: 'Pace' };
    const cars = { ...select('cars', 'Red', 'Blue', 'Green'), placeholder: 'Cars', max_values: 2 };
    await channel.send({ content: 'Lobby', components: [row(button('Join')), row(pace), row(cars)] });
    await page.be('Вера');
    await page.press('Join');
    expect(await page.read()).toContain('Вера: Join');
    await page.choose('Pace', 'Fast');
    expect(await page.read()).toContain('Вера: fast');
    await page.choose('Cars', ['Red', 'Green']);
    expect(await page.read()).toContain('Вера: red,green');
  });

  it('sends and edits DMs, which stay with their owner, and marks what is unread', async () => {
    const { client, page, channel } = await start();
    await page.go({ kind: 'dm' });
    const [[dm]] = await Promise.all([once(client, 'messageCreate'), page.type('hold')]);
    const [[, edited]] = await Promise.all([once(client, 'messageUpdate'), page.edit('hold', 'fire')]);
    expect(edited.content).toBe('fire');
    await page.be('Bob');
    expect(await page.placeTab({ kind: 'dm' }).getAttribute('aria-current')).toBe('true');
    expect(await page.message().count()).toBe(0);

    await channel.send(`Waiting for <@${dm.author.id}>`);
    await page.personTab('Ann').getByLabel('A new message for you').waitFor();
    expect(await page.placeTab('games').getByLabel('New messages').count()).toBe(1);
    await page.be('Ann');
    await page.go('games');
    expect(await page.read()).toContain('Waiting for @Ann');
    expect(await page.personTab('Ann').getByRole('img').count()).toBe(0);
  });

  it('enlarges a picture and downloads a file', async () => {
    const { page, channel } = await start();
    const board = {
      attachment: await createCanvas(1400, 900).encode('png'),
      name: 'b.png',
      description: 'A board',
    };
    await channel.send({ files: [board, { attachment: Buffer.from('turns: []'), name: 'game.yaml' }] });
    const [download] = await Promise.all([
      page.page.waitForEvent('download'),
      page.message().getByRole('link').click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toBe('turns: []');
    await page.press('A board');
    await expect.poll(async () => (await page.sheet.getByAltText('A board').boundingBox()).width).toBe(900);
  });

  it('draws markdown, follows its links, and keeps hostile text as text', async () => {
    const { sandbox, page, heard, channel } = await start();
    const hostile = '<img src=x onerror=alert(1)> **a** [b](javascript:alert(1)) <script>';
    const links = `</ping:1> <#${sandbox.forumPost.id}>`;
    await channel.send(`**Turn 4** closes <t:1800000000:f>\n${links}\n${escapeMarkdown(hostile)}`);
    const content = page.message('Turn 4').locator('.content');
    expect(await content.innerText()).toMatch(/^Turn 4 closes January 15, 2027 at 8:00\sAM\n/);
    expect(await content.innerText()).toContain(hostile);
    expect(await content.locator('strong').allInnerTexts()).toEqual(['Turn 4']);
    await page.type(hostile);
    expect(await page.page.locator('.content :is(img, script, a)').count()).toBe(0);
    await page.press('/ping');
    expect(heard.map(String)).toEqual(['/ping']);
    await page.press('#Game night');
    expect(await page.placeTab({ kind: 'post' }).getAttribute('aria-current')).toBe('true');
  });

  it('says when the bot or the sandbox has gone', async () => {
    const { sandbox, client, page } = await start();
    await client.destroy();
    expect(await page.page.getByRole('status').filter({ hasText: /\S/ }).innerText()).toContain(
      'not connected',
    );
    await sandbox.close();
    await page.page.getByText('The sandbox has stopped').waitFor();
  });
});
