import { expect, test } from 'vitest';
import { startBot } from '../../support/bot.js';
import { openGame, startBattle, startDuel, startGame } from '../../support/play.js';
import { buttonLabels, expectPicture, optionLabels } from '../../support/screen.js';

test('a game can be looked at from its thread, from the channel and from a DM', async () => {
  const rig = await startBot();
  const match = await startBattle(rig);
  const { ann, bob } = match;
  await match.turn([ann, 'CR1 to D5'], [bob, 'CR1 fire D5']);
  await match.order(bob, 'CR1 to G9; ready');
  await rig.settle();

  for (const where of [match.thread, rig.sandbox.channel, ann.dms]) {
    const board = await ann.command(where, 'board');
    expect(board.content).toMatch(
      /^\*\*Star Wars #1 · Turn 1\*\*\n[^]*Reserve +2,297 +2,298\nCruisers +1 +1/,
    );
    expect(await expectPicture(board, 'board.png')).toContain('D5');
    expect((await ann.command(where, 'history')).content).toMatch(/shields 8→7[^]*Bob: CR1.* D5/);

    const status = await ann.command(where, 'status');
    expect(status.content).toContain('Waiting for Ann\n✅ Ready: Bob');
    expect(status.content.includes(`<#${match.thread.id}>`)).toBe(where !== match.thread);
    expect((await ann.command(where, 'games')).content).toContain('⏳ Turn 2 is waiting for you');
    expect(optionLabels(await ann.command(where, 'rules'))).toContain('The terms of Star Wars #1');

    const record = String((await ann.command(where, 'game export')).attachments[0].bytes);
    expect(record).toContain('D5');
    expect(record).not.toMatch(/seed:|G9/);
  }
});

test('/board and /history show any past turn, and say which there are', async () => {
  const match = await startBattle(await startBot());
  const { ann, bob } = match;
  await match.turn([ann, 'CR1 to D5'], [bob, 'pass']);
  const look = (command, turn) => ann.command(match.thread, command, { turn });
  expect(await expectPicture(await look('board', 0), 'board.png')).not.toContain('D5');
  expect((await look('history', 2)).content).toBe('There is no such turn. Choose one from 0 to 1.');

  const latest = await look('history', 1);
  expect(buttonLabels(latest)).toEqual(['◀ Set-up']);
  const earlier = await ann.press(latest, '◀ Set-up');
  expect(earlier).toMatchObject({
    id: latest.id,
    content: expect.stringContaining('Ann: build cruiser on E5'),
  });
  expect(buttonLabels(earlier)).toEqual(['Turn 1 ▶']);
});

test('with several games, one is picked by autocompletion, and /games puts first what is due', async () => {
  const rig = await startBot();
  const { channel } = rig.sandbox;
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => rig.person(name));
  const race = await startGame(rig, { players: [ann, bob], game: 'race', preset: 'energy' });
  await openGame(rig, { players: [ann], game: 'star-wars' });
  expect((await ann.command(ann.dms, 'status')).content).toContain('Which game do you mean');

  const suggest = async (who, where, typed) =>
    (await who.autocomplete(where, 'status', 'game', typed)).map(({ name }) => name);
  expect(await suggest(ann, ann.dms, '')).toEqual(['Star Wars #2 · Ann', 'Auto racing #1 · Ann, Bob']);
  for (const typed of ['bob', 'rac', '1', '#1', '№ 1'])
    expect(await suggest(cy, channel, typed)).toEqual(['Auto racing #1 · Ann, Bob']);
  expect(await suggest(cy, cy.dms, '')).toEqual([]);
  expect((await cy.command(cy.dms, 'board', { game: '1' })).content).toContain('I cannot find that game');
  expect((await ann.command(channel, 'board', { game: '2' })).content).toContain('has not started yet');
  expect((await ann.command(channel, 'history', { game: '1' })).content).toBe('No turn has been played yet.');
  expect((await cy.press(await cy.command(channel, 'status', { game: '2' }), 'Join')).content).toContain(
    'Players: 2',
  );

  const games = await ann.command(ann.dms, 'games');
  expect(games.content).toMatch(
    RegExp(`^\\*\\*Auto racing #1\\*\\* <#${race.thread.id}> ⏳.*\\n.*In the lobby\\.$`),
  );
  expect((await ann.press(games, /^Auto racing #1/)).content).toContain('You have no orders yet.');
});

test.each([
  ['en-GB', /^I referee games/],
  ['ru', /^Я веду игры/],
])('/help leads to every page of every rulebook, each in one message, in %s', async (locale, greeting) => {
  const rig = await startBot();
  const { channel } = rig.sandbox;
  const ann = rig.person('Ann', { locale });
  const help = await ann.command(channel, 'help');
  expect(help.content).toMatch(greeting);
  const books = buttonLabels(await ann.command(channel, 'rules'));
  expect(buttonLabels(help).slice(-2)).toEqual(books);

  for (const book of books) {
    const first = await ann.press(await ann.command(ann.dms, 'help'), book);
    expect(optionLabels(first).length).toBeGreaterThan(2);
    for (const title of optionLabels(first)) {
      const page = await ann.choose(first, title);
      expect(page.content.split('\n')[0]).toBe(`**${title}**`);
      expect(optionLabels(page)).toEqual(optionLabels(first));
    }
  }
});

test('/settings sets the language of private answers, and leaves the thread in the game’s', async () => {
  const match = await startDuel(await startBot());
  const { ann, bob } = match;
  const settings = await ann.command(match.thread, 'settings');
  expect((await ann.choose(settings, 'Русский')).content).toContain('Язык: Русский');
  expect((await ann.ask('cruiser E5, ready')).content).toContain('1 крейсер на E5');
  expect((await match.turn([bob, 'cruiser E7'])).content).toContain('Turn 1 closes');

  const reset = await ann.command(ann.dms, 'settings', { language: 'auto', reminders: false });
  expect(reset.content).toContain('Language: As in Discord\nYou are not reminded');
});

test('/standings rates the games between people, until a player deletes their data', async () => {
  const rig = await startBot();
  const { channel } = rig.sandbox;
  const match = await startBattle(rig);
  const { ann, bob } = match;
  for (let turn = 1; turn < 3; turn++) await match.turn([ann, 'pass'], [bob, 'pass']);
  await bob.press(await bob.command(match.thread, 'game resign'), 'Resign');
  await match.verified();

  const standings = async () => (await ann.command(channel, 'standings')).content;
  const places = '1\\) Ann: [\\d,]+ \\(1 won of 1\\)\n2\\) Bob: \\d+ \\(0 won of 1\\)';
  expect(await standings()).toMatch(RegExp(`${places}\n\n\\*\\*Auto racing\\*\\*\nNo rated games yet`));
  expect((await ann.command(channel, 'standings', { game: 'race' })).content).not.toContain('Star Wars');
  expect((await ann.command(ann.dms, 'standings')).content).toContain('Each server has its own');

  const question = await bob.press(await bob.command(channel, 'settings'), 'Delete my data');
  expect(await standings()).toContain('Bob');
  expect((await bob.press(question, 'Delete it all')).content).toContain('Your data is deleted.');
  expect(await standings()).not.toContain('Bob');
  expect((await ann.command(match.thread, 'history')).content).not.toContain('Bob');
  expect((await bob.command(bob.dms, 'status')).content).toContain('You have no games');
});
