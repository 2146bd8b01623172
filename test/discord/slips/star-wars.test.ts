// Ordinary slips and second messages, none of which may cost an order.
import { describe, expect, test } from 'vitest';
import { minute } from '../../support/bot.js';
import { startBlankBot } from '../../support/faults.js';
import { startDuel, startGame } from '../../support/play.js';
import { buttonLabels, mention } from '../../support/screen.js';
import { droppedIn, formText } from './screen.js';

const startSetUp = async () => startDuel(await startBlankBot());

/** Ann has ST1 on H4 and cruisers on E5 and G5. Bob has a cruiser on E7. */
async function startWithStation() {
  const duel = await startSetUp();
  await duel.turn([duel.ann, 'station H4; cruiser E5 G5'], [duel.bob, 'cruiser E7']);
  return duel;
}

describe('a later message', () => {
  test('that mends a line says what it dropped, is not ready, and can keep both', async () => {
    const match = await startSetUp();
    const { ann, bob } = match;
    await match.order(bob, 'cruiser; ready');
    await ann.ask('station B4\n2 cruisers\n1 figter');
    const echo = await ann.ask('1 fighter\nready');
    expect(droppedIn(echo)).toEqual(['1 station on B4 · 2 cruisers']);
    expect(echo.content).toContain('You are not ready yet, as this message dropped');
    expect((await match.prompt()).content).toContain(`Waiting for ${mention(ann)}`);

    const both = await ann.press(echo, 'Keep both');
    expect(droppedIn(both)).toEqual([]);
    await ann.press(both, 'Ready');
    expect((await match.prompt()).content).toMatch(/Ann\*\* ST1 B4 · CR1 \w+ · CR2 \w+\nFT1/);
  });

  test('and another, which mend a line each, can keep all three', async () => {
    const match = await startSetUp();
    const { ann } = match;
    await ann.ask('station B4\n1 figter\n1 crusier');
    await ann.ask('1 fighter');
    const echo = await ann.ask('1 cruiser; ready');
    expect([droppedIn(echo), echo.content]).toEqual([
      ['1 station on B4 · 1 fighter'],
      expect.stringContaining('not ready yet'),
    ]);
    await ann.press(echo, 'Keep both');
    expect(await formText(ann, match)).toBe('build station on B4\nbuild fighter\nbuild cruiser');
  });

  test('that repeats the good lines drops nothing, and is ready', async () => {
    const { ann } = await startSetUp();
    await ann.ask('station B4\n1 figter');
    const echo = await ann.ask('station B4\n1 fighter\nready');
    expect([droppedIn(echo), echo.content]).toEqual([[], expect.stringContaining('You are ready')]);
  });

  test.each([
    ['ST1 fire H7x2\nST1 fier H8', 'ST1 fire H8', 'ST1 fires H7×2', 'ST1 fire H7x2 H8'],
    ['ST1 fire H7x2\nST1 fier H7', 'ST1 fire H7', 'ST1 fires H7', 'ST1 fire H7x3'],
    ['CR1 E6 fire E7', 'CR1 D6 fire D7', 'CR1 to E6, fires E7', 'CR1 D6 fire E7 D7'],
    [
      'build cruiser\nbuild figter',
      'build fighter',
      '1 cruiser at ST1',
      'build cruiser at ST1\nbuild fighter at ST1',
    ],
  ])('after %j, %j drops %j', async (first, second, dropped, both) => {
    const match = await startWithStation();
    const { ann } = match;
    await ann.ask(first);
    const echo = await ann.ask(second);
    expect(droppedIn(echo)).toEqual([dropped]);
    await ann.press(echo, 'Keep both');
    expect(await formText(ann, match)).toBe(both);
  });

  test('offers only Undo where both cannot be played', async () => {
    const match = await startWithStation();
    const { ann } = match;
    await ann.ask('CR1 E6; CR2 fire G7x3');
    const echo = await ann.ask('CR1 D6; CR2 fire G6');
    expect(buttonLabels(echo)).not.toContain('Keep both');
    expect(droppedIn(await ann.press(echo, 'Undo'))).toEqual(['CR1 to D6 · CR2 fires G6']);
    expect(await formText(ann, match)).toBe('CR1 E6\nCR2 fire G7x3');
  });

  test('that adds does so once, however often it is edited', async () => {
    const rig = await startBlankBot();
    const match = await startDuel(rig);
    const { ann } = match;
    await ann.ask('cruiser E5');
    const message = ann.dm('add another cruiser at h4');
    expect(droppedIn(await ann.next(ann.dms))).toEqual([]);
    for (const text of ['add another cruiser at h5', 'add another cruiser at h3']) {
      rig.skip(minute);
      ann.edit(message, text);
      await ann.next(ann.dms);
    }
    expect(await formText(ann, match)).toBe('build cruiser on E5\nbuild cruiser on H3');
  });

  test('that is edited with a typo left in it still adds once, and with nothing usable changes nothing', async () => {
    const rig = await startBlankBot();
    const match = await startDuel(rig);
    const { ann } = match;
    const message = ann.dm('add a fighter\nadd a staton\nadd a crusier');
    await ann.next(ann.dms);
    for (const text of ['add a fighter\nadd a station\nadd a crusier', 'add a figter']) {
      rig.skip(minute);
      ann.edit(message, text);
      await ann.next(ann.dms);
    }
    expect(await formText(ann, match)).toBe('build fighter\nbuild station\nadd a figter');
  });

  test('leaves the buttons of an earlier echo with nothing to do', async () => {
    const match = await startSetUp();
    const { ann } = match;
    await ann.ask('station');
    const earlier = await ann.ask('cruiser');
    await ann.ask('fighter');
    for (const label of ['Undo', 'Keep both'])
      expect((await ann.press(earlier, label)).content).toContain('Your orders have changed since');
    expect(await formText(ann, match)).toBe('build fighter');
  });

  test('is answered in Russian', async () => {
    const rig = await startBlankBot();
    const anya = rig.person('Аня', { locale: 'ru' });
    await startGame(rig, { players: [anya, rig.person('Боря')], game: 'star-wars' });
    await anya.ask('станция\n2 крейсера\n1 истрибитель');
    const echo = await anya.ask('1 истребитель, готово');
    expect(echo.content).toContain('**Снято:** 1 станция · 2 крейсера\nГотовность пока не принята');
    expect(buttonLabels(echo).slice(0, 2)).toEqual(['Оставить и то и другое', 'Вернуть как было']);
  });
});

describe('the form', () => {
  test('reopens with the refused lines below the saved ones, until they are mended', async () => {
    const match = await startWithStation();
    const { ann } = match;
    const form = await ann.press(await ann.ask('CR1 E6\nCR2 fier G7'), 'Edit');
    expect(form.fields[0].value).toBe('CR1 E6\nCR2 fier G7');
    await ann.submit(form, 'CR1 E6\nCR2 fire G7');
    expect(await formText(ann, match)).toBe('CR1 E6\nCR2 fire G7');
  });

  test.each([
    ['CR1 E6 fier E7\nCR2 G7', 'CR1 E5→E6, fires E7', ['CR2 to G6 · 1 fighter at ST1']],
    ['CR1 E6 fire A1\nCR2 G7', 'CR1 E5→E6, fires E7', ['CR2 to G6 · 1 fighter at ST1']],
    ['CX1 E6 fire E7\nCR2 G7', 'CR1 E5→E6, fires E7', ['CR2 to G6']],
    ['CR1 E6 fire E7\nCR2 G6\nbuild figter at ST1', '1 fighter at ST1', []],
  ])('with the typo in %j keeps %j', async (typed, kept, dropped) => {
    const match = await startWithStation();
    const { ann } = match;
    const form = await ann.press(await ann.ask('CR1 E6 fire E7; CR2 G6; build fighter'), 'Edit');
    const echo = await ann.submit(form, typed);
    expect(echo.content.replaceAll('**', '').split('This costs')[0]).toContain(kept);
    expect(droppedIn(echo)).toEqual(dropped);
    expect(await formText(ann, match)).toBe(typed);
  });

  test.each([
    ['CR1 E6 fire E7', 'CR1 D66', ['D66', 'D6'], 'CR1 D6 fire E7'],
    ['ST1 fire H7x2 H8', 'ST1 fire H7x2 G88', ['G88', 'G8'], 'ST1 fire H7x2 G8'],
    ['ST1 fire H7', 'кс огнь н8', ['огнь', 'огонь'], 'ST1 fire H8'],
    ['ST1 fire G8', 'ST1 fire H7\nST1 fier H8', ['fier', 'fire'], 'ST1 fire H7 H8'],
    [
      'build cruiser; build 2 fighters',
      'build 1 figter',
      ['figter', 'fighter'],
      'build cruiser at ST1\nbuild fighter at ST1',
    ],
  ])('after %j, mends %j as it was meant', async (saved, refused, [typo, word], orders) => {
    const match = await startWithStation();
    const { ann } = match;
    await ann.ask(saved);
    const form = await ann.press(await ann.ask(refused), 'Edit');
    await ann.submit(form, form.fields[0].value.replace(typo, word));
    expect(await formText(ann, match)).toBe(orders);
  });

  test('does not keep a ship that has only been moved, beside a typo', async () => {
    const { ann } = await startSetUp();
    const form = await ann.press(await ann.ask('fighter D4'), 'Edit');
    expect(droppedIn(await ann.submit(form, 'fighter E4\ncrusier'))).toEqual(['1 fighter on D4']);
  });

  test('keeps the ships of a misspelt line at set-up', async () => {
    const { ann } = await startSetUp();
    const form = await ann.press(await ann.ask('station B4; 2 cruisers'), 'Edit');
    const echo = await ann.submit(form, 'station B4\n2 crusers');
    expect([droppedIn(echo), echo.content]).toEqual([[], expect.stringContaining('\n2 cruisers\n')]);
  });

  test('has an id for each text that it opens with, and so has the one for house rules', async () => {
    const rig = await startBlankBot();
    const match = await startDuel(rig);
    const { ann } = match;
    const ids = [];
    for (const text of ['station', 'cruiser', 'station'])
      ids.push((await ann.press(await match.order(ann, text), 'Edit')).customId);
    expect([ids[0] === ids[1], ids[0] === ids[2]]).toEqual([false, true]);

    const opened = await ann.command(rig.sandbox.channel, 'game new', { game: 'race' });
    const lobby = await ann.waitFor(await ann.threadOf(opened), 'Players');
    const first = await ann.press(await ann.press(lobby, 'House rules'), 'Type rules or deadline');
    const panel = await ann.submit(first, { 1: 'laps: 2' });
    expect((await ann.press(panel, 'Type rules or deadline')).customId).not.toBe(first.customId);
  });

  test('that was opened under an id with no such mark is still taken', async () => {
    const match = await startSetUp();
    const { ann } = match;
    const form = await ann.command(match.thread, 'order');
    const echo = await ann.submit({ ...form, customId: '1:form:1:0:0:whole' }, '2 cruisers');
    expect(echo.content).toContain('2 cruisers');
  });
});

describe('a press', () => {
  test.each(['Clear', 'Pass'])('on %j can be undone, even later', async (label) => {
    const match = await startWithStation();
    const { ann } = match;
    const echo = await ann.ask('CR1 E6 fire E7; build fighter');
    const press = () => ann.press(echo, label, { stale: true });
    for (const answer of [await press(), await press()])
      expect(droppedIn(answer)).toEqual(['CR1 to E6, fires E7 · 1 fighter at ST1']);
    await ann.press(await ann.press(await match.prompt(), 'My orders'), 'Undo');
    expect(await formText(ann, match)).toBe('CR1 E6 fire E7\nbuild fighter at ST1');
  });

  test('twice on one screen buys one fighter, and on the next screen another', async () => {
    const match = await startSetUp();
    const { ann } = match;
    const orders = await ann.press(await match.prompt(), 'My orders');
    const add = (screen, ship) => ann.press(screen, new RegExp(`^\\+ ${ship}`), { stale: true });
    await add(orders, 'fighter');
    const next = await add(orders, 'fighter');
    expect(await formText(ann, match)).toBe('build fighter');
    await add(next, 'fighter');
    await add(next, 'cruiser');
    expect(await formText(ann, match)).toBe('build fighter\nbuild fighter\nbuild cruiser');
  });
});

describe('a shot at one’s own ship', () => {
  test.each(['Ready', 'ready'])('holds back a typed “ready” until %j', async (confirmation) => {
    const match = await startWithStation();
    const { ann, bob } = match;
    await match.order(bob, 'ready');
    const echo = await ann.ask('CR1 fire G5; ready');
    expect(echo.content).toMatch(/your own CR2 ends the turn on G5[^]*You are not ready yet/);
    expect((await match.prompt()).content).toContain('Turn 1 closes');
    await (confirmation === 'Ready' ? ann.press(echo, 'Ready') : ann.ask('ready'));
    expect((await match.prompt()).content).toContain('Turn 2 closes');
  });

  test('is asked about again when the order changes', async () => {
    const { ann } = await startWithStation();
    await ann.ask('CR1 fire G5; ready');
    expect((await ann.ask('CR1 fire G5x3; ready')).content).toContain('You are not ready yet');
    expect((await ann.ask('CR1 fire E7; ready')).content).toContain('You are ready');
  });
});

describe('a refusal', () => {
  test('names the clause where there are semicolons', async () => {
    const match = await startWithStation();
    const { ann } = match;
    const { content } = await match.order(ann, 'CR1 E6; CR2 fier G7; ST1 A1');
    expect(content.match(/⚠️.*?:/g)).toEqual(['⚠️ “CR2 fier G7”:', '⚠️ “ST1 A1”:']);
  });

  test('points to a command, without asking which game is meant', async () => {
    const rig = await startBlankBot();
    const match = await startDuel(rig);
    const { ann, bob } = match;
    await startGame(rig, { players: [ann, bob], game: 'race' });
    const pointers = {
      '/help': ['help', 'Help me please!', '/help', 'помогите'],
      '/game resign': ['resign', 'I give up', 'сдаюсь'],
      '/game draw': ['draw?', 'I offer a draw', 'предлагаю ничью'],
    };
    for (const [command, texts] of Object.entries(pointers))
      for (const text of texts) expect((await ann.ask(text)).content, text).toContain(command);
    expect((await match.order(ann, 'station; draw')).content).toMatch(/1 station[^]*\/game draw/);
    expect((await rig.person('Cy').ask('help')).content).toContain('/help');
  });

  test('suggests no word of another language', async () => {
    const { ann } = await startWithStation();
    expect((await ann.ask('let the computer play')).content).not.toMatch(/[а-я]/);
  });

  test('counts a text’s length once it is folded', async () => {
    const match = await startSetUp();
    const { ann } = match;
    const form = await ann.command(match.thread, 'order');
    await ann.submit(form, '\ufdfa'.repeat(4_000));
    await ann.waitFor(match.thread, 'has 72,000 characters, and the limit is 4,000');
  });
});

test('a rival’s quoted order is passed over, and its reader is told', async () => {
  const match = await startWithStation();
  const { ann } = match;
  const echo = await ann.ask('[quote=Rival]CR1 fire E5x3[/quote]\nCR2 G6 ~~fire G7~~');
  expect(echo.content).toContain('Quoted text was passed over: “CR1 fire E5x3”.');
  expect(echo.content).toContain('Struck-out text was passed over: “fire G7”.');
  expect(await formText(ann, match)).toBe('CR2 G6');
  expect((await ann.ask('[quote=Rival]CR1 E6[/quote]\nready')).content).toMatch(
    /no order here but[^]*Press Ready when/,
  );
});
