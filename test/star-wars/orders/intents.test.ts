import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { doubt } from '../../../src/games/star-wars/orders/echo.js';
import { readOrder, readWhole } from '../../../src/games/star-wars/orders/read.js';
import { writeFireAt } from '../../../src/games/star-wars/orders/write.js';
import { distance } from '../../../src/games/star-wars/rules/cells.js';
import { checkOrder } from '../../../src/games/star-wars/rules/checking.js';
import { endCellOf, fleetOf, ordersFor, pass } from '../../../src/games/star-wars/rules/model.js';
import { enemiesOf } from '../../../src/games/star-wars/rules/reach.js';
import { positionOf } from '../helpers.js';
import { randomGame } from '../random-game.js';
import { battle, orderOf, read, sending, setUp } from './helpers.js';

const fleet = (ships: Record<string, string>, budget = 1000) => ({
  budget,
  ships: Object.fromEntries(Object.entries(ships).map(([id, at]) => [id, { at }])),
});
const duel = (ours, theirs, budget = 1000) =>
  positionOf({ Ann: fleet(ours, budget), Bob: fleet(theirs) }, { turn: 3 });

/** One ship's orders, under many secrets. */
const draws = (text: string, ship: string, position = battle) =>
  range(25).map((index) => {
    const { order, reasons } = read(text, position, undefined, sending(`secret ${index}`));
    expect(reasons).toEqual([]);
    return ordersFor(ship, order);
  });
const endsOf = (...args: Parameters<typeof draws>) => [...new Set(draws(...args).map(({ to }) => to))].sort();
const targetsOf = (...args: Parameters<typeof draws>) =>
  [...new Set(draws(...args).flatMap(({ targets }) => targets))].sort();

describe('the wording', () => {
  const spellings = {
    'CR2 fire at CR3': [
      'К2 стреляет в К3 противника',
      'кр2 по кр3',
      'к2 бьёт по вражескому к3',
      'CR2 attack CR3',
      "cruiser 2 shoots at Bob's third cruiser",
      'CR2 fire at blue CR3',
      'к2 огонь по синему крейсеру 3',
      'CR2 fire at the enemy on E6',
      'CR2 fire at the nearest',
      'fire at CR3 with CR2',
      'стреляю крейсером 2 по кр3',
      'к2 огонь по врагу',
      'CR2 fire at will',
      'к2 огонь по крейсеру К3 противника',
      'к2 по кр3 веером',
      'CR2 fire at CR3, spread',
      'CR2 fire at Bobs CR3',
      'CR2 fire at CR3 again',
      'CR2 fires again at CR3',
      'к2 снова огонь по кр3',
    ],
    'ST1 fire at CR2 focus': [
      'ST1 focus on CR2',
      'ST1 focus fire CR2',
      'ST1 fire at CR2, focus',
      'кс по кр2 в одну клетку',
      'кс сосредоточить огонь на кр2',
    ],
    'ST1 fire at CR2 x3': ['ST1 fire 3 missiles at CR2', 'кс 3 ракеты по кр2', 'ST1 fire at CR2, 3 missiles'],
    'ST1 focus on CR2 x2': ['ST1 fire at CR2 focus x2', 'ST1 focus CR2 twice'],
    'CR1 E5 fire F6': ['CR1 E5 again, fire F6 again', 'к1 опять на е5, огонь ф6'],
    'FT2 chase CR2': ['FT2 charge CR2', 'FT2 approach CR2'],
    'CR1, CR2 dodge': ['all except ST1 and fighters dodge', 'все, кроме станции и истребителей, уклоняются'],
    'ST1 fire around I9': ['ST1 fire near I9', 'кс огонь вокруг и9', 'станция бьёт по району I9'],
    'ST1 fire H8x10': ['ST1 focus H8'],
    'CR1 dodge': ['CR1 evades', 'CR1 evasive action', 'к1 уклоняется', 'к1 маневрирует'],
    'FT2 follow CR1': ['FT2 escorts my CR1', 'и2 за к1', 'ис2 следует за кр1'],
    'FT3 chase CR1': [
      'FT3 follow enemy CR1',
      'FT3 move towards CR1',
      'и3 за к1 противника',
      'и3 преследует кр1',
    ],
    'all forward': [
      'everyone forward!',
      'all ships advance',
      'fleet, charge',
      'все вперёд',
      'всем идти к врагу',
      'forward, everyone',
      'вперёд все',
    ],
    'all forward 1': ['all 1 forward', 'все вперёд на 1 клетку'],
    suggest: ['Suggest a turn, please', 'совет', 'предложи ход', 'подскажи'],
  };
  test.each(Object.entries(spellings).flatMap(([means, texts]) => texts.map((text) => [text, means])))(
    '%j means %s',
    (text, means) => expect(orderOf(text)).toEqual(orderOf(means)),
  );

  test.each([
    ['CR1 fire at CR7', 'No enemy ship fits “CR7”. You can name CR1, CR2 and CR3.'],
    ['CR1 fire at my CR2', 'your own ship'],
    ['ST1 fire at enemy H8', 'No enemy ship fits'],
    ['CR1 fire at him', 'Name the enemy ship'],
    ['CR1 fire CR2 up', 'Name the cells'],
    ['CR1 fire at CR3 E5', 'another target or a move'],
    ['CR1 fire at CR3 to D4', 'put “move” before it'],
    ['ST1 fire at CR1 and CR2, FT1 dodge', 'which of these ships are targets'],
    ['ST1 fire at CR1 x11', 'that many missiles'],
    ['FT3 fire at CR2', 'FT3 cannot fire there'],
    ['CR1, FT3 fire at CR2', 'FT3 cannot fire there'],
    ['all fire around P16', 'cannot fire there'],
    ['к2 стреляет в к3', 'is read as the cell K3'],
    ['CR1 dodge, forward', 'two moves'],
    ['all forward left', 'two moves'],
    ['CR1 follow CR1', 'cannot follow itself'],
    ['CR1 follow fighters', 'Name one ship'],
    ['dodge', 'Begin with the ships'],
    ['CR1 dogde', 'perhaps “dodge”'],
    ['CR1 dodge if he fires', 'not understood'],
    ["CR1 don't dodge", 'not understood'],
    ['CR1 fire at CR3, CR2 too', 'which of these ships are targets'],
    ['кр1 по кр3, кр2 тоже', 'which of these ships are targets'],
    ['CR1 fire at CR3, CR2 the same', 'The same as what?'],
    ['кр1 по кр3, остальные так же', 'The same as what?'],
    ['CR1 cancel dodge', 'To take an order back'],
    ['CR1 stop firing at CR3', 'To take an order back'],
    ['CR1 fire at CR3 focus E6', 'either on the ship'],
    ['CR1 fire E5, suggest', 'on a line of its own'],
    [`ST1 fire at ${'CR1 '.repeat(21)}`, 'up to 20 enemy ships'],
    ['cancel all except CR1', 'not understood'],
    ['everyone forward except ST1', 'not understood'],
    ['same as Bob', 'not understood'],
    ['same as last turn', 'no earlier turn'],
  ])('%j is refused: %s', (text, reason) => {
    expect(read(text)).toMatchObject({ written: undefined, reasons: [expect.stringContaining(reason)] });
  });

  test('«К3» alone is still a cell, with a word on how to name the ship', () => {
    expect(read('кс по к3')).toMatchObject({
      written: 'ST1 fire K3',
      notes: [expect.stringContaining('fire at CR3')],
    });
  });

  test('«К3» that may be a ship holds back Ready', () => {
    expect(read('кс по к3, готово')).toMatchObject({ written: 'ST1 fire K3', ready: false, reasons: [] });
    expect(read('кс по к5, готово')).toMatchObject({ written: 'ST1 fire K5', ready: true });
  });

  test.each([
    ['FT1 follow CR2; FT2 follow CR2', [expect.stringContaining('CR2 here is your own')]],
    ['FT2 towards CR2', [expect.stringContaining("CR2 here is the enemy's")]],
    ['FT2 follow my CR2', []],
    ['FT2 chase CR2', []],
  ])('%j is told whose CR2 it is only where it has not said', (text, notes) => {
    expect(read(text)).toMatchObject({ reasons: [], notes });
  });

  test('a player whose name is one of the words may still sign a line', () => {
    const position = positionOf({ Red: fleet({ CR1: 'C3' }), Bob: fleet({ CR1: 'L12' }) });
    expect(readOrder('Red: CR1 D4', undefined, position, 'Red').problems).toEqual([]);
  });

  test('an id that two enemies have is asked about, but not in the text that menus send', () => {
    const position = positionOf({
      Ann: fleet({ ST1: 'H8' }),
      Bob: fleet({ CR1: 'C8' }),
      Маша: fleet({ CR1: 'M8' }),
    });
    expect(read('ST1 fire at CR1', position).reasons).toEqual(['Which enemy ship: CR1 on C8 or CR1 on M8?']);
    const text = writeFireAt('ST1', fleetOf(position, 'Маша').ships[0]);
    expect(targetsOf(text, 'ST1', position).every((cell) => distance(cell, 'M8') <= 2)).toBe(true);
    expect(orderOf('кс по кр1 Маши', position)).toEqual(orderOf(text, position));
  });
});

describe('fire', () => {
  test('may fall on every cell where the enemy can end, and on no cell twice', () => {
    const position = duel({ ST1: 'H8' }, { CR1: 'H10' });
    const cells = targetsOf('ST1 fire at CR1', 'ST1', position);
    expect(cells).toHaveLength(24);
    expect(cells.every((cell) => cell !== 'H8' && distance(cell, 'H10') <= 2)).toBe(true);
    for (const { targets } of draws('ST1 fire at CR1', 'ST1', position))
      expect(new Set(targets).size).toBe(10);
  });

  test('allows for an enemy that has no money to move', () => {
    const position = positionOf({ Ann: fleet({ CR1: 'C3' }), Bob: fleet({ CR1: 'D5' }, 2) });
    expect(read('CR1 fire at CR1', position).written).toBe('CR1 fire D5x3');
  });

  test('of a group is on one cell with focus, which cannot be foreseen', () => {
    const position = duel({ CR1: 'G7', CR2: 'I7' }, { CR1: 'H10' });
    const cellsBy = (ship) =>
      draws('all focus CR1', ship, position).map(({ targets }) => [...new Set(targets)].join());
    expect(cellsBy('CR1')).toEqual(cellsBy('CR2'));
    expect(new Set(cellsBy('CR1')).size).toBeGreaterThan(2);
  });

  test('is from where the ship ends, and off cells that later lines move to', () => {
    const position = duel({ CR1: 'C3', FT1: 'A7' }, { ST1: 'F8' });
    expect(targetsOf('CR1 fire at ST1; FT1 E7; CR1 E5', 'CR1', position)).toEqual(['F7', 'G7']);
  });

  test('keeps off a ship whose move is refused', () => {
    const position = duel({ ST1: 'H4', FT1: 'H7' }, { ST1: 'H7' });
    const { order, problems } = read('ST1 fire at ST1; FT1 H9 fire A1', position);
    expect(problems).toMatchObject([{ text: 'FT1 H9 fire A1' }]);
    expect(new Set(ordersFor('ST1', order).targets).size).toBe(8);
    expect(doubt(position, 'Ann', order)).toBeUndefined();
  });

  test('stays as it was when a later message moves a ship under it, which is doubted', () => {
    const position = duel({ ST1: 'H4', FT1: 'D7' }, { ST1: 'H7' });
    const saved = orderOf('ST1 fire at ST1', position);
    const order = orderOf('FT1 H7', position, saved);
    expect(ordersFor('ST1', order)).toEqual(ordersFor('ST1', saved));
    expect(doubt(position, 'Ann', order)).toBeDefined();
  });

  test('in a form, keeps off a ship whose saved move outlasts a mistyped line', () => {
    const position = duel({ ST1: 'H4', FT1: 'D7' }, { ST1: 'H7' });
    const saved = orderOf('FT1 H7', position);
    const { order, problems } = readWhole('FT1 mvoe H7\nST1 fire at ST1', saved, position, 'Ann', sending());
    expect(problems).toMatchObject([{ line: 1 }]);
    expect(ordersFor('FT1', order).to).toBe('H7');
    expect(ordersFor('ST1', order).targets).toHaveLength(10);
    expect(doubt(position, 'Ann', order)).toBeUndefined();
  });

  test('is as much as the purse covers, unless a number was given', () => {
    const position = duel({ ST1: 'H4' }, { CR1: 'H7' }, 7);
    const { order, notes } = read('ST1 fire at CR1', position);
    expect(ordersFor('ST1', order).targets).toHaveLength(3);
    expect(notes).toEqual([expect.stringContaining('the purse')]);
    expect(read('ST1 fire at CR1 x4', position).order).toBeUndefined();
  });

  test('is not lost with a line that is too dear', () => {
    expect(read('build 8 cruisers; CR2 fire at CR3')).toMatchObject({
      written: read('CR2 fire at CR3').written,
      problems: [{ text: 'build 8 cruisers' }],
    });
  });

  test('shares a salvo between enemies, after the cells that were named', () => {
    const { targets } = ordersFor(
      'ST1',
      orderOf('ST1 fire H5x2, fire at ST1 and ST2', duel({ ST1: 'H8' }, { ST1: 'E8', ST2: 'K8' })),
    );
    expect(['H5', 'E8', 'K8'].map((at) => targets.filter((cell) => distance(cell, at) <= 1).length)).toEqual([
      2, 4, 4,
    ]);
  });
});

describe('a move', () => {
  const position = duel({ CR1: 'H3', FT1: 'C3' }, { CR1: 'H14' });

  test('forward takes one of three cells towards the enemy', () => {
    expect(endsOf('all forward', 'CR1', position)).toEqual(['G5', 'H5', 'I5']);
    expect(endsOf('CR1 forward 1', 'CR1', position)).toEqual(['G4', 'H4', 'I4']);
  });

  test('follows its leader to where that ends', () => {
    for (const text of ['FT1 follow CR1; CR1 F5', 'CR1 F5; the others follow CR1'])
      expect(endsOf(text, 'FT1', position).map((cell) => distance(cell, 'F5'))).toEqual([1, 1, 1]);
    expect(read('CR1 follow FT1; FT1 follow CR1', position).reasons).toEqual([]);
  });

  test('cannot be foreseen when the ship is beside its goal already', () => {
    expect(endsOf('CR1 chase CR1', 'CR1', duel({ CR1: 'H7' }, { CR1: 'H8' }))).toHaveLength(3);
  });

  test('dodges out of reach, unless the ship has something to fire at', () => {
    const near = duel({ CR1: 'H6' }, { CR1: 'H9' });
    expect(endsOf('CR1 dodge', 'CR1', near)).toEqual(['F4', 'G4', 'H4', 'I4', 'J4']);
    expect(endsOf('CR1 dodge; CR1 fire H10', 'CR1', near)).toEqual(['F8', 'G8', 'H8', 'I8', 'J8']);
  });

  test('keeps a station beside what it builds, and within the purse', () => {
    expect(endsOf('ST1 dodge; build fighter on I5', 'ST1', duel({ ST1: 'H4' }, { CR1: 'P16' }))).toEqual([
      'H5',
      'I4',
    ]);
    expect(endsOf('CR1 forward', 'CR1', duel({ CR1: 'H3' }, { CR1: 'H14' }, 5))).toEqual(['G4', 'H4', 'I4']);
  });
});

describe('a group', () => {
  test.each([
    ['all fire at CR2', 'FT2 and FT3 cannot fire there: it is out of reach.', 'FT3 fire B3'],
    ['all fire H8', 'CR1, CR2, FT1, FT2 and FT3 cannot fire there: it is out of reach.', 'ST1 fire H8'],
    ['all up 2', 'ST1 cannot fly that far.', 'CR1 C5'],
  ])('in %j leaves out the ships that cannot comply, with their saved orders', (text, note, line) => {
    const { written, reasons, notes } = read(text, battle, orderOf('FT3 fire B3'));
    expect({ reasons, notes }).toEqual({ reasons: [], notes: [note] });
    expect(written).toContain(line);
  });

  test('gives way to a line for fewer ships, wherever that stands', () => {
    for (const text of [
      'all forward, fire at CR3; CR1 A1 fire A2',
      'CR1 A1 fire A2; all forward, fire at CR3',
    ])
      expect(ordersFor('CR1', orderOf(text))).toMatchObject({ to: 'A1', targets: ['A2'] });
  });

  test.each([
    ['all up; CR1 hold', { to: undefined }],
    ['all hold; CR1 A1', { to: 'A1' }],
    ['CR1 no fire; all fire at CR3', { targets: [] }],
    ['CR1 fire D4; CR1 fire E5; oops CR1 no fire', { targets: [] }],
    ['CR1 A1; correction: all up', { to: 'C4' }],
    ['CR1 A1; correction: all up 2', { to: 'C5' }],
    ['all fire E5; CR1 fire D4', { targets: ['E5', 'D4'] }],
  ])('in %j gives CR1 %j, whether or not all can comply', (text, orders) => {
    const { to, targets } = ordersFor('CR1', orderOf(text));
    expect({ to, targets }).toMatchObject(orders);
  });
});

describe('the same again', () => {
  const before = duel({ ST1: 'H4', CR1: 'C3', FT1: 'B3', FT2: 'M3' }, { CR1: 'H8', CR2: 'P16' });
  const order = orderOf('ST1 fire H7x4; CR1 D5 fire D7; FT1 A3; FT2 M4; build fighter', before);
  const ours = { ST1: 'H4', CR1: 'D5', FT1: 'A3', FT3: 'H5' };
  const again = (theirs, text = 'same as last turn') =>
    read(text, duel(ours, theirs), undefined, sending('secret', { position: before, order }));

  test.each([
    'same as last turn',
    'repeat',
    'do the same again',
    'как в прошлый ход',
    'то же самое',
    'повторить ход',
    'все как раньше',
  ])('%j repeats headings and cells, and names what it does not', (text) => {
    expect(again({ CR1: 'H8' }, text)).toMatchObject({
      written: 'ST1 fire H7x4; CR1 E7 fire D7',
      notes: [
        expect.stringMatching(/^FT1 .* the board ends/),
        expect.stringContaining('builds are not repeated'),
      ],
    });
  });

  test('is changed by what else is said to the same ships', () => {
    expect(again({ CR1: 'H8' }, 'CR1 same, fire E6').written).toBe('CR1 E7 fire E6');
    expect(again({ CR1: 'H8' }, 'same as last turn; all hold').written).toBe('ST1 fire H7x4; CR1 fire D7');
  });

  test('does not fly into fire that stands', () => {
    expect(again({ CR1: 'H8' }, 'ST1 fire E7; CR1 same as last turn').notes).toEqual([
      'CR1 cannot move that way: you are firing at that cell.',
    ]);
  });

  test('fires in the same way at a target that has moved, and not at one that is gone', () => {
    expect(again({ CR1: 'L8' }, 'ST1 same').written).toMatch(/^ST1 fire [JKL][678]x4$/);
    expect(again({ CR2: 'P16' }).notes).toContain('ST1 cannot fire as before: the target is gone.');
  });
});

describe('a suggestion', () => {
  test('is not ready, takes the place of what was saved, and differs from it', () => {
    const saved = orderOf('suggest');
    const { order, ready } = read('suggest', battle, saved);
    expect([ready, order]).toEqual([false, expect.not.objectContaining(saved)]);
    expect(orderOf('suggest', battle, orderOf('build 3 fighters; repair all; FT3 A1')).builds).toEqual(
      saved.builds,
    );
  });

  test('leaves alone the ships that have lines of their own', () => {
    const own = { to: 'A1', targets: ['A2'], repair: 1 };
    const text = 'CR1 A1 fire A2, repair 1';
    expect(ordersFor('CR1', orderOf(`suggest; ${text}`))).toMatchObject(own);
    expect(ordersFor('CR1', orderOf('suggest for the others', battle, orderOf(text)))).toMatchObject(own);
  });

  test('is a fleet at set-up', () => {
    const { builds } = orderOf('suggest a fleet', setUp(), orderOf('20 fighters', setUp()));
    expect(builds.length).toBeGreaterThan(2);
    expect(builds.every(({ on }) => on !== undefined)).toBe(true);
  });

  test('is refused under the house rule', () => {
    expect(read('suggest', setUp({ suggest: false })).reasons[0]).toContain('house rule');
  });
});

test('in any position, intents give a legal order that is off its own ships', () => {
  const texts = ['suggest', 'all fire at the nearest, forward', 'all focus on the enemy; all dodge'];
  const positions = range(12).flatMap((game) => randomGame(game).scenes.map(({ before }) => before));
  let fired = 0;
  for (const [index, position] of positions.entries()) {
    const [{ seat, ships }] = position.fleets;
    if (ships.length === 0 || enemiesOf(position, seat).length === 0) continue;
    const send = (text) => readOrder(text, undefined, position, seat, sending(String(index)));
    expect(send('suggest')).toMatchObject({ problems: [], remarks: [{ key: 'wars-intent-suggested' }] });
    for (const text of texts) {
      const { order = pass } = send(text);
      const targets = order.sorties.flatMap((sortie) => sortie.targets);
      expect(checkOrder(position, seat, order).ok).toBe(true);
      expect(ships.filter((one) => targets.includes(endCellOf(one, order)))).toEqual([]);
      fired += targets.length;
    }
  }
  expect(fired).toBeGreaterThan(100);
});
