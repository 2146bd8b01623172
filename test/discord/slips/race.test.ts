// Ordinary slips and second messages, none of which may cost an order.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { startBlankBot } from '../../support/faults.js';
import { openGame, startGame } from '../../support/play.js';
import { buttonLabels } from '../../support/screen.js';
import { droppedIn, formText } from './screen.js';

async function startRace(rules: string, names = ['Ann', 'Bob']) {
  const rig = await startBlankBot();
  const players = names.map((name) => rig.person(name));
  const match = await startGame(rig, { players, game: 'race', rules: `sectors: none; ${rules}` });
  const ordersOf = (seat: string) =>
    rig.store.$client
      .prepare(`SELECT orders FROM steps ORDER BY number`)
      .pluck()
      .all()
      .flatMap((orders) => JSON.parse(orders).filter((order) => order.seat === seat))
      .map(({ text }) => text);
  return { rig, match, ann: players[0], bob: players[1], ordersOf };
}

const startManager = (rules = '') => startRace(`energy: on; laps: 1; play: manager; ${rules}`, ['Ann']);

describe('a standing order', () => {
  test('keeps the list and this round’s order', async () => {
    const { ann, bob, match, ordersOf } = await startRace('energy: on');
    await ann.ask('burst, rest, attack');
    expect(droppedIn(await ann.ask('always brake'))).toEqual([]);
    await match.order(bob, 'rest x4');
    await match.prompt();
    expect(ordersOf('Ann')).toEqual(['burst', 'rest', 'attack', 'brake']);
  });

  test('replaces the one before it, in this round too', async () => {
    const { ann, match } = await startRace('energy: on');
    await ann.ask('always burst');
    expect(droppedIn(await ann.ask('always rest'))).toEqual(['always burst']);
    expect(await formText(ann, match)).toBe('always rest');
  });
});

describe('a new list', () => {
  test.each([
    ['Undo', 'burst, rest, rest'],
    ['Keep both', 'burst, rest, rest, attack'],
  ])('says what it dropped, and %j gives %j', async (label, orders) => {
    const { ann, match } = await startRace('energy: on');
    await ann.ask('burst, rest, rest');
    const echo = await ann.ask('attack');
    expect(droppedIn(echo)).toEqual(['burst, rest ×2']);
    const answer = await ann.press(echo, label);
    expect(answer.content).toContain('You are ready');
    expect(droppedIn(answer)).toEqual(label === 'Undo' ? ['attack'] : []);
    expect(await formText(ann, match)).toBe(orders);
  });

  test.each(['then attack', 'а потом атака'])('goes on with %j', async (text) => {
    const { ann, match } = await startRace('energy: on');
    await ann.ask('burst, rest');
    expect(droppedIn(await ann.ask(text))).toEqual([]);
    expect(await formText(ann, match)).toBe('burst, rest, attack');
  });

  test('is mended in the form, and a lone word after its refusal is not ready', async () => {
    const { ann, match } = await startRace('energy: on');
    await ann.ask('burst, rest, always brake');
    const form = await ann.press(await ann.ask('burst, rest, atack'), 'Edit');
    expect(form.fields[0].value).toBe('burst, rest, atack');
    await ann.submit(form, 'burst, rest, attack');
    expect(await formText(ann, match)).toBe('burst, rest, attack, always brake');

    await ann.ask('burst, rest, brust');
    const echo = await ann.ask('burst');
    expect(echo.content).toContain('You are not ready yet');
    expect((await ann.press(echo, 'Ready')).content).toContain('You are ready');
  });

  test('comes through the form unchanged, in the other language too', async () => {
    const { ann, match } = await startRace('mode: lanes; energy: on');
    await ann.ask('отдых, рывок, потом по объездной');
    const form = await ann.command(match.thread, 'order');
    expect(form.fields[0].value).toBe('rest best, burst, then alt');
    expect(droppedIn(await ann.submit(form))).toEqual([]);
  });
});

describe('a manager', () => {
  test('keeps lists and standing orders on the way to the flag', async () => {
    const { ann, match, ordersOf } = await startManager();
    await ann.ask('Norris: brake, rest, brake\nAlonso: always burst');
    const echo = await ann.press(await match.prompt(), 'To the flag');
    expect(echo.content).toContain('The computer plays whenever you have no order that can be played.');
    await match.verified();
    expect(ordersOf('Norris').slice(0, 3)).toEqual(['brake', 'rest', 'brake']);
    expect(ordersOf('Alonso').slice(0, 3)).toEqual(['burst', 'burst', 'burst']);
    expect(ann.sees(ann.dms)).toHaveLength(2);
  });

  test('is told that the computer chooses only for the drivers with no order', async () => {
    const { ann, match } = await startManager();
    await ann.ask('Norris: burst');
    const { content } = await ann.press(await match.prompt(), 'Next round');
    expect(content.match(/The computer chooses/g)).toHaveLength(5);
    expect(content).toMatch(/Norris\*\* Burst.*\nEnergy.*\n\S+ Alonso/);
  });

  test('changes nothing with a message that has a problem', async () => {
    const { ann, match } = await startManager();
    await ann.ask('Norris: rest');
    const { content } = await ann.ask('Norris: brust\nothers: rest');
    expect(content).toMatch(/perhaps “burst”[^]*have not changed[^]*Still to order for: \S+ Verstappen/);
    expect((await match.prompt()).content).toContain('Round 1 closes');
  });

  test.each(['others: rest', 'rest', 'the rest: rest', 'rest: rest'])(
    'spares a driver’s list with %j',
    async (text) => {
      const { ann, match, ordersOf } = await startManager();
      await ann.ask('Norris: burst, attack');
      for (let round = 0; round < 2; round++) {
        await match.order(ann, text);
        await match.prompt();
      }
      expect([ordersOf('Norris'), ordersOf('Alonso')]).toEqual([
        ['burst', 'attack'],
        ['rest', 'rest'],
      ]);
    },
  );

  test.each([
    ['Норрис: рывок', 'Norris'],
    ['Норрису рывок', 'Norris'],
    ['**norris**: burst', 'Norris'],
    ['Ферстаппен — рывок', 'Verstappen'],
    ['Верстаппен рывок', 'Verstappen'],
    ['Хэмилтон, рывок', 'Hamilton'],
    ['Леклер: рывок', 'Leclerc'],
    ['Рассел обычный рывок', 'Russell'],
    ['> Alonso: rest\nNorris: burst', 'Norris'],
  ])('orders with %j only %s', async (text, driver) => {
    const { ann, match } = await startManager();
    await ann.ask(text);
    expect(await formText(ann, match)).toBe(`${driver}: burst`);
  });

  test('is not taken to name a driver by a word of the order', async () => {
    const { ann, match, ordersOf } = await startManager('drivers: Barry, Lena, Ross, Ataka');
    await ann.ask('беру атаку');
    await match.prompt();
    expect(['Barry', 'Lena'].map(ordersOf)).toEqual([['attack'], ['attack']]);
  });
});

describe('a team', () => {
  test.each([
    '1: burst, 2: rest',
    '1: burst 2: rest',
    '1 burst, 2 rest',
    'ann1 burst ann2 rest',
    '1. Ann 1: burst\n2. Ann 2: rest',
    'Анна 1 рывок, а Анна 2 отдых',
    '1) burst\n2) rest',
    'ann1 burst; ann2 rest',
    'Ann #1 - burst / Ann #2 - rest',
    'car 1 burst. car 2 rest',
    'первая рывок, вторая машина отдых',
    'Анна 1: рывок\nэнн2 отдых',
  ])('names its cars in %j', async (text) => {
    const { ann, match } = await startRace('energy: on; play: teams');
    await ann.ask(text);
    expect(await formText(ann, match)).toBe('Ann 1: burst\nAnn 2: rest');
  });

  test.each([
    ['1: up, 2: same', 'Ann 1: gear 2\nAnn 2: gear 1'],
    ...[
      '1-up, 2-same',
      '1 -> up, 2 -> same',
      '1=up, 2=same',
      '1 up 2 same',
      '1 up and 2 same',
      '1 вверх, а 2 та же',
      '1.up 2.same',
      '1️⃣ up 2️⃣ same',
      '1) 2\n2) 1',
      '1 2nd, 2 1st',
    ].map((text) => [text, 'Ann 1: gear 2\nAnn 2: gear 1']),
    ['1 and 2: up', 'Ann 1: gear 2\nAnn 2: gear 2'],
    ['ann1 up', 'Ann 1: gear 2'],
    ['1: 2, 3', 'Ann 1: gear 2, gear 3'],
    ['Ann 1\n1. up\n2. same', 'Ann 1: gear 2, same'],
    ['1, 2', 'Ann 1: gear 1, gear 2\nAnn 2: gear 1, gear 2'],
    ['1 then 2', 'Ann 1: gear 1, gear 2\nAnn 2: gear 1, gear 2'],
    ['2 x2', 'Ann 1: gear 2, gear 2\nAnn 2: gear 2, gear 2'],
    ['1. up\n2. up\n3. up', 'Ann 1: gear 2, up, up\nAnn 2: gear 2, up, up'],
  ])('tells cars from gears in %j', async (text, orders) => {
    const { ann, match } = await startRace('mode: simulator; play: teams');
    await ann.ask(text);
    expect(await formText(ann, match)).toBe(orders);
  });

  test.each([
    ['energy: on', '2 рывка'],
    ['energy: on', 'first burst, then rest'],
    ['energy: on', 'первый ход рывок, второй отдых'],
    ['mode: simulator', 'up for 1, same for 2'],
  ])('with %s has %j refused', async (rules, text) => {
    const { ann } = await startRace(`${rules}; play: teams`);
    expect((await ann.ask(text)).content).toMatch(/⚠️[^]*have not changed/);
  });

  test('is told of a line that only a car which has moved could take', async () => {
    const { ann, bob, match } = await startRace('energy: on; play: teams; pace: turns');
    const [, moved, name, number] = /^Up now: \S+ ((\w+) (\d))$/m.exec((await match.prompt()).content);
    const player = name === 'Ann' ? ann : bob;
    await player.press(await match.prompt(), /Rest/);
    await match.prompt();
    const other = 3 - Number(number);
    expect((await player.ask(`${other}: rest\nbrust`)).content).toMatch(
      /perhaps “burst”[^]*have not changed/,
    );
    expect((await player.ask(`${other}: rest\nburst`)).content).toContain(`${moved} has no move to make`);
  });

  test('at the pace of turns is shown the car that is up, wherever it may press', async () => {
    const { ann, bob, match, ordersOf } = await startRace('energy: on; play: teams; pace: turns');
    for (let turn = 0; turn < 8; turn++) {
      const prompt = await match.prompt();
      const [, mark, car, name] = /^Up now: (\S+) ((\w+) \d)$/m.exec(prompt.content);
      const player = name === 'Ann' ? ann : bob;
      expect(buttonLabels(prompt)[0]).toMatch(new RegExp(`^${car}: Rest`));
      const orders = await player.press(prompt, 'My orders');
      expect(orders.content).toContain(`Up now: ${mark} ${car}\n${mark} ${car}: Your move.`);
      const before = ordersOf(car);
      await (turn % 2 ? player.choose(orders, /Burst/) : player.press(prompt, /Burst/));
      await match.prompt();
      expect(ordersOf(car)).toEqual([...before, 'burst']);
    }
  });
});

describe('“pass”', () => {
  test('is the default order', async () => {
    const { ann, match } = await startRace('energy: on');
    await ann.ask('burst');
    await ann.ask('pass');
    expect(await formText(ann, match)).toBe('standard');
  });

  test('waits if it drops a list after a refusal, and comes back with Undo', async () => {
    const { ann, match } = await startRace('mode: simulator');
    for (const text of ['1, up, up', '1, up, dwn']) await ann.ask(text);
    expect((await ann.ask('pass')).content).toContain('You are not ready yet');
    await ann.ask('pass, up');
    expect((await ann.press(await ann.ask('1'), 'Undo')).content).toContain(
      'The computer chooses this time.',
    );
    expect(await formText(ann, match)).toBe('pass, up');
  });

  test('leaves a gear to the computer, for that round alone', async () => {
    const { ann, bob, match, ordersOf } = await startRace('mode: simulator');
    expect((await ann.ask('пас, пас, та же')).content).toContain('The computer chooses this time.');
    expect(await formText(ann, match)).toBe('pass, pass, same');
    await match.order(bob, 'always same');
    expect((await match.prompt()).content).toContain('Round 5 closes');
    expect(ordersOf('Ann')[3]).toBe(ordersOf('Ann')[2]);
  });
});

describe('a track', () => {
  const bytes = Buffer.from(readFileSync('assets/tracks/harbour.yaml', 'utf8').replace(/^name:.*/m, ''));
  const file = { filename: 'mine.yaml', bytes: Buffer.concat([Buffer.from('name: Mine\n'), bytes]) };

  test.each([
    [{ file }, /Championship: Mine \(\d+ cells\), \w+ \(\d+ cells\), \w+ \(\d+ cells\) and /],
    [{ rules: 'track: summit' }, /Championship: Summit \(\d+ cells\), /],
    [
      { rules: 'championship: meadow, summit; track: summit' },
      /Championship: Meadow \(\d+ cells\) and Summit/,
    ],
  ])('that is given with a championship is raced in it (%#)', async (options, shown) => {
    const rig = await startBlankBot();
    const match = await openGame(rig, {
      players: [rig.person('Ann')],
      game: 'race',
      preset: 'championship',
      ...options,
    });
    expect((await match.lobby()).content).toMatch(shown);
  });

  test('outlasts a preset', async () => {
    const rig = await startBlankBot();
    const ann = rig.person('Ann');
    const match = await openGame(rig, { players: [ann], game: 'race', file });
    const panel = await ann.choose(await ann.press(await match.lobby(), 'House rules'), 'One-lap sprint');
    expect(panel.content).toMatch(/Track: Mine \(\d+ cells\), 1 lap/);
  });

  test('is refused if it is given both as a file and by name', async () => {
    const rig = await startBlankBot();
    const options = { game: 'race', file, rules: 'track: summit' };
    const { content } = await rig.person('Ann').command(rig.sandbox.channel, 'game new', options);
    expect(content).toContain('Both the file and the rules give “Track”');
  });
});
