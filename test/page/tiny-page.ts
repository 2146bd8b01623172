import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { SandboxOptions } from '../../src/sandbox/context.js';
import { connect } from '../sandbox/tiny-bot.js';
import { launchBrowser, openPage } from '../support/page.js';
import { testSandbox } from '../support/sandbox.js';

type Options = Parameters<typeof openPage>[2] & { sandbox?: SandboxOptions };

/**
 * Gives a suite one browser, and the function that opens a new sandbox's page in it. That sandbox's bot answers
 * each interaction with `answer`, and keeps it in `heard`.
 */
export function pagesWithTinyBot() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  return async function start(answer = (interaction) => interaction.reply('Done'), options: Options = {}) {
    const sandbox = await testSandbox(options.sandbox);
    onTestFinished(() => sandbox.close());
    const client = await connect(sandbox);
    const heard = [];
    client.on('interactionCreate', (interaction) => {
      if (interaction.isAutocomplete())
        return interaction.respond([{ name: 'Harbour, 40', value: 'harbour' }]);
      heard.push(interaction);
      return answer(interaction);
    });
    const page = await openPage(browser, sandbox.pageUrl, options);
    onTestFinished(async () => {
      await page.close();
      expect([...page.errors, ...sandbox.journal.breaches]).toEqual([]);
    });
    const channel = await client.channels.fetch(sandbox.channel.id);
    const idOf = (name: string) => [...sandbox.world.users.values()].find((user) => user.name === name).id;
    return { sandbox, client, heard, page, channel, idOf };
  };
}
