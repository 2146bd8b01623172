// What Discord's apps do that a bot might not expect, as the page shows it.
import { MessageFlags } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { modal, row, select } from '../sandbox/tiny-bot.js';
import { browserWanted, type SandboxPage } from '../support/page.js';
import { pagesWithTinyBot } from './tiny-page.js';

describe.runIf(browserWanted)("the page, like Discord's apps,", () => {
  const start = pagesWithTinyBot();

  const dotsOn = (tab: ReturnType<SandboxPage['placeTab']>) =>
    tab.locator('.mark').evaluateAll((marks) => marks.map((mark) => mark.classList[1]));

  it('names only those whom a message lists, and the reader', async () => {
    const { page, channel, idOf } = await start();
    const content = `Seats: <@${idOf('Ann')}> **<@${idOf('Bob')}>** <@${idOf('Вера')}>`;
    const sent = await channel.send({ content, allowedMentions: { users: [idOf('Bob')] } });
    expect(await page.read('Seats')).toContain('Seats: @Ann @Bob @unknown-user');
    await sent.reply({ content: 'Noted', allowedMentions: { parse: [] } });
    expect(await page.read('Noted')).toContain('Seats: @Ann **@Bob** @unknown-user');
    await sent.edit({ content: `Now ${content}`, allowedMentions: { parse: [] } });
    await page.be('Вера');
    expect(await page.page.locator('.content').first().innerText()).toContain(
      'Now Seats: @unknown-user @unknown-user @Вера',
    );
  });

  it('shows a form as it first was under its id', async () => {
    const values = ['first', 'second'];
    const [field] = modal.components;
    const { page } = await start((one) =>
      one.showModal({
        ...modal,
        components: [{ ...field, component: { ...field.component, value: values.shift() } }],
      }),
    );
    await page.command('ping');
    await page.page.keyboard.press('Escape');
    await page.command('ping');
    expect(values).toEqual([]);
    expect(await page.sheet.getByLabel('Orders').inputValue()).toBe('first');
  });

  it("keeps a person's choice in a select, and does not send it again, until any edit", async () => {
    const { page, channel, heard } = await start((one) => one.deferUpdate(), { awaitsUpdates: false });
    const pace = { ...select('pace', 'Slow', 'Fast'), placeholder: 'Pace' };
    const cars = { ...select('cars', 'Red', 'Blue', 'Green'), placeholder: 'Cars', max_values: 2 };
    const sent = await channel.send({ content: 'Lobby', components: [row(pace), row(cars)] });
    const shown = () => page.page.locator('.select').allInnerTexts();
    await page.choose('Pace', 'Fast');
    await page.choose('Cars', ['Red', 'Green']);
    expect(await shown()).toEqual(['Fast', 'Red, Green']);
    await page.be('Bob');
    expect(await shown()).toEqual(['Pace', 'Cars']);
    await page.be('Ann');
    await page.choose('Fast', 'Fast');
    expect(await page.problem()).toContain('That is chosen already.');
    await page.page.keyboard.press('Escape');
    await page.choose('Red, Green', 'Green');

    await sent.edit({});
    await page.choose('Pace', 'Fast');
    expect(await shown()).toEqual(['Fast', 'Cars']);
    expect(heard.map(({ values }) => values)).toEqual([['fast'], ['red', 'green'], ['red'], ['fast']]);
  });

  it('marks a thread for those who were notified, and shows who they are', async () => {
    const { page, channel, idOf } = await start();
    const thread = await (await channel.send('Lobby')).startThread({ name: 'Game 1' });
    const dotsOf = async (name: string) => {
      await page.be(name);
      return dotsOn(page.placeTab('Game 1'));
    };
    await thread.send({ content: `Hush <@${idOf('Bob')}>`, flags: MessageFlags.SuppressNotifications });
    expect(await dotsOf('Bob')).toEqual([]);
    await thread.send(`Your move, <@${idOf('Вера')}>`);
    expect(await dotsOf('Вера')).toEqual(['called']);
    expect(await dotsOf('Bob')).toEqual(['unread']);
    expect(await dotsOf('Ann')).toEqual([]);

    await page.go('Game 1');
    expect(await page.page.locator('#welcome').innerText()).toContain('Members: Turnpost, Bob, Вера');
    expect(await page.placeTab('Game 1').getByLabel('Members: Turnpost, Bob, Вера').count()).toBe(1);
    expect(await page.message('Hush').getByLabel('Notified').count()).toBe(0);
    await page.press('Notified: Bob, Вера');
    expect(await page.sheet.innerText()).toContain('Bob, Вера');
  });

  it('marks the pings and DMs of a state file that does not say who was notified', async () => {
    const { sandbox, page, channel, client, idOf } = await start();
    const sent = [await channel.send(`<@${idOf('Bob')}>`), await client.users.send(idOf('Вера'), 'Psst')];
    for (const message of sent.map((one) => sandbox.world.message(one)))
      sandbox.world.apply({ kind: 'message', message: { ...message, notified: undefined } });
    delete sandbox.forumPost.members;
    await page.go('Game night');
    const dots = await Promise.all(['Bob', 'Вера', 'Глеб'].map((name) => dotsOn(page.personTab(name))));
    expect(dots).toEqual([['called'], ['called'], []]);
  });

  it('shows a private thread to moderators and members, whom a typed mention adds', async () => {
    const { sandbox, page, heard } = await start((one) =>
      one.reply({ content: 'Done', flags: MessageFlags.Ephemeral }),
    );
    const isListedFor = async (name: string) => {
      await page.be(name);
      return page.placeTab('Ours').isVisible();
    };
    await page.startPrivateThread('Ours');
    expect(await page.placeTab('Ours').getAttribute('aria-current')).toBe('true');
    await page.command('ping');
    const thread = sandbox.world.channel({ id: heard[0].channelId });
    expect(thread).toMatchObject({ name: 'Ours', isPrivate: true, members: [heard[0].user.id] });
    expect([await isListedFor('Bob'), await isListedFor('Глеб')]).toEqual([false, true]);

    await page.be('Ann');
    await page.go('Ours');
    await page.draft.fill('Come in, @Bob and @tu');
    await page.tap(page.page.locator('#picker').getByRole('button', { name: 'Turnpost' }));
    await page.type(await page.draft.inputValue());
    expect(await page.message().locator('.mention').allInnerTexts()).toEqual(['@Bob', '@Turnpost']);
    expect(await page.page.locator('#welcome').innerText()).toContain('Members: Ann, Bob, Turnpost');
    await page.tap(page.message().locator('.edit'));
    expect(await page.sheet.getByRole('textbox').inputValue()).toBe('Come in, @Bob and @Turnpost');
    await page.submit('Come in, @Вера');
    expect(await page.message().locator('.mention').allInnerTexts()).toEqual(['@Вера']);
    expect([await isListedFor('Bob'), await isListedFor('Вера')]).toEqual([true, false]);
  });
});
