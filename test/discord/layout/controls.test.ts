import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { action, argumentsOf, noGame, readAction, writeAction } from '../../../src/discord/layout/action.js';
import { button, buttonRows, form, menuRows, shorten } from '../../../src/discord/layout/controls.js';

const seeded = { seed: 11, numRuns: 300 };
const upTo = (max: number) => fc.nat({ max });
const stamps = fc.record({ game: upTo(999_999_999), turn: upTo(99_999), attempt: upTo(999) });

describe('a custom id', () => {
  test('reads back, whatever its arguments hold', () => {
    const unit = fc.constantFrom('a', 'я', ':', '|', '%', '1', '%3A', '|2', '🚀');
    fc.assert(
      fc.property(stamps, fc.array(fc.string({ unit })), upTo(4), (stamp, args, copy) => {
        const written = { verb: 'choose', stamp, args } as const;
        expect(readAction(writeAction(written, copy))).toEqual(written);
      }),
      seeded,
    );
  });

  test('is within 100 characters for the longest topic and key that a game may use', () => {
    const name = fc.stringMatching(/^[\w-]{10}:[\w-]{9}$/);
    fc.assert(
      fc.property(stamps, upTo(99), name, name, (stamp, seat, topic, key) => {
        const id = writeAction({ verb: 'choose', stamp, args: ['pictured', `${seat}`, topic, key] }, 4);
        expect(id.length).toBeLessThanOrEqual(100);
      }),
      seeded,
    );
  });

  test('holds its arguments in the declared order, however its writer lists them', () => {
    const written = action('vote', noGame, { answer: 'no', raisedAt: 7, on: 'undo' });
    expect(writeAction(written)).toBe('1:vote:0:0:0:undo:7:no');
  });

  test.each([
    ['1:choose:1:1:0:abc:2:', ['pass'], { pictured: 'abc', seat: 2, topic: '', key: 'pass' }],
    ['1:choose:1:1:0:abc:2::pass', [], { pictured: 'abc', seat: 2, topic: '', key: 'pass' }],
    ['1:term:1:0:0:weather|1', ['rain', 'sun'], { name: 'weather', values: ['rain', 'sun'] }],
    ['1:desk:1:1:0', [], {}],
    ['1:desk:1:1:0', ['3'], { seat: 3 }],
    ['1:history:1:1:0:last', [], undefined],
    ['1:autopilot:1:1:0', [], undefined],
  ])('%s with %j gives its handler %j', (id, added, args) => {
    expect(argumentsOf(readAction(id), added)).toEqual(args);
  });

  test.each([
    '',
    '1:constructor:1:1:0',
    'ready',
    '2:ready:1:1:0',
    '1:dance:1:1:0',
    '1:ready:1:1',
    '1:ready:1:x:0',
    '1:ready:1.5:1:0',
  ])('such as %j is not ours', (id) => expect(readAction(id)).toBeUndefined());
});

describe('controls', () => {
  const does = action('language', noGame);
  const long = 'word '.repeat(40);

  test('are laid out five buttons to a row, and 25 items to a menu that names its span', () => {
    const rows = buttonRows(Array.from({ length: 7 }, () => button(long, does)));
    expect(rows.map(({ components }) => components.length)).toEqual([5, 2]);
    expect(rows[0].components[0].label).toHaveLength(80);

    const items = Array.from({ length: 30 }, (_, index) => ({ value: `${index}`, label: `Ship ${index}` }));
    const menus = menuRows('Pick', does, items).map(({ components }) => components[0]);
    expect(menus.map(({ placeholder }) => placeholder)).toEqual(['Ship 0 … Ship 24', 'Ship 25 … Ship 29']);
    expect(menus.flatMap(({ options }) => options)).toEqual(items);
    expect(menus[0].custom_id).not.toBe(menus[1].custom_id);
  });

  test('shorten a form’s labels, but never its text', () => {
    const { title, components } = form(long, does, [
      { label: long, value: long, example: long, longest: 4000 },
    ]);
    const [{ label, component }] = components;
    expect([title.length, label.length, component.placeholder.length]).toEqual([45, 45, 100]);
    expect(component.value).toBe(long);
  });

  test('shorten a label without cutting a character in half', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 2, max: 20 }), (text, length) => {
        const short = shorten(text, length);
        expect(short.length).toBeLessThanOrEqual(length);
        expect(short.isWellFormed()).toBe(true);
        expect(short === text || text.startsWith(short.replace(/…$/, ''))).toBe(true);
      }),
      seeded,
    );
  });
});
