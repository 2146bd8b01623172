import { createCanvas } from '@napi-rs/canvas';
import { MessageFlags } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, gallery, pad, row, text } from '../sandbox/tiny-bot.js';
import { browserWanted } from '../support/page.js';
import { pagesWithTinyBot } from './tiny-page.js';

const view = (above: string, rows = pad(3)) => ({
  flags: MessageFlags.IsComponentsV2,
  components: [text(above), gallery('board.png'), text('**Foot**'), ...rows],
  files: [{ name: 'board.png', attachment: createCanvas(900, 900).encodeSync('png') }],
  attachments: [],
});

describe.runIf(browserWanted)('a Components V2 message on a phone', () => {
  const start = pagesWithTinyBot();
  const boxesOf = (locator) =>
    locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

  it('has its parts in order, and five short buttons in a row', async () => {
    const { page, channel } = await start();
    const long = ['Suggest a turn', 'Write the orders', 'Clear everything'].map((label) => button(label));
    await channel.send(view('Above', [...pad(1), row(...long), row({ ...button('Off'), disabled: true })]));
    await page.read('Above');
    const [above, picture, foot] = await boxesOf(page.message().locator('.content, .picture img'));
    expect(picture).toMatchObject({ width: 320, height: 320, top: above.bottom + 8, bottom: foot.top - 8 });

    const buttons = await boxesOf(page.message().locator('.row button'));
    expect(buttons.slice(0, 5)).toMatchObject(Array(5).fill({ top: foot.bottom + 8, height: 32 }));
    expect(buttons[1].left - buttons[0].right).toBe(8);
    expect(buttons[7].top).toBe(buttons[5].bottom + 8);
    expect(await page.message().getByRole('button', { name: 'Off' }).isDisabled()).toBe(true);
  });

  it.each([
    ['the newest message', 0],
    ['one with others below it', 40],
  ])('keeps its pad under the finger when %s is updated', async (_, linesBelow) => {
    const { page, channel } = await start(async (interaction) => {
      await interaction.deferUpdate();
      await interaction.editReply(view(`Updated${'\nA longer echo'.repeat(20)}`));
    });
    await channel.send('Chat\n'.repeat(60));
    await channel.send(view('Orders'));
    if (linesBelow > 0) await channel.send('Below\n'.repeat(linesBelow));
    await page.read(linesBelow > 0 ? 'Below' : 'Orders');
    const key = page.page.getByRole('button', { name: 'K22' });
    await key.evaluate((one) => one.closest('article').scrollIntoView({ block: 'end' }));
    const before = await key.boundingBox();
    await page.press('K22');
    expect(await page.page.getByText('Updated').count()).toBe(1);
    expect((await key.boundingBox()).y).toBeCloseTo(before.y, -0.5);
    expect(await page.isOnScreen(page.page.locator('.picture'))).toBe(true);
  });
});
