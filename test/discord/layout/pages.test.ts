import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markerIn, markerOf, markerRoom, withMarker } from '../../../src/discord/layout/marker.js';
import { paginate } from '../../../src/discord/layout/pages.js';
import { aside, quotation, toMarkdown, toPlainText, voiceOf } from '../../../src/discord/layout/text.js';
import { bodyOf, pagesOf, textFile, withUploads } from '../../../src/discord/layout/view.js';
import { loadCatalogues } from '../../../src/language/catalogue.js';
import { gap, heading, line } from '../../../src/language/passage.js';
import { mention } from '../../../src/language/phrase.js';

const catalogues = loadCatalogues();
const say = voiceOf(catalogues.en);
const fence = '```';
const seeded = { seed: 7, numRuns: 150 };

const pieces = ['word', 'я', '🚀', ' ', ' ', '\n', '\\', '*', '_', '# ', '> ', '- ', '`', fence, '@', '<@1>'];
const words = fc.array(fc.constantFrom(...pieces), { maxLength: 90, size: 'max' }).map((all) => all.join(''));
const oneLine = words.map((text) => text.replaceAll('\n', ''));
const markdown = fc
  .array(fc.oneof(oneLine.map(line), words.map(quotation), fc.constant(gap)), { maxLength: 12 })
  .map(toMarkdown);
const length = fc.integer({ min: 30, max: 300 });

/** Each visible character, in upper case where it is inside a code block. */
function shown(text: string): string {
  const parts = `\n${text.replaceAll('\n', '\n\n')}\n`.split(`\n${fence}\n`);
  const unescaped = (part) => part.replace(/\\([^\w\s]|_)/g, '$1');
  return parts
    .map((part, index) => (index % 2 ? part.toUpperCase() : unescaped(part)))
    .join('')
    .replace(/\s/g, '');
}

describe('pagination', () => {
  test('loses nothing, and moves nothing into or out of a code block', () => {
    fc.assert(
      fc.property(markdown, length, (text, limit) => {
        expect(paginate(text, limit).map(shown).join('')).toBe(shown(text));
      }),
      seeded,
    );
  });

  test('gives pages that are within the limit, not empty, and whole in their fences and emoji', () => {
    fc.assert(
      fc.property(markdown, length, (text, limit) => {
        for (const page of paginate(text, limit)) {
          expect(page.length).toBeLessThanOrEqual(limit);
          expect(page.trim()).not.toBe('');
          expect(page.split('\n').filter((one) => one === fence).length % 2).toBe(0);
          expect(page.isWellFormed()).toBe(true);
        }
      }),
      seeded,
    );
  });

  test('never makes a heading, a quote or a list out of the middle of a line', () => {
    fc.assert(
      fc.property(oneLine, length, (text, limit) => {
        for (const page of paginate(toMarkdown([line(text)]), limit)) expect(page).not.toMatch(/^ *[#>-]/m);
      }),
      seeded,
    );
  });

  test('never splits a code block that one page could hold', () => {
    fc.assert(
      fc.property(markdown, length, (text, limit) => {
        const pages = paginate(text, limit);
        for (const block of text.match(/^```\n(?:.*\n)*?```$/gm) ?? [])
          if (block.length <= limit - 4) expect(pages.join('\0')).toContain(block);
      }),
      seeded,
    );
  });

  test('takes a table to the next page with its heading', () => {
    const table = `Fleets\n${fence}\nAnn 1\n\nBob 2\n${fence}`;
    expect(paginate(`What happened\n${table}`, 36)).toEqual(['What happened', table]);
  });

  test('breaks between lines, and opens a code block again', () => {
    expect(paginate('first line\nsecond line\nthird line', 30)).toEqual([
      'first line\nsecond line',
      'third line',
    ]);
    expect(paginate('```\nCR1 to D5\nCR2 to E6\nCR3 to F7\n```', 30)).toEqual([
      '```\nCR1 to D5\nCR2 to E6\n```',
      '```\nCR3 to F7\n```',
    ]);
  });
});

describe('a long view', () => {
  const controls = [{ type: 1, components: [] }];
  const viewOf = (count: number) => ({
    text: Array.from({ length: count }, (_, index) => line(`Line ${index} ${'.'.repeat(90)}`)),
    controls,
    files: [textFile('record.yaml', '')],
  });

  test('has its controls and files on its last message', () => {
    expect(pagesOf(viewOf(50), say).map((page) => [page.controls.length, page.attachments.length])).toEqual([
      [0, 0],
      [0, 0],
      [1, 1],
    ]);
  });

  test('that would flood a channel shows its two ends, and is attached whole', async () => {
    const view = viewOf(500);
    const pages = pagesOf(view, say);
    expect(pages.length).toBeLessThanOrEqual(3);
    expect(pages.map(({ content }) => content).join()).toMatch(/^Line 0 [^]*attached text file[^]*Line 499 /);
    const { data } = await pages.at(-1).attachments.at(-1)(undefined);
    for (const { text } of view.text) expect(String(data)).toContain(text);
  });
});

describe('a view with a foot', () => {
  const lines = (word: string, count: number) =>
    Array.from({ length: count }, (_, index) => line(`${word} ${index} ${'.'.repeat(90)}`));
  const row = (buttons: number) => ({ type: 1, components: Array(buttons).fill({ type: 2 }) });
  const picture = async () => ({ name: 'board.png', data: Buffer.alloc(1), alt: 'The board' });
  const typesIn = async (page) => bodyOf(await withUploads(page, {})).components.map(({ type }) => type);

  test('is one message up to 4000 characters: text, picture, foot and controls', async () => {
    const pages = pagesOf(
      { text: lines('Line', 38), foot: lines('Foot', 2), picture, controls: [row(1)] },
      say,
    );
    expect(await Promise.all(pages.map(typesIn))).toEqual([[10, 12, 10, 1]]);
  });

  test('leaves out an empty foot, and is still Components V2', async () => {
    const [page] = pagesOf({ text: lines('Line', 1), foot: [] }, say);
    expect(bodyOf(page, { flags: 64 })).toMatchObject({ flags: 32_832, components: [{ type: 10 }] });
  });

  test.each([
    [41, 0],
    [60, 3],
    [1, 45],
    [30, 30],
    [0, 50],
  ])('keeps all of %i lines and a foot of %i in order, with plain messages first', (above, below) => {
    const view = { text: lines('Line', above), foot: lines('Foot', below) };
    const pages = pagesOf(view, say);
    const last = pages.pop();
    expect(pages.map(({ content, foot }) => [content.length <= 2000, foot])).toEqual(
      pages.map(() => [true, undefined]),
    );
    expect(last.content.length + last.foot.length).toBeLessThanOrEqual(4000);
    const read = [...pages.map(({ content }) => content), last.content, last.foot].join('\n').trim();
    expect(read).toBe(toMarkdown([...view.text, ...view.foot]));
  });

  test('that would flood a channel shows its file, which has the foot too', async () => {
    const last = pagesOf({ text: lines('Line', 500), foot: lines('Foot', 1), picture }, say).at(-1);
    expect(await typesIn(last)).toEqual([10, 13, 12, 10]);
    expect(String((await last.attachments.at(-1)(undefined)).data)).toMatch(/Line 0 [^]*Line 499 .*\nFoot 0/);
  });

  test('sends that file ahead when the controls leave no room for it', async () => {
    const controls = Array(6).fill(row(5));
    const pages = pagesOf(
      { text: lines('Line', 500), foot: lines('Foot', 1), picture, controls, files: [textFile('a.txt', '')] },
      say,
    );
    expect(pages.at(-2)).toMatchObject({ attachments: { length: 2 } });
    expect(await typesIn(pages.at(-1))).toEqual([10, 12, 10, 1, 1, 1, 1, 1, 1]);
  });
});

describe('text', () => {
  test('shows people, channels and times as Discord’s own marks, and typed ones as text', () => {
    const people = [mention.person('12'), '<@34> @everyone'];
    const text = [
      heading(say('bot-prompt-waiting', { people })),
      aside(say('bot-my-orders-closes', { deadline: mention.moment(90_500) })),
      line(say(mention.channel('56'))),
    ];
    expect(toMarkdown(text)).toBe(
      '**Waiting for <@12> and \\<@\u200b34> @\u200beveryone**\n-# Closes <t:90:f> (<t:90:R>)\n<#56>',
    );
    expect(toPlainText(text)).toContain('Closes 1970-01-01T00:01:30.500Z');
  });

  test.each([
    ['en', '-# Game 1234567 · 12345/2'],
    ['ru', '-# Игра 1234567 · 12345/2'],
  ])('keeps a post’s marker as released, and finds it only on the last line, in %s', (language, released) => {
    const marker = markerOf({ gameId: 1234567, number: 12345 }, 1, catalogues[language]);
    expect(marker).toBe(released);
    expect(marker.length).toBeLessThan(markerRoom);
    expect(markerIn(withMarker(['Turn 4', '', 'Waiting'], marker))).toBe(marker);
    expect(markerIn(`${marker}\nTurn 4`)).toBeUndefined();
    expect(markerIn(toMarkdown([line(marker)]))).toBeUndefined();
  });
});
