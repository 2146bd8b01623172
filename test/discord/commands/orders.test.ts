import { describe, expect, test } from 'vitest';
import { hour, minute, startBot } from '../../support/bot.js';
import { startBattle, startGame } from '../../support/play.js';
import { buttonLabels, mention } from '../../support/screen.js';

describe('typed orders', () => {
  test('keep their good lines, point out each bad one once, and are then not ready', async () => {
    const match = await startBattle(await startBot());
    const { ann, bob } = match;
    const echo = await bob.ask('CR1 fire E5\nblah\nCR1 to A1\nready');
    expect(echo.content).toContain('⚠️ Line 2: “blah” is not understood.');
    expect(echo.content).toContain('⚠️ Line 3, “CR1 to A1”: CR1 cannot reach A1');
    expect(echo.content).toContain('fires E5');
    expect(buttonLabels(echo)).toEqual(expect.arrayContaining(['Ready', 'Edit', 'Clear']));
    expect((await match.prompt()).content).toContain(`Waiting for ${mention(ann)} and ${mention(bob)}`);
    expect((await bob.press(echo, 'Clear')).content).toContain('You have no orders yet.');
  });

  test('are held by the form, which replaces them all', async () => {
    const match = await startBattle(await startBot());
    const { ann } = match;
    const blank = await ann.command(match.thread, 'order');
    expect(blank).toMatchObject({ title: 'Star Wars #1 · Turn 1', fields: [{ value: '' }] });
    const echo = await ann.submit(blank, 'CR1 to D5\nCR1 fire E7');

    const form = await ann.press(echo, 'Edit');
    expect(form.fields[0].value).toMatch(/D5.*E7/);
    const changed = await ann.submit(form, 'CR1 to F4');
    expect(changed).toMatchObject({ id: echo.id, content: expect.stringContaining('F4') });
    expect(changed.content).toMatch(/E5→F4\n[^]*Dropped:\*\* CR1 to D5, fires E7/);
    expect((await ann.submit(await ann.press(echo, 'Edit'), '')).content).toContain('no orders yet');
  });

  test('are read again when a direct message is edited, but never into a later turn', async () => {
    const match = await startBattle(await startBot());
    const { ann, bob } = match;
    const message = bob.dm('CR1 to D7');
    await bob.next(bob.dms);
    bob.edit(message, 'CR1 to F8, ready');
    expect((await bob.next(bob.dms)).content).toContain('F8');
    expect((await match.turn([ann, 'pass'])).content).toContain('CR1 E7→F8');

    bob.edit(message, 'CR1 to G9');
    const late = await bob.next(bob.dms);
    expect(late.content).toMatch(/^Not saved.*Turn 2.*\n```\nCR1 to G9\n```$/);
    expect((await bob.press(await match.prompt(), 'My orders')).content).toContain('no orders yet');
    expect((await bob.press(late, 'Use for this turn')).content).toContain('F8→G9');
    expect((await bob.press(late, 'Use for this turn', { stale: true })).content).toContain(
      'already been used',
    );
  });

  test('in a form of an earlier turn are handed back, and that turn’s buttons lead to the present one', async () => {
    const match = await startBattle(await startBot());
    const { ann, bob } = match;
    const echo = await match.order(ann, 'CR1 to D5');
    const form = await ann.press(echo, 'Edit');
    await match.turn([ann, 'pass'], [bob, 'pass']);

    for (const label of ['Ready', 'Edit', 'Clear']) {
      const refusal = await ann.press(echo, label);
      expect(refusal.content).toContain('That button is from an earlier turn');
      expect(buttonLabels(refusal)).toEqual(['My orders']);
    }
    const late = await ann.submit(form, 'CR1 to F6');
    expect(late.content).toContain('```\nCR1 to F6\n```');
    expect((await ann.press(late, 'Use for this turn')).content).toMatch(/Turn 2[^]*E5→F6/);
  });

  test('that could be for several games wait until the player says which', async () => {
    const rig = await startBot();
    const match = await startBattle(rig);
    const { ann, bob } = match;
    const race = await startGame(rig, { players: [ann, bob], game: 'race', preset: 'energy' });
    const { channel } = rig.sandbox;

    const question = await bob.ask('burst');
    expect(question.content).toBe('Not saved yet. Which game is this for?\n```\nburst\n```');
    expect((await bob.press(question, /^Auto racing #2 · Round 1/)).content).toContain('Burst: 0–10');

    const inChannel = await ann.command(channel, 'order', { text: 'CR1 to D5' });
    expect((await ann.press(inChannel, /^Star Wars #1/)).content).toContain('E5→D5');
    const form = await ann.press(await ann.command(channel, 'order'), /^Star Wars #1/);
    expect(form.fields[0].value).toContain('D5');
    await ann.command(ann.dms, 'order', { text: 'rest', game: String(race.id) });
    expect((await race.prompt()).content).toContain('Round 2 closes');
    expect((await match.prompt()).content).toContain('Turn 1 closes');
  });

  test('from someone who is not playing are handed back', async () => {
    const rig = await startBot();
    const match = await startBattle(rig);
    const { content } = await match.order(rig.person('Cy'), 'CR1 to D5');
    expect(content).toBe('You are not playing in this game.\nHere is your text:\n```\nCR1 to D5\n```');
  });
});

test('a player whose direct messages are closed misses nothing', async () => {
  const rig = await startBot();
  const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
  rig.sandbox.admin.closeDms(bob);
  const match = await startGame(rig, {
    players: [ann, bob],
    game: 'race',
    preset: 'energy',
    rules: 'laps: 1; sectors: none; track: summit',
  });
  await match.order(ann, 'always rest');
  await match.order(bob, 'burst x4');

  const prompt = await match.prompt();
  expect(prompt.pinged).toEqual([bob.id]);
  expect((await bob.press(prompt, 'My orders')).content).toContain('cannot play “burst” this turn');
  await rig.pass(23 * hour);
  expect(await match.latest()).toMatchObject({
    pinged: [bob.id],
    content: expect.stringContaining('this turn closes'),
  });
  expect(bob.sees(bob.dms)).toEqual([]);
});

describe('as a deadline comes', () => {
  test('it is shown in the reader’s time, one reminder goes out, and saved orders count', async () => {
    const rig = await startBot();
    const match = await startBattle(rig, { deadline: '12h' });
    const { ann, bob } = match;
    const [, closes] = /Turn 1 closes <t:(\d+):f> \(<t:\1:R>\)/.exec((await match.prompt()).content);
    expect((closes * 1000 - rig.now()) / hour).toBeCloseTo(12, 1);

    await match.order(ann, 'CR1 to D5');
    await match.order(bob, 'CR1 to F8');
    await bob.press(await bob.command(bob.dms, 'settings'), 'Turn reminders off');
    const before = await match.posts();
    await rig.pass(11 * hour);
    await rig.pass(50 * minute);
    expect((await match.posts()).slice(before.length)).toMatchObject([{ pinged: [ann.id] }]);

    await rig.pass(11 * minute);
    expect((await match.prompt()).content).toContain('**● Ann** CR1 E5→D5\n**■ Bob** CR1 E7→F8');
  });

  test('a silent player gets more time once, and after three absences anyone may take the seat', async () => {
    const rig = await startBot();
    const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => rig.person(name));
    const match = await startGame(rig, {
      players: [ann, bob],
      game: 'race',
      deadline: '1h',
      rules: 'sectors: none',
    });
    await match.order(ann, 'always roll');
    await rig.pass(61 * minute);
    expect((await match.latest()).content).toContain(`Some orders are still missing`);
    await rig.pass(61 * minute);
    expect((await match.prompt()).content).toContain('No orders came for Bob');

    await ann.press(await ann.press(await match.prompt(), 'My orders'), 'Clear');
    for (let absences = 1; absences < 3; absences++) {
      await ann.press(await match.prompt(), 'Roll');
      await rig.pass(61 * minute);
    }
    await cy.press(await cy.waitFor(match.thread, 'missed three turns running'), 'Take the seat');
    expect(await match.text()).toContain(`Cy takes over from Bob.`);
    expect((await match.prompt()).content).toContain(`Waiting for ${mention(ann)} and ${mention(cy)}`);
  });
});
