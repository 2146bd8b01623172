import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pageAt } from './pages.js';

const files = ['src', 'test', 'docs']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  )
  .filter((path) => /\.(ts|md|yaml)$/.test(path))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

describe.each([
  { page: 'en/star-wars', letter: 'W' },
  { page: 'ru/star-wars', letter: 'W' },
  { page: 'en/race', letter: 'R' },
  { page: 'ru/race', letter: 'R' },
])('docs/$page.md', ({ page, letter }) => {
  // A rule is defined by its number in bold, at the start of a paragraph or of a list's item.
  const definitions = pageAt(`docs/${page}.md`).prose.matchAll(/^(?:- |\d\. )?\*\*([A-Z]\d+)\./gm);
  const defined = [...definitions].map(([, rule]) => rule);

  test('defines each rule once, in order', () => {
    expect(defined).toEqual(defined.map((_, index) => `${letter}${index + 1}`));
  });

  test('defines every rule that the project cites', () => {
    const citations = files.flatMap(({ path, text }) =>
      [...text.matchAll(new RegExp(`\\b${letter}[1-9]\\d?\\b`, 'g'))].map(([rule]) => ({ path, rule })),
    );
    expect(citations).not.toEqual([]);
    expect(citations.filter(({ rule }) => !defined.includes(rule))).toEqual([]);
  });
});
