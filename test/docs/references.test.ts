import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pageAt, pages } from './pages.js';

function anchorsIn(path) {
  return [...pageAt(path).prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function linksIn({ path, prose }) {
  return [...prose.matchAll(/(?:\]\(|\b(?:src|href)="|^\[[^\]]+\]: )([^\s)"]+)/gm)]
    .filter(([, link]) => !/^\w+:/.test(link))
    .map(([, link]) => decodeURI(link).split('#'))
    .map(([file, anchor]) => ({ file: file ? join(dirname(path), file) : path, anchor }));
}

describe.each(pages)('$path', (page) => {
  test('links to files and headings that exist', () => {
    const isSound = ({ file, anchor }) => existsSync(file) && (!anchor || anchorsIn(file).includes(anchor));
    expect(linksIn(page).filter((link) => !isSound(link))).toEqual([]);
  });

  test("names only paths that are the project's", () => {
    const paths = page.snippets
      .flatMap((snippet) => snippet.split(' '))
      .filter((word) => /^(src|test|assets|docs|migrations|\.ci)\/[a-z\d./-]*$/.test(word));
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });
});

test('the code in docs/adding-a-game.md is quoted from the files that it links to', () => {
  const page = pageAt('docs/adding-a-game.md');
  const unindented = (code) => code.replace(/^ +/gm, '');
  const sources = linksIn(page)
    .filter(({ file }) => file.endsWith('.ts'))
    .map(({ file }) => unindented(readFileSync(file, 'utf8')));
  const quotations = page.blocksIn('ts').map(({ code }) => unindented(code));
  expect(quotations).not.toEqual([]);
  expect(quotations.filter((code) => !sources.some((source) => source.includes(code)))).toEqual([]);
});
