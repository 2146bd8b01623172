// What stays and what goes as the page moves between people and places, scrolls, and loses its server.
import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { button, connect, modal, row } from '../sandbox/tiny-bot.js';
import { browserWanted, type SandboxPage } from '../support/page.js';
import { testSandbox } from '../support/sandbox.js';
import { scratchFile } from '../support/scratch.js';
import { pagesWithTinyBot } from './tiny-page.js';

describe.runIf(browserWanted)('on the page', () => {
  const start = pagesWithTinyBot();

  /** Keeps the page's requests of one kind waiting, until the function that it gives is called. */
  async function holdBack({ page }: SandboxPage, kind: 'actions' | 'view') {
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(`**/page/${kind}*`, (route) => released.then(() => route.continue()));
    return release;
  }

  describe('what is half done belongs to one person in one place:', () => {
    it('a draft', async () => {
      const { page } = await start();
      await page.go({ kind: 'dm' });
      await page.draft.fill('fire H9');
      await page.go('games');
      expect(await page.draft.inputValue()).toBe('');
      await page.draft.fill('/ord');
      await page.be('Bob');
      expect(await page.draft.inputValue()).toBe('');
      expect(await page.page.locator('#picker').isVisible()).toBe(false);
      await page.be('Ann');
      expect(await page.draft.inputValue()).toBe('/ord');
      await page.go({ kind: 'dm' });
      expect(await page.draft.inputValue()).toBe('fire H9');
    });

    it('a line that is refused after one has left', async () => {
      const { page } = await start();
      const release = await holdBack(page, 'actions');
      const line = 'x'.repeat(2001);
      await page.go({ kind: 'dm' });
      await page.draft.fill(line);
      await page.draft.press('Enter');
      await page.placeTab('games').click();
      await page.page.getByText('Start here').waitFor();
      release();
      await page.settle();
      expect([await page.draft.inputValue(), await page.problem()]).toEqual(['', '']);
      await page.go({ kind: 'dm' });
      expect(await page.draft.inputValue()).toBe(line);
      expect(await page.problem()).toContain('A message holds at most');
    });

    it('a form that opens after one has left', async () => {
      const { client, page } = await start(() => undefined);
      await page.draft.fill('/ping');
      const [[interaction]] = await Promise.all([
        once(client, 'interactionCreate'),
        page.draft.press('Enter'),
      ]);
      await page.personTab('Bob').click();
      await page.personTab('Bob').and(page.page.locator('[aria-current=true]')).waitFor();
      await interaction.showModal(modal);
      await page.settle();
      expect(await page.sheet.count()).toBe(0);
      await page.be('Ann');
      expect(await page.sheet.getByLabel('Orders').inputValue()).toBe('hold');
    });

    it('a half-filled command in a thread that is deleted', async () => {
      const { sandbox, page } = await start();
      await page.go('Game night');
      await page.type('/game new');
      expect(await page.sheet.count()).toBe(1);
      sandbox.admin.deleteThread(sandbox.forumPost);
      await page.page.getByText('Start here').waitFor();
      expect(await page.sheet.count()).toBe(0);
    });

    it('a line that is sent while the next person is being fetched', async () => {
      const { sandbox, page, idOf } = await start();
      const release = await holdBack(page, 'view');
      await page.draft.fill('Mine');
      await page.personTab('Bob').click();
      await Promise.all([page.page.waitForResponse('**/page/actions*'), page.draft.press('Enter')]);
      release();
      await page.settle();
      expect(sandbox.world.messagesIn(sandbox.channel)).toMatchObject([{ authorId: idOf('Ann') }]);
    });
  });

  describe('the notice that the sandbox has stopped goes', () => {
    it('at a restart, with the failure of whatever was tried meanwhile', async () => {
      const stateFile = scratchFile();
      const { sandbox, client, page } = await start(undefined, { sandbox: { stateFile } });
      await client.destroy();
      await sandbox.close();
      await page.type('Hello');
      expect(await page.problem()).not.toBe('');
      await page.command('order', { text: 'hold' });
      expect(await page.sheet.getByRole('alert').innerText()).not.toBe('');

      const again = await testSandbox({ stateFile, port: Number(new URL(sandbox.pageUrl).port) });
      onTestFinished(() => again.close());
      const channel = await (await connect(again)).channels.fetch(again.channel.id);
      await channel.send('Back');
      await page.read('Back');
      expect(await page.page.locator('[role=status], [role=alert]').allInnerTexts()).toEqual(['', '', '']);
      expect(await page.sheet.getByRole('textbox').inputValue()).toBe('hold');
    });

    it('when only one request was lost', async () => {
      const { page } = await start();
      await page.page.route('**/page/view*', (route) => route.abort());
      await page.be('Bob');
      const notice = page.page.getByText('The sandbox has stopped');
      expect(await notice.count()).toBe(1);
      await page.page.unrouteAll();
      await notice.waitFor({ state: 'detached' });
      expect(await page.personTab('Bob').getAttribute('aria-current')).toBe('true');
    });

    it('and news comes again, when the browser has given up on it', async () => {
      const { page, channel } = await start();
      await page.page.route('**/page/changes', (route) => route.fulfill({ status: 502 }), { times: 1 });
      await Promise.all([page.page.waitForResponse('**/page/changes'), page.page.reload()]);
      await page.settle();
      await channel.send('News');
      expect(await page.read('News')).toContain('Turnpost');
    });
  });

  describe('a message that comes a while after a press', () => {
    async function pressFarUp() {
      const rig = await start((one) => one.deferUpdate(), { awaitsUpdates: false });
      await rig.channel.send({ content: 'Lobby', components: [row(button('Start'))] });
      await rig.channel.send('Chat\n'.repeat(80));
      await rig.page.read('Chat');
      await rig.page.press('Start');
      return rig;
    }

    async function isShown({ page, channel }, text: string) {
      await channel.send(text);
      await page.read(text);
      return page.isOnScreen(page.message(text));
    }

    it('is scrolled to, and so is the next', async () => {
      const rig = await pressFarUp();
      expect(await rig.page.isOnScreen(rig.page.message('Lobby').getByRole('button'))).toBe(true);
      expect([await isShown(rig, 'Seed'), await isShown(rig, 'Turn 1')]).toEqual([true, true]);
    });

    it('leaves alone a reader who has scrolled since', async () => {
      const rig = await pressFarUp();
      await rig.page.page.locator('main').dispatchEvent('wheel');
      expect(await isShown(rig, 'Turn 1')).toBe(false);
    });
  });
});
