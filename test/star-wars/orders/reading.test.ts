import { describe, expect, test } from 'vitest';
import { maxClauses, maxMessageLength } from '../../../src/language/message.js';
import { orderOf, read, setUp, withShips } from './helpers.js';

describe('a refusal', () => {
  test('names the line, its text and the figures, and the other lines are kept', () => {
    const { written, problems, reasons } = read('FT1 D4\n\nCR1 F5; CR2 C6\nST1 fire H8x11');
    expect(written).toBe('FT1 D4; CR2 C6');
    expect(problems).toMatchObject([
      { line: 3, text: 'CR1 F5' },
      { line: 4, text: 'ST1 fire H8x11' },
    ]);
    expect(reasons).toEqual([
      'CR1 cannot reach F5: it is 3 cells from C3, and a cruiser goes 2.',
      'ST1 cannot fire 11 missiles in a turn: its salvo is 10.',
    ]);
  });

  test('uses no part of a line that has a fault', () => {
    expect(read('CR1 D4 fier F6').order).toBeUndefined();
  });

  test('keeps neither of two end cells', () => {
    const { written, problems } = read('CR1 D4\nFT1 D6\nCR1 D3');
    expect(written).toBe('FT1 D6');
    expect(problems.map(({ line }) => line)).toEqual([1, 3]);
  });

  test('for want of money falls on the dear line, not on the moves after it', () => {
    const { written, problems, reasons } = read('build 7 cruisers\nCR1 D4\nFT1 D6');
    expect(written).toBe('CR1 D4; FT1 D6');
    expect(problems).toMatchObject([{ line: 1 }]);
    expect(reasons[0]).toContain('1,404, which is 4 over your budget of 1,400');
  });

  test('does not let a late "pass" undo the lines before it', () => {
    expect(read('CR1 D4\npass')).toMatchObject({ written: 'CR1 D4', problems: [{ line: 2 }] });
  });
});

describe('ready', () => {
  test.each([
    'CR1 E5 ready',
    'CR1 E5\nI’m READY!',
    'к1 е5; готово',
    'к1 е5, всё, я готова.',
    'CR1 E5, all done',
  ])('is set by %j', (text) => {
    expect(read(text)).toMatchObject({ written: 'CR1 E5', reasons: [], ready: true });
  });

  test.each(['CR1 E5', 'CR1 E5, not ready', 'к1 е5; я не готов'])('is not set by %j', (text) => {
    expect(read(text)).toMatchObject({ written: 'CR1 E5', reasons: [], ready: false });
  });

  test.each(['CR1 F5', 'hello', 'CR1 D4; CR1 D3', 'build 15 fighters'])(
    'is not set along with the problem in %j',
    (text) => {
      expect(read(`FT1 D6\n${text}\nready`)).toMatchObject({ written: 'FT1 D6', ready: false });
    },
  );

  test('alone changes no order', () => {
    expect(read('готово')).toMatchObject({ written: undefined, reasons: [], ready: true });
  });

  test('leaves the «всё» of «чиню всё» to the order', () => {
    expect(read('чиню всё, готово')).toMatchObject({ written: 'repair ST1 2; repair CR1 3', ready: true });
  });
});

describe('a later message', () => {
  const saved = orderOf('CR1 E5 fire F6; repair CR1 2; build fighter on H5');
  const after = (text) => read(text, undefined, saved);

  test.each([
    ['CR1 D4', 'CR1 D4 fire F6; repair CR1 2; build fighter at ST1 on H5'],
    ['CR1 fire G7', 'CR1 E5 fire G7; repair CR1 2; build fighter at ST1 on H5'],
    ['CR1 no fire', 'CR1 E5; repair CR1 2; build fighter at ST1 on H5'],
    ['repair CR1 1', 'CR1 E5 fire F6; repair CR1 1; build fighter at ST1 on H5'],
    ['build cruiser', 'CR1 E5 fire F6; repair CR1 2; build cruiser at ST1'],
    ['the others hold', 'CR1 E5 fire F6; repair CR1 2; build fighter at ST1 on H5'],
    ['отмена К1', 'build fighter at ST1 on H5'],
    ['pass', 'pass'],
  ])('%j replaces only what it names', (text, written) => {
    expect(after(text)).toMatchObject({ written, reasons: [] });
  });

  test.each([
    ['build another fighter', 'on H5; build fighter at ST1'],
    ['add a cruiser at G5', 'on H5; build cruiser at ST1 on G5'],
    ['and build a cruiser', 'on H5; build cruiser at ST1'],
    ['добавь ещё 2 истребителя', 'on H5; build fighter at ST1; build fighter at ST1'],
    ['к1 ещё одну ракету по г7', 'CR1 E5 fire F6 G7;'],
    ['CR1 also fires at G7', 'CR1 E5 fire F6 G7;'],
    ['CR1 fire G7 too', 'CR1 E5 fire F6 G7;'],
    ['CR1 add 2 missiles at G7', 'CR1 E5 fire F6 G7x2;'],
    ['another cruiser', 'on H5; build cruiser at ST1'],
    ['докупаю крейсер', 'on H5; build cruiser at ST1'],
    ['CR1 add G7', 'CR1 E5 fire F6 G7;'],
    ['CR1 fire 2 more at G7', 'CR1 E5 fire F6 G7x2;'],
    ['чиню к1 ещё на 1', 'repair CR1 3;'],
    ['repair CR1 1 more', 'repair CR1 3;'],
  ])('%j adds', (text, written) => {
    expect(after(text)).toMatchObject({ written: expect.stringContaining(written), reasons: [] });
  });

  test.each([
    ['add another cruiser at h3', 'station; cruiser H3'],
    ['one more cruiser\nfighter', 'station; cruiser; fighter'],
    ['+1 fighter', 'station; fighter'],
    ['и ещё крейсер', 'station; cruiser'],
    ['и два крейсера', 'station; 2 cruisers'],
    ['а1 крейсер', 'cruiser A1'],
    ['1 cruiser and another fighter', 'cruiser; fighter'],
  ])('at set-up, %j after a station gives %j', (text, fleet) => {
    expect(orderOf(text, setUp(), orderOf('station', setUp()))).toEqual(orderOf(fleet, setUp()));
  });

  test.each([
    ['CR1 A1', 'does not fit the salvo saved for CR1'],
    ['ST1 H3', 'does not fit a saved build'],
    ['CR1 also fire G7x3', 'its salvo is 3'],
  ])('%j is refused, so that nothing saved is lost', (text, reason) => {
    expect(after(text)).toMatchObject({ written: undefined, reasons: [expect.stringContaining(reason)] });
  });
});

describe('a word with two meanings is asked about', () => {
  test.each([
    ['F1 F2', { FT1: { at: 'E2' }, CR1: { at: 'F1' } }, '“F1” could be CR1 or FT1'],
    ['К1 J2', { CR1: { at: 'J3' }, FT1: { at: 'K1' } }, '“К1” could be CR1 or FT1'],
    ['с1 д2', { ST1: { at: 'D3' }, CR1: { at: 'E3' } }, '“с1” could be ST1 or CR1'],
    ['к1 огонь J3, К2 L3', { CR1: { at: 'J1' }, CR2: { at: 'M3' } }, 'could be a target or your CR2'],
    ['крейсер К1 огонь J3', { CR1: { at: 'J1' } }, "could be a cell or the ship's id"],
    ['build fighter', { ST1: { at: 'B2' }, ST2: { at: 'E2' } }, 'Which station, ST1 or ST2?'],
  ])('%j', (text, ships, question) => {
    expect(read(text, withShips(ships))).toMatchObject({
      written: undefined,
      reasons: [expect.stringContaining(question)],
    });
  });

  test('but not where both are the same ship', () => {
    expect(read('F1 F2', withShips({ FT1: { at: 'F1' } })).written).toBe('FT1 F2');
  });
});

describe('limits', () => {
  test.each([
    ['x'.repeat(maxMessageLength + 1), 'has 50,001 characters, and the limit is 50,000'],
    ['CR1 E5\n'.repeat(maxClauses + 1), 'has 1,001 lines, and the limit is 1,000'],
    ['all hold\n'.repeat(400), 'at most 2,000 times'],
    ['ST1 fire P16\n'.repeat(30), 'Too many lines break a rule'],
  ])('a message past one is refused whole (%#)', (text, reason) => {
    const { order, reasons } = read(text);
    expect(order).toBeUndefined();
    expect(reasons).toContainEqual(expect.stringContaining(reason));
  });

  test('a fleet may have 200 ships, and no more', () => {
    const rich = setUp({ budget: 100_000 });
    expect(orderOf('200 fighters', rich).builds).toHaveLength(200);
    expect(read('200 fighters\n1 cruiser', rich).reasons).toEqual([
      expect.stringContaining('at most 200 ships'),
    ]);
  });
});

test('text in the form that the bot writes is still checked, and read by the grammar if it differs', () => {
  expect(read('CR1 P16').order).toBeUndefined();
  expect(read('CR1 E5\nCR1 D4').order).toBeUndefined();
  expect(read('CR1 C3').written).toBe('pass');
  expect(read('CR1 fire D4\nCR1 fire D4').written).toBe('CR1 fire D4x2');
  expect(read('build fighter').written).toBe('build fighter at ST1');
});
