import { describe, expect, test } from 'vitest';
import { gap, heading, line, markUp, table, verbatim } from '../../src/language/passage.js';

const post = [
  gap,
  heading('Turn 4'),
  line('holds still', 'Ann'),
  gap,
  gap,
  table([
    ['', 'Ann'],
    ['reserve', '1,214'],
  ]),
];
const ledger = '           Ann\nreserve  1,214';

test.each([
  ['text', `Turn 4\nAnn holds still\n\n${ledger}`],
  ['markdown', `**Turn 4**\n**Ann** holds still\n\n\`\`\`\n${ledger}\n\`\`\``],
  ['bbcode', `[b]Turn 4[/b]\n[b]Ann[/b] holds still\n\n[code]\n${ledger}\n[/code]`],
])('a post in %s', (format, text) => {
  expect(markUp(post, format)).toBe(text);
});

describe('a name stays text', () => {
  test.each([
    ['**Ann**', '\\*\\*Ann\\*\\*'],
    ['_~`|\\', '\\_\\~\\`\\|\\\\'],
    ['[Ann](x)', '\\[Ann\\](x)'],
    ['<b>', '\\<b>'],
    ['&lt; A&B', '\\&lt; A&B'],
    ['# Ann', '\\# Ann'],
    ['> Ann', '\\> Ann'],
    ['- Ann', '\\- Ann'],
    ['+ Ann', '\\+ Ann'],
    ['1. Ann', '1\\. Ann'],
    ['@everyone', '@\u200beveryone'],
    ['https://example.com', 'https:\u200b//example.com'],
  ])('%s in markdown', (name, escaped) => {
    expect(markUp([line(name)], 'markdown')).toBe(escaped);
  });

  test('in BBCode, wherever it stands', () => {
    const name = '[/code][/b][img]';
    const text = markUp([heading(name), line(name, name), table([[name]])], 'bbcode');
    expect(text.match(/\[.*?\]/g)).toEqual(['[b]', '[/b]', '[b]', '[/b]', '[code]', '[/code]']);
  });

  test('in a block of fixed width, which it cannot close', () => {
    for (const text of [markUp([table([['```@here']])], 'markdown'), verbatim('```@here', 'markdown')]) {
      expect(text).toMatch(/^```\n[^`@]+here\n```$/);
    }
  });
});
