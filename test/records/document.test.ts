import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadCatalogues } from '../../src/language/catalogue.js';
import { fileLimits, readDocument } from '../../src/records/document.js';

const { en, ru } = loadCatalogues();

const text = `# Гонка
players: [Аня, Пётр]
turns:
  - orders:
      Аня: |
        рывок
        отдых
    dice: [3, 5]
`;
const value = { players: ['Аня', 'Пётр'], turns: [{ orders: { Аня: 'рывок\nотдых\n' }, dice: [3, 5] }] };

function read(file) {
  const outcome = readDocument(Buffer.from(file));
  if (!outcome.ok) throw new Error(en(outcome.reason));
  return outcome.value;
}

function complaint(file) {
  const outcome = readDocument(Buffer.from(file));
  if (outcome.ok) throw new Error('The file was accepted');
  expect(ru(outcome.reason)).toMatch(/[а-я]/);
  return en(outcome.reason);
}

const windows1251 = (words) =>
  [...words].map((letter) => (letter === 'ё' ? 0xb8 : letter.charCodeAt(0) - (letter >= 'А' ? 0x350 : 0)));

describe('files as people save them', () => {
  test.each([
    ['UTF-8', text],
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['UTF-16 LE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 LE', Buffer.from(text, 'utf16le')],
    ['UTF-16 BE', Buffer.from(text, 'utf16le').swap16()],
    ['Windows-1251', windows1251(text)],
    ['tabs for indents', text.replaceAll('  ', '\t')],
    ['no-break spaces for indents', text.replaceAll('  ', '\u00a0 ')],
    ['no-break spaces after keys and dashes', text.replace(/([:-]) /g, '$1\u00a0')],
    ['a code fence', text.replace(/.*/, '```yaml') + '```\n'],
  ])('%s', (_, file) => {
    const document = read(file);
    expect(document.value).toEqual(value);
    expect(document.lineOf(['turns', 0, 'dice', 1])).toBe(8);
  });

  test('a western code page is not taken for Russian', () => {
    expect(read(Buffer.from('players: [José, Zoë]', 'latin1')).value).toEqual({ players: ['José', 'Zoë'] });
  });

  test('one damaged letter leaves the rest of a UTF-8 file readable', () => {
    expect(read([...Buffer.from(`${text}# `), 0xd0]).value).toEqual(value);
  });
});

describe('finding things', () => {
  test('a path leads to its line, in any case, or to the nearest line that there is', () => {
    const document = read(text);
    expect(document.lineOf(['Players'])).toBe(2);
    expect(document.lineOf(['turns', 0, 'orders', 'аня', 1])).toBe(7);
    expect(document.lineOf(['turns', 0, 'orders', 'Пётр'])).toBe(4);
    expect(document.lineOf(['seed'])).toBeUndefined();
  });

  test('values keep their spelling, also behind an alias', () => {
    const document = read('a: &names [007, 1e3, true, null]\nb: *names');
    expect(document.asTyped()).toMatchObject({ b: ['007', '1e3', 'true', 'null'] });
    expect(document.value).toMatchObject({ b: [7, 1000, true, null] });
  });

  test('every key is text', () => {
    expect(Object.keys(read('007: a\n__proto__: b\nnull: c').value)).toEqual(['007', '__proto__', 'null']);
  });
});

describe('refusals', () => {
  const doublings = Array.from({ length: 25 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
  const manyKeys = Array.from({ length: 50_000 }, (_, n) => `k${n}: 1\n`).join('');

  test.each([
    ['nothing', '', /empty/],
    ['only comments', '# soon\n', /empty/],
    ['a picture', [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0x0d], /not a plain text/],
    ['a repeated key', 'a:\n  Ann: 1\n  Ann: 2', /^Line 3: “Ann” is given twice/],
    ['a repeated key in JSON', '{"a": 1,\n"a": 2}', /^Line 2: “a” is given twice/],
    ['tabs that could mean two things', 'a:\n  b:\n\tc: 1', /^Line 3: .* tab/],
    ['a tab after a text of several lines', 'a:\n  b:\n    c: |\n      d\n\te: 1', /^Line 5: .* tab/],
    ['a mention', 'a: 1\nb: @everyone', /^Line 2: .* quotes/],
    ['text that YAML takes for a tag', 'a: 1\nb: !pass', /^Line 2: .* quotes/],
    ['text that YAML takes for an alias', 'a: 1\nb: *pass*', /^Line 2: .* quotes/],
    ['a colon in a text', 'a: 1\nb: CR1: fire', /^Line 2: .* colon/],
    ['a line with no key', 'a: 1\nCR1 E5\nb: 2', /^Line 2: .*“key: value”/],
    ['two documents', 'a: 1\n---\nb: 2', /^Line 2: A second document/],
    ['too many bytes', '#'.repeat(fileLimits.bytes + 1), /larger than 2 MB/],
    ['too many words', '#\n'.repeat(fileLimits.signs + 1), /more than 300,000 words/],
    ['deep brackets', '['.repeat(1_000_000), /^Line 1: .* deeper than 32/],
    ['deep dashes', '- '.repeat(500_000), /^Line 1: .* deeper than 32/],
    ['deep lists with items', '[a, '.repeat(10_000), /deeper than 32/],
    ['deep mappings', `${'? '.repeat(10_000)}\na: 1`, /deeper than 32/],
    ['one level too many', `a: 1\nb: ${'['.repeat(32)}1${']'.repeat(32)}`, /^Line 2: .* deeper than 32/],
    ['a key repeated after very many', `${manyKeys}k0: 1`, /^Line 50001: “k0” is given twice/],
    ['a value that holds itself', 'a: &a [*a]', /deeper than 32/],
    ['too many aliases', `a: &a 1\nb: [${'*a, '.repeat(fileLimits.aliases + 1)}]`, /more than 1,000 aliases/],
    ['aliases that multiply', ['a0: &a0 1', ...doublings].join('\n'), /more than 200,000 values/],
    ['empty lists that multiply', ['a0: &a0 []', ...doublings].join('\n'), /more than 200,000 values/],
  ])('%s', (_, file, cause) => {
    expect(complaint(file)).toMatch(cause);
  });

  test('aliases up to the limit are read', () => {
    const { value } = read(`a: &a 1\nb: [${'*a, '.repeat(fileLimits.aliases)}]`);
    expect(value).toEqual({ a: 1, b: Array(fileLimits.aliases).fill(1) });
  });

  test('nesting up to the limit is read', () => {
    const nested = `${'['.repeat(fileLimits.nesting)}1${']'.repeat(fileLimits.nesting)}`;
    expect(read(nested).value).toEqual(JSON.parse(nested));
  });

  test('any bytes give a document or a reason', () => {
    const signs = fc.constantFrom(...'[]{}:,-?&*!|>#%\'"\\\n\t a1', ': ', '- ', '---\n', '!!set', '!!omap');
    const files = fc.oneof(fc.uint8Array(), fc.string({ unit: signs, maxLength: 30, size: 'max' }));
    fc.assert(
      fc.property(files, (file) => {
        const outcome = readDocument(Buffer.from(file));
        expect(outcome.ok ? outcome.value.value : en(outcome.reason)).toBeDefined();
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
