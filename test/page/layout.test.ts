// The room that Discord's apps give to pictures and code.
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { browserWanted, type SandboxPage } from '../support/page.js';
import { pagesWithTinyBot } from './tiny-page.js';

describe.runIf(browserWanted)("the page's layout", () => {
  const start = pagesWithTinyBot();

  /** Posts pictures of these sizes in one message, and gives the boxes in which they are shown. */
  async function show({ page, channel }, ...sizes: [number, number][]) {
    const files = sizes.map(([width, height], index) => ({
      attachment: createCanvas(width, height).encodeSync('png'),
      name: `${index}.png`,
    }));
    const { id } = await channel.send({ files });
    const images = page.page.locator(`[data-id="${id}"] .picture img`);
    await images.first().waitFor({ state: 'attached' });
    return images.evaluateAll(async (all) => {
      await Promise.all(all.map((image) => image.decode()));
      return all.map((image) => {
        const { x, y, width, height } = image.getBoundingClientRect();
        const fit = getComputedStyle(image).objectFit;
        return { x, y, width: Math.round(width), height: Math.round(height), fit };
      });
    });
  }

  function linesOf(page: SandboxPage, text: string) {
    return page
      .message(text)
      .locator('pre')
      .evaluate((block) => {
        const range = document.createRange();
        range.selectNodeContents(block);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top)).size;
        return { lines, scrolls: block.scrollWidth > block.clientWidth };
      });
  }

  it("gives a picture on a phone what the avatar's gutter leaves", async () => {
    const rig = await start();
    const [picture] = await show(rig, [1000, 1250]);
    expect(picture).toMatchObject({ width: 320, height: 400 });
    const avatar = await rig.page.message().locator('.byline > .avatar').boundingBox();
    expect(avatar.x).toBeGreaterThan(0);
    expect(avatar.x + avatar.width).toBeLessThan(picture.x);
  });

  it('fits a picture to 550 × 350 on a desktop, and never enlarges one', async () => {
    const rig = await start(undefined, { width: 1280 });
    expect(await show(rig, [1100, 400])).toMatchObject([{ width: 550, height: 200 }]);
    expect(await show(rig, [1000, 1400])).toMatchObject([{ width: 250, height: 350 }]);
    expect(await show(rig, [200, 100])).toMatchObject([{ width: 200, height: 100 }]);
  });

  it.each([
    [400, 158],
    [1280, 273],
  ])('crops two pictures to square tiles, side by side, at %i px', async (width, side) => {
    const [left, right] = await show(await start(undefined, { width }), [1400, 600], [600, 900]);
    const tile = { width: side, height: side, y: left.y, fit: 'cover' };
    expect([left, right]).toMatchObject([tile, tile]);
  });

  it('keeps the first line of a message within a phone, however many were notified', async () => {
    const { sandbox, page } = await start();
    const crowd = Array.from({ length: 26 }, (_, index) => sandbox.admin.addPerson(`Guest ${index}`));
    for (const guest of crowd) sandbox.admin.join(guest, sandbox.guild);
    await page.speak('ru');
    await page.type(crowd.map(({ name }) => `@${name}`).join(' '));
    expect(await page.message().locator('.notified .avatar').count()).toBe(26);
    const parts = page.message().locator('.byline, .byline > b');
    const overflows = await parts.evaluateAll((all) => all.map((one) => one.scrollWidth > one.clientWidth));
    expect(overflows).toEqual([false, false]);
  });

  it('wraps code after 30 columns on a phone, and at the edge on a desktop', async () => {
    const { page, channel } = await start();
    const rows = { Fits: 'Ж'.repeat(30), Over: 'x'.repeat(31), Wide: 'cell '.repeat(40).trim() };
    for (const [name, row] of Object.entries(rows)) await channel.send(`${name}\n\`\`\`\n${row}\n\`\`\``);
    expect(await linesOf(page, 'Fits')).toEqual({ lines: 1, scrolls: false });
    expect(await linesOf(page, 'Over')).toEqual({ lines: 2, scrolls: false });
    await page.page.setViewportSize({ width: 1400, height: 800 });
    expect(await linesOf(page, 'Over')).toEqual({ lines: 1, scrolls: false });
    expect(await linesOf(page, 'Wide')).toEqual({ lines: 2, scrolls: false });
  });
});
