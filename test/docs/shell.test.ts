import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withDocument } from '../../src/records/document.js';
import { workspace } from '../cli/turnpost.js';
import { pages } from './pages.js';

const { turnpost, save, folder } = workspace();
cpSync('assets', join(folder, 'assets'), { recursive: true });

const capturesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);

const known = [
  {
    what: 'turnpost commands',
    pattern: /(?:^|npx |env (?:-C \S+ )?)turnpost ([a-z]+)/g,
    names: capturesIn(turnpost(['--help']).stdout, /^ {2}([a-z]+)/gm),
  },
  {
    what: 'npm scripts',
    pattern: /npm run (?:-s )?([a-z][\w:-]*)/g,
    names: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).scripts),
  },
  {
    what: 'benchmarks',
    pattern: /\bbench -- ([a-z][\w-]*)/g,
    names: capturesIn(readdirSync('test/bench').join('\n'), /^(.*)\.bench\.ts$/gm),
  },
];

describe.each(pages)('$path', ({ snippets, blocksIn }) => {
  test.each(known)('names only $what that exist', ({ pattern, names }) => {
    const named = snippets.flatMap((snippet) => capturesIn(snippet, pattern));
    expect(named.filter((name) => !names.includes(name))).toEqual([]);
  });

  const examples = blocksIn('yaml');
  test.each(examples)('has YAML example %$, which loads', ({ code }) => {
    expect(withDocument(Buffer.from(code), (value) => value)).toMatchObject({ ok: true });
  });

  const runs = blocksIn('sh').flatMap(({ code, index }) =>
    capturesIn(
      code.replaceAll('\\\n', ''),
      /^ *(?:npx )?turnpost ((?:adjudicate|verify|replay|track) [^#>|\n]*)/gm,
    ).map((line) => [line.trim(), examples.findLast((example) => example.index < index)]),
  );
  test.each(runs)('runs turnpost %s', (line, example) => {
    const args = line.split(/ +/);
    // A file that is not the project's is the example above the command.
    const file = args.find((arg) => arg.endsWith('.yaml'));
    if (example && file && !existsSync(file)) save(file, example.code);
    const { status, stderr } = turnpost(args);
    expect(status, stderr).toBe(0);
  });
});
