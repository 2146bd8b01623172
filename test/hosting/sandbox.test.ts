import { existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { buttonsOf } from '../support/person.js';
import { patienceMs } from '../support/until.js';
import { install } from './install.js';

/** The page's own requests, as its first person. */
function openSandbox(address: string) {
  const view = async (place = '') => (await fetch(`${address}page/view?place=${place}`)).json();
  return {
    view,
    async act(action: object) {
      const response = await fetch(`${address}page/actions?person=${(await view()).person}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(action),
      });
      expect(response.status).toBe(200);
    },
    waitFor: (place: string, text: RegExp): Promise<string[]> =>
      vi.waitUntil(
        async () => text.exec((await view(place)).messages.map(({ content }) => content).join('\n')),
        patienceMs,
      ),
  };
}

test('with no token it starts the sandbox, whose games survive a restart', async () => {
  const { sandbox, turnpost } = await install();
  const env = { DISCORD_TOKEN: '', TURNPOST_SANDBOX_PORT: '0' };
  const first = await turnpost.start({ env });
  const address = await first.address();
  expect(first.stdout).toContain('not connected to Discord');
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(address)).text()).toContain('<html');

  const before = openSandbox(address);
  const channel = (await before.view()).place;
  await before.act({ kind: 'command', place: channel, name: 'game new', values: { game: 'race' } });
  const [, thread] = await before.waitFor(channel, /<#(\d+)>/);
  await before.waitFor(thread, /Players: 1/);
  expect((await first.stop()).status).toBe(0);

  const after = openSandbox(await (await turnpost.start({ env })).address());
  const lobby = (await after.view(thread)).messages.at(-1);
  const button = buttonsOf(lobby).find(({ label }) => label === 'Add computer');
  await after.act({ kind: 'use', message: lobby.id, customId: button.custom_id });
  await after.waitFor(thread, /Players: 2/);

  expect(existsSync(turnpost.database)).toBe(false);
  expect(sandbox.journal.requests).toEqual([]);
});
