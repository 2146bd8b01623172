import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCommandLine } from '../../assets/sandbox/command-line.js';
import { parseMarkdown } from '../../assets/sandbox/markdown.js';
import { withMentions, withNames } from '../../assets/sandbox/mentions.js';
import { escapeMarkdown } from '../../src/language/passage.js';

function outline(nodes) {
  const written = ({ tag, children = [], ...facts }) =>
    `${[tag, ...Object.values(facts)].join(' ')}{${outline(children)}}`;
  return nodes.map((node) => (typeof node === 'string' ? node : written(node))).join('');
}

describe("the page's markdown", () => {
  it.each([
    ['**a *b* c** __d__ ~~e~~ ||f||', 'strong{a em{b} c} u{d} s{e} spoiler{f}'],
    ['***a*** _b_ snake_case_name 2 * 3 * 4', 'strong{em{a}} em{b} snake_case_name 2 * 3 * 4'],
    ['**a\\*** \\<@1>', 'strong{a*} <@1>'],
    ['# A\n### B\n-# c\nd # e', 'h3{A}h5{B}small{c}d # e'],
    ['a\n```yaml\n# b\n**c**\n```\nd `*e*`', 'a\npre{# b\n**c**}d code{*e*}'],
    ['> a\n> - b\nc\n>>> d\ne', 'blockquote{a\nul{li{b}}}c\nblockquote{d\ne}'],
    ['- a\n- **b**\n3. c\n4. d', 'ul{li{a}li{strong{b}}}ol 3{li{c}li{d}}'],
    [
      '<@1> <#2> </game new:3> <t:4> <t:5:R>',
      'person 1{} place 2{} command game new{} time 4 f{} time 5 R{}',
    ],
    ['[a](https://example.org) [b](javascript:c)', 'a https://example.org{a} [b](javascript:c)'],
    ['See https://example.org/a_b_.', 'See a https://example.org/a_b_{https://example.org/a_b_}.'],
  ])('reads %j', (text, expected) => {
    expect(outline(parseMarkdown(text))).toBe(expected);
  });

  it('shows escaped text exactly as it was', () => {
    const unit = fc.constantFrom(...'*_~`|\\<>[]()#-. \n1aя', '<@1>', '```', '-# ', 'https://a.b');
    const property = fc.property(fc.string({ unit, minLength: 1, maxLength: 20 }), (text) => {
      const nodes = parseMarkdown(escapeMarkdown(text));
      expect(nodes.map((node) => node.replaceAll('\u200b', ''))).toEqual([text]);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('a typed mention', () => {
  const names = ['Ann', 'Ann Lee', 'Вера', 'C++ (2)'];
  const users = names.map((name, id) => ({ id: String(id), name }));

  it.each([
    ['@Ann, @Ann Lee and **@Вера**', '<@0>, <@1> and **<@2>**'],
    ['@C++ (2) <@9>', '<@3> <@9>'],
    ['@Anna @Верам a@Ann \\@Ann @Bob', '@Anna @Верам a@Ann \\@Ann @Bob'],
    ['`@Ann <@0>` ```\n@Ann\n``` @Ann', '`@Ann <@0>` ```\n@Ann\n``` <@0>'],
  ])('%j is sent as %j, and edited as it was typed', (typed, sent) => {
    expect(withMentions(typed, users)).toBe(sent);
    expect(withNames(sent, (id) => names[id])).toBe(typed);
  });

  it('may be in any case', () => {
    expect(withMentions('@ann @ВЕРА', users)).toBe('<@0> <@2>');
  });
});

describe('a typed command', () => {
  const options = [
    { name: 'text', label: 'текст' },
    { name: 'game', label: 'игра' },
  ];
  const commands = [
    { name: 'game new', options: [] },
    { name: 'order', options },
  ];

  it.each([
    ['/order', {}],
    ['/Order text:a b game: 2', { text: 'a b', game: '2' }],
    ['/order CR1: fire; at 12:30', { text: 'CR1: fire; at 12:30' }],
    ['/order текст:огонь', { text: 'огонь' }],
  ])('%j gives its options', (line, texts) => {
    expect(Object.fromEntries(readCommandLine(line, commands).texts)).toEqual(texts);
  });

  it.each(['/', '/game', '/orders'])('%j is no command', (line) => {
    expect(readCommandLine(line, commands)).toBeUndefined();
  });
});
