import { describe, expect, test } from 'vitest';
import { startBot } from '../../support/bot.js';
import { optionsOf } from '../../support/person.js';
import { openGame, startGame } from '../../support/play.js';
import { buttonLabels, everRead, expectPicture, filesOf, mention } from '../../support/screen.js';

/** A short lap keeps the number of boards drawn small. */
const file = {
  filename: 'oval.yaml',
  bytes: Buffer.from(
    [
      'name: Oval',
      'length: 24',
      'sectors: { 4: boost, 11: shortcut }',
      'branches: [{ from: 2, to: 8 }]',
      'corners: [{ at: 12, arrows: 4 }]',
    ].join('\n'),
  ),
};
const sprint = (preset: string, rules = '') => ({ game: 'race', preset, rules: `laps: 1; ${rules}`, file });

test('four cars race to the flag by the Roll button', async () => {
  const rig = await startBot();
  const players = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => rig.person(name));
  const match = await startGame(rig, { players, game: 'race', preset: 'sprint', rules: 'track: speedway' });
  expect(buttonLabels(await match.prompt())).toEqual(['Roll', 'My orders']);

  const finale = await match.playOut(players, async (player, prompt) => {
    expect((await player.press(prompt, 'Roll')).content).toContain('✅ You are ready');
  });
  const boards = (await match.posts()).filter((post) => filesOf(post).includes('board.png'));
  expect(boards.length).toBeGreaterThan(3);
  for (const post of boards) await expectPicture(post, 'board.png');
  for (const { name } of players) expect(boards[1].content).toMatch(RegExp(`${name}\\*\\* rolls [1-6]`));
  expect(await match.text()).toMatch(/passes \S+ \w+ \([4-6], needs 4\+\)/);

  const [, winner] = /\*\*(\S+ \w+)\*\* .*finishes first/.exec(await match.text());
  expect(finale.content).toContain(`Winner: ${winner}.`);
  expect(finale.content).toMatch(/passes +lap +die/);
  expect(boards[0].content).toMatch(/^1 \w \w+ +grid$/m);
  expect((await match.text()).match(/ points$/gm)).toHaveLength(1);
  await expectPicture(finale, 'chart.png');
  await expectPicture((await match.posts()).at(-2), 'replay.gif');
});

describe('from /game new to the podium', () => {
  test.each([
    ['lanes', 'Lanes: a racing car', /^Branch: ≈\d\.\d cells$/],
    ['energy', 'Energy: choose a stance', /^Burst: 0–10, 🔋10→7$/],
    ['lanes-energy', 'Energy: choose a stance', /^Burst: ≈\d\.\d, 🔋10→7$/],
    ['simulator', 'Simulator: choose a gear', /^1st: /],
  ])('%s', async (preset, described, choice) => {
    const rig = await startBot();
    const ann = rig.person('Ann');
    const match = await openGame(rig, { players: [ann], ...sprint(preset) });
    const lobby = await ann.press(await match.lobby(), 'Add easy computer');
    expect(lobby.content).toContain(described);
    expect(lobby.content).toMatch(/It will take about \d+ rounds\.[^]*Track: Oval \(24 cells\), 1 lap\./);
    await match.start();
    expect(await match.text()).toContain('Order with the buttons below');

    const offered = new Set<string>();
    const finale = await match.playOut([ann], (player, prompt) => {
      const choices = buttonLabels(prompt).slice(0, -2);
      choices.forEach((label) => offered.add(label));
      return player.press(prompt, choices.at(-1));
    });
    expect([...offered]).toContainEqual(expect.stringMatching(choice));
    expect(finale.content).toMatch(/Winner: \S+ (Ann|Easy bot)\./);
  });

  test('teams, with an order for each car', async () => {
    const rig = await startBot();
    const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
    const match = await startGame(rig, { players: [ann, bob], ...sprint('teams', 'energy: on') });

    const one = await ann.choose(await ann.press(await match.prompt(), 'My orders'), /^Burst/);
    expect(one.content).toContain('Still to order for: \\[A2\\] Ann 2.');
    expect((await ann.choose(one, /^Brake/)).content).toContain('✅ You are ready.');
    await rig.settle();
    expect(everRead(bob)).not.toContain('Energy: 10 →');
    await match.order(bob, 'rest');
    expect(await match.text()).toMatch(/Ann 1\*\* \(Burst\)/);
    expect(await match.text()).toMatch(/Ann 2\*\* \(Brake\)/);

    expect((await match.handOver(ann, bob)).content).toMatch(/^Team +points/m);
  });

  test('pace turns, which asks one player at a time', async () => {
    const rig = await startBot();
    const players = [rig.person('Ann'), rig.person('Bob')];
    const match = await startGame(rig, { players, ...sprint('energy', 'pace: turns') });
    const asked = new Set();
    await match.playOut(players, (player, prompt) => {
      expect(prompt.pinged).toEqual([player.id]);
      asked.add(player);
      return player.press(prompt, buttonLabels(prompt).at(-3));
    });
    expect(asked.size).toBe(2);
  });

  test.each([
    ['a thread', (rig) => rig.sandbox.channel],
    ['direct messages', (_, ann) => ann.dms],
  ])('manager in %s, by Next round and To the flag', async (_, where) => {
    const rig = await startBot();
    const ann = rig.person('Ann');
    const options = sprint('manager', 'energy: on; drivers: Senna, Prost, Lauda, Hunt');
    const match = await openGame(rig, { players: [ann], ...options, where: where(rig, ann) });
    expect(buttonLabels(await match.lobby())).not.toContain('Add computer');
    await match.start();

    await match.order(ann, 'Senna: brake');
    await ann.press(await match.prompt(), 'Next round');
    const post = await match.prompt();
    expect(post.content).toMatch(/\*\*Round 1\*\*[^]*Senna\*\* \(Brake\)[^]*Round 2 closes/);

    const before = await match.posts();
    await ann.press(post, 'To the flag');
    expect((await match.verified()).content).toMatch(/Winner: \S+ (Senna|Prost|Lauda|Hunt)\./);
    const unattended = (await match.posts()).slice(before.length, -2);
    expect(unattended[0].content).toMatch(/\*\*Round 2\*\*[^]*\*\*Round 4\*\*|In brief, from Round 2 on/);
    expect(unattended.length).toBeLessThanOrEqual(2);
    expect(unattended.flatMap(({ pinged }) => pinged)).toEqual([]);
  });

  test('a championship, whose next race opens by itself', async () => {
    const rig = await startBot();
    const players = [rig.person('Ann'), rig.person('Bob')];
    const options = { game: 'race', preset: 'team-championship', rules: 'championship: speedway, meadow' };
    const first = await startGame(rig, { players, ...options });

    const halfway = await first.handOver(...players);
    expect(halfway.content).toMatch(/Team +points[^]*Championship after 1 race\*\*\nSo far, the points/);
    expect(buttonLabels(halfway)).toEqual([]);

    const prompt = await first.next.prompt();
    expect(prompt.content).toContain('The championship goes on: race 2 of 2.');
    expect(prompt.pinged).toEqual(players.map(({ id }) => id));
    const finale = await first.next.handOver(...players);
    expect(finale.content).toMatch(
      /Championship: final tables[^]*Driver[^]*Team[^]*Champion: \S+ \w+ \d[^]*Champion team: /,
    );
    expect(buttonLabels(finale)).toEqual(['Rematch']);
  });
});

test('a long race run to the flag is told in one message, and its history keeps every move', async () => {
  const rig = await startBot();
  const ann = rig.person('Ann');
  const match = await openGame(rig, {
    players: [ann],
    game: 'race',
    preset: 'manager',
    rules: 'laps: 4',
    file,
  });
  await match.start();
  const before = await match.posts();
  const echo = await ann.press(await match.prompt(), 'To the flag');
  expect(echo.content.match(/The computer plays for you/g)).toHaveLength(1);
  await match.verified();

  const [account, ...others] = (await match.posts()).slice(before.length, -2);
  expect(others).toEqual([]);
  expect(account.content).toMatch(/In brief, from Round 1 on[^]*finishes 5th/);
  expect(account.content).toMatch(/^\*\*Round \d+\*\* 🏁 .* is first across the line/m);
  expect(account.content).not.toContain('```');
  expect(filesOf(account)).toEqual(['board.png']);
  expect((await ann.command(match.thread, 'history', { turn: 1 })).content).toMatch(/Norris\*\* rolls/);
});

test('with twelve cars in the simulator, each driver finds their own gears, and one press orders', async () => {
  const rig = await startBot();
  const players = [...'ABCDEFGHIJKL'].map((letter) => rig.person(`Driver ${letter}`));
  const match = await startGame(rig, {
    players,
    game: 'race',
    preset: 'simulator',
    rules: 'track: speedway',
  });

  for (let round = 0; round < 4; round++) {
    const prompt = await match.prompt();
    const menus = prompt.components.flatMap((row) => row.components).filter(({ type }) => type === 3);
    expect([...buttonLabels(prompt), ...menus.map(({ placeholder }) => placeholder)].join()).not.toContain(
      '…',
    );
    expect(prompt.content.includes('Press My orders')).toBe(buttonLabels(prompt).length + menus.length === 2);

    for (const [index, player] of players.entries()) {
      if (!prompt.content.includes(mention(player))) continue;
      const orders = await player.press(prompt, 'My orders');
      const gears = buttonLabels(orders).filter((label) => /^\d\w\w: \d+–\d+ cells/.test(label));
      expect(optionsOf(orders)).toEqual([]);
      const ordered = await player.press(orders, gears[index % gears.length]);
      expect(ordered.content).toContain('✅ You are ready');
    }
    expect((await match.prompt()).id).not.toBe(prompt.id);
  }
});

describe('the controls under a post', () => {
  const listsIn = ({ components }) =>
    components.flatMap((row) => row.components).filter(({ type }) => type === 3);

  async function raceOfTwo(rules: string, names = ['Ann', 'Bob'], track = file) {
    const rig = await startBot();
    const players = names.map((name) => rig.person(name));
    return { players, match: await startGame(rig, { players, game: 'race', rules, file: track }) };
  }

  test('become a list each, where buttons would push the board off a phone', async () => {
    const { players, match } = await raceOfTwo('mode: lanes; energy: on');
    for (const text of ['burst x3', 'rest x3']) await match.order(players.shift(), text);
    const prompt = await match.prompt();
    expect(buttonLabels(prompt)).toEqual(['My orders', 'Always safe']);
    expect(
      listsIn(prompt)
        .map(({ placeholder }) => placeholder)
        .sort(),
    ).toEqual(['Ann', 'Bob']);
  });

  test('are not plain buttons when someone has a risk to weigh', async () => {
    const pits = { ...file, bytes: Buffer.from('length: 24\nsectors: { 2: pit, 3: pit }') };
    const { match } = await raceOfTwo('energy: on', undefined, pits);
    const prompt = await match.prompt();
    expect(prompt.content).toContain('risks missing a turn');
    expect(JSON.stringify(listsIn(prompt))).toMatch(/\d+% risk/);
  });

  test('are not buttons whose ends a long name would cut off', async () => {
    const { match } = await raceOfTwo('mode: lanes', ['Ann Margaret Smith', 'Bob']);
    const labels = buttonLabels(await match.prompt());
    expect(labels.filter((label) => label.length > 36)).toEqual([]);
    expect(labels).toContainEqual(expect.stringMatching(/^Best route/));
  });
});

test('a few rounds of a full grid are told in brief, and not in a file', async () => {
  const rig = await startBot();
  const ann = rig.person('Ann');
  const match = await openGame(rig, {
    players: [ann],
    game: 'race',
    preset: 'energy',
    rules: 'sectors: none',
  });
  for (let car = 1; car < 12; car++) await ann.press(await match.lobby(), 'Add easy computer');
  await match.start();
  const before = await match.posts();
  await match.order(ann, 'rest x9');
  const posts = (await match.posts()).slice(before.length);
  expect(posts[0].content).toContain('In brief, from Round 1 on');
  expect(posts.length).toBeLessThanOrEqual(2);
  expect(posts.flatMap(filesOf)).toEqual(['board.png']);
});

test("a manager's echo goes above the board once it is long", async () => {
  const rig = await startBot();
  const ann = rig.person('Ann');
  const match = await startGame(rig, { players: [ann], ...sprint('manager', 'energy: on') });
  const { layout } = await ann.choose(await ann.press(await match.prompt(), 'My orders'), /^Burst/);
  const picture = layout.findIndex(({ items }) => items);
  expect(layout[picture - 1].content).toContain('Energy: 10 → 7');
});

describe('orders for later rounds', () => {
  async function startRace(options = {}) {
    const rig = await startBot();
    const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
    const energy = { game: 'race', preset: 'energy', rules: 'sectors: none; track: summit', ...options };
    return { rig, ann, bob, match: await startGame(rig, { players: [ann, bob], ...energy }) };
  }

  test('go by several to a post, with a ping only for whoever must act next', async () => {
    const { ann, bob, match } = await startRace();
    const echo = await match.order(ann, 'burst, rest, brake');
    expect(echo.content).toContain('Then: rest, brake');
    expect(echo.content).not.toContain('Your move');
    const before = await match.posts();
    expect((await bob.ask('always rest')).content).toContain('Standing order: rest');

    const [post, ...others] = (await match.posts()).slice(before.length);
    expect(others).toEqual([]);
    expect(post.content.match(/(?<=Ann\*\* \()\w+/g)).toEqual(['Burst', 'Rest', 'Brake']);
    expect(post.content.match(/(?<=Bob\*\* \()\w+/g)).toEqual(['Rest', 'Rest', 'Rest']);
    expect(post.pinged).toEqual([ann.id]);
  });

  test.each([
    ['en', 'burst, brake, always rest'],
    ['ru', 'рывок, торможение, всегда отдых'],
  ])('survive the form being sent back unchanged, in %s', async (language, text) => {
    const { ann, match } = await startRace();
    await ann.command(match.thread, 'settings', { language });
    const typed = await match.order(ann, text);
    const again = await ann.submit(await ann.command(match.thread, 'order'));
    expect(again.content).toMatch(/: (rest|отдых)$/m);
    expect(again.content).toBe(typed.content);
  });

  test('ask the player again when one has become illegal', async () => {
    const { ann, bob, match } = await startRace();
    await match.order(bob, 'always rest');
    expect((await match.order(ann, 'burst x4, rest')).content).toContain('Then: burst ×3, rest');
    const prompt = await match.prompt();
    expect(prompt.content).toContain('Round 4 closes');
    expect(prompt.pinged).toEqual([ann.id]);

    const why = 'Burst costs 3 energy, and the car has 1.';
    await ann.waitFor(ann.dms, why);
    expect((await ann.press(prompt, 'My orders')).content).toContain(why);
    expect(everRead(bob)).not.toContain(why);
  });

  test('can be left to the computer and taken back, and look to others like any order', async () => {
    const { ann, bob, match } = await startRace();
    const orders = await ann.press(
      await ann.press(await match.prompt(), 'My orders'),
      'Let the computer play',
    );
    expect(orders.content).toContain('The computer plays for you.');
    expect((await match.prompt()).content).toContain('✅ Ready: Ann');

    await bob.press(await match.prompt(), /^Rest/);
    expect((await match.prompt()).pinged).toEqual([bob.id]);
    await ann.press(orders, 'Play myself');
    expect((await match.prompt()).content).toContain(`Waiting for ${mention(ann)} and ${mention(bob)}`);
  });
});

describe('always safe', () => {
  test('is one press, asks by an ordinary prompt that says why, and goes on after the answer', async () => {
    const rig = await startBot();
    const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
    const match = await startGame(rig, { players: [ann, bob], ...sprint('simulator') });
    const before = await match.posts();
    expect(await match.text()).toContain('Always safe drives for you');
    expect((await ann.press(await match.prompt(), 'Always safe')).content).toContain('Always safe is on');
    await match.order(bob, 'always 1');

    const [prompt, ...others] = (await match.posts()).slice(before.length);
    expect([prompt.pinged, others]).toEqual([[ann.id], []]);
    expect(prompt.content).toMatch(/Round 2[^]*Round 3[^]*Ann: .*corner/);
    const orders = await ann.press(prompt, 'My orders');
    expect(orders.content).toMatch(/leaves this to you: .*corner/);
    expect(everRead(ann)).not.toContain('⚠');
    expect(everRead(bob)).not.toContain('Always safe is on');

    const answered = await ann.press(prompt, buttonLabels(prompt)[0]);
    expect(answered.content).toMatch(/Always safe is on[^]*✅ You are ready/);
  });

  test('survives the form in Russian, and is switched off from a view of an earlier round', async () => {
    const rig = await startBot();
    const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
    const match = await startGame(rig, { players: [ann, bob], ...sprint('lanes-energy') });
    await ann.command(match.thread, 'settings', { language: 'ru' });
    const typed = await match.order(ann, 'всегда осторожно');
    expect(typed.content).toContain('Едем без риска');
    expect((await ann.submit(await ann.command(match.thread, 'order'))).content).toBe(typed.content);

    await match.order(bob, 'rest');
    expect((await match.prompt()).pinged).toEqual([bob.id]);
    expect(buttonLabels(await ann.press(typed, 'Спрашивать всегда'))).toContain('Всегда без риска');
    expect((await match.prompt()).content).toContain(`Waiting for ${mention(ann)} and ${mention(bob)}`);
  });
});

test.each([
  ['length: 24\nsectors: { 25: boost }', /Line 2.*no cell “25”/i],
  ['length: 24\nbranches:\n  - { from: 2, to: 8 }\n  - { from: 5, to: 11 }', /Line 4.*from cell 5 overlaps/i],
  ['length: 24\nsectors: { 4: boost', /Line 2/i],
])('a bad track file is refused with its line: %j', async (text, fault) => {
  const rig = await startBot();
  const ann = rig.person('Ann');
  const bad = { filename: 'bad.yaml', bytes: Buffer.from(text) };
  const { content } = await ann.command(rig.sandbox.channel, 'game new', { game: 'race', file: bad });
  expect(content).toContain('I cannot use bad.yaml.');
  expect(content).toMatch(fault);
  expect(ann.threads(rig.sandbox.channel)).toEqual([]);
});

test('a lobby counts the days by its people, when cars move one at a time', async () => {
  const rig = await startBot();
  const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
  const match = await openGame(rig, {
    players: [ann, bob],
    game: 'race',
    rules: 'pace: turns',
    deadline: '24h',
  });
  const { content } = await ann.press(await match.lobby(), 'Add easy computer');
  const [, rounds, days] = /about (\d+) rounds\. That is (\d+) days/.exec(content).map(Number);
  expect(days).toBe(2 * rounds);
});
