import { describe, expect, test } from 'vitest';
import { escapeMarkdown } from '../../../src/language/passage.js';
import { fileLimits } from '../../../src/records/document.js';
import { limits } from '../../../src/table/limits.js';
import { minute, startBot } from '../../support/bot.js';
import { expectEachPostOnce, startBlankBot } from '../../support/faults.js';
import { openGame, startGame } from '../../support/play.js';
import { textsIn } from '../../support/screen.js';

/** As long as Discord allows, and twice that once escaped. */
const longName = (number: number) => `${number}`.padEnd(32, '*_~|');

const wholeTextOf = (messages) =>
  messages
    .flatMap(({ content, attachments }) => [
      content,
      ...attachments.filter(({ filename }) => filename.endsWith('.txt')).map(({ bytes }) => bytes.toString()),
    ])
    .join('\n');

describe('Discord’s limits are kept, with nothing cut', () => {
  test('in the largest battle', async () => {
    const rig = await startBot();
    const players = [1, 2, 3].map((number) => rig.person(longName(number)));
    const rules = 'size: 20; budget: 1000000; cruiser range: 20; cruiser salvo: 50';
    const game = await startGame(rig, { players, rules });
    const { ann, thread } = game;
    const ships = Array.from({ length: 200 }, (_, index) => `CR${index + 1}`);
    const targetOf = (index: number) => `${'ABCDEFGHIJKLMNOPQRST'[index % 20]}${1 + (index % 19)}`;
    await game.allOrder('200 cruisers; ready');
    const [earlierPosts, earlierEchoes] = [thread, ann.dms].map((channel) => ann.sees(channel).length);
    await game.allOrder(
      `${ships.map((ship, index) => `${ship} fire ${targetOf(index)}x50`).join(';')};ready`,
    );
    // Some of those missiles land on their own side, which takes a second word.
    await game.allOrder('ready');

    const posts = ann.sees(thread).slice(earlierPosts);
    const [summary, echo] = [posts, ann.sees(ann.dms).slice(earlierEchoes)].map(wholeTextOf);
    await ann.command(thread, 'history');
    await rig.settle();
    const history = wholeTextOf(ann.sees(thread).slice(earlierPosts + posts.length));
    for (const [index, ship] of ships.entries()) {
      const action = new RegExp(`${ship} [A-T]\\d+, fires ${targetOf(index)}×50`, 'g');
      for (const text of [summary, history]) expect(text.match(action)?.length).toBeGreaterThanOrEqual(3);
      expect(echo).toMatch(new RegExp(`${ship}\\b.*${targetOf(index)}`));
    }
    expect(posts.flatMap(({ attachments }) => attachments.map(({ filename }) => filename))).toContain(
      'board.png',
    );
    expect(summary).not.toContain('could not post');
    expectEachPostOnce(rig, thread);
  });

  test.each(['en', 'ru'])('in a full race with the longest names (%s)', async (language) => {
    const rig = await startBlankBot();
    const players = Array.from({ length: 12 }, (_, number) => rig.person(longName(number)));
    const game = await openGame(rig, { players, game: 'race', preset: 'simulator', language });
    const { ann, thread } = game;
    const lobby = await game.lobby();
    await rig.settle();
    const full = ann.current(lobby);
    await ann.press(lobby, language === 'en' ? 'Start' : /^Нач|^Старт/);
    await rig.settle();
    const firstPrompt = textsIn(rig, thread).at(-1)!;
    for (const player of players) await player.command(thread, 'order', { text: '1' });
    await rig.settle();

    const texts = [full.content, firstPrompt, textsIn(rig, thread).at(-1)!];
    expect(new Set(texts).size).toBe(3);
    const isIn = (text, { id, name }) => text.includes(id) || text.includes(escapeMarkdown(name));
    for (const text of texts) expect(players.filter((player) => !isIn(text, player))).toEqual([]);
    expect([full.content, ...textsIn(rig, thread)].join('\n')).not.toMatch(/…$/m);
    expectEachPostOnce(rig, thread);
  });
});

describe('past a limit there is a clear refusal', () => {
  test('of an order’s length, with the text handed back', async () => {
    const rig = await startBlankBot();
    const game = await startGame(rig);
    const { ann } = game;
    const text = 'fighter A1; '.repeat(500).trim();
    const answer = await game.orderInDms(ann, text);
    await rig.settle();
    expect(answer.content).toContain('has 5,999 characters, and the limit is 4,000. Nothing was saved');
    expect(wholeTextOf(ann.sees(ann.dms)).match(/A1;/g)!.length).toBeGreaterThanOrEqual(500);
    expect((await ann.command(ann.dms, 'order')).fields[0].value).toBe('');
  });

  test('of commands a minute, for one person and one minute, with the text handed back', async () => {
    const rig = await startBlankBot({ commandsPerMinute: 5 });
    const game = await startGame(rig);
    const { ann, bob, thread } = game;
    await rig.pass(minute);
    const form = await ann.command(thread, 'order');
    for (let count = 0; count < 4; count++) await ann.command(thread, 'status');
    expect((await game.orderInDms(ann, '2 cruisers')).content).toMatch(
      /at most 5 commands a minute[^]*2 cruisers/,
    );
    expect((await ann.submit(form, '3 fighters')).content).toMatch(/at most 5 commands[^]*3 fighters/);
    expect((await ann.ask('1 station')).content).toContain('at most 5 commands');
    expect((await game.orderInDms(bob, '2 cruisers')).content).toContain('Saved');

    await rig.pass(minute);
    await rig.restart();
    await rig.settle();
    expect((await ann.command(thread, 'order')).fields[0].value).toBe('');
  });

  test('of a person’s open games, whether opened or joined', async () => {
    const rig = await startBlankBot();
    const { channel } = rig.sandbox;
    const ann = rig.person('Ann');
    const open = () => ann.command(channel, 'game new', { game: 'star-wars' });
    await Promise.all(Array.from({ length: limits.openGamesPerPerson }, open));
    const game = await openGame(rig);
    const lobby = await game.lobby();
    for (const answer of [await open(), await ann.press(lobby, 'Join')])
      expect(answer.content).toContain('You are in 25 open games, which is the limit');
    expect(ann.threads(channel)).toHaveLength(26);
    expect((await ann.command(ann.dms, 'games')).content).toContain('#25');
  });

  test.each([
    ['size', Buffer.alloc(fileLimits.bytes + 1, ' '), /2 MB/],
    ['nesting', Buffer.from('['.repeat(10_000)), /32/],
    ['aliases', Buffer.from(`a: &a 1\nb: [${'*a,'.repeat(1_001)}]`), /1,000/],
  ])('of a file’s %s', async (_, bytes, limit) => {
    const rig = await startBlankBot();
    const ann = rig.person('Ann');
    const file = { filename: 'track.yaml', bytes };
    expect((await ann.command(rig.sandbox.channel, 'game new', { game: 'race', file })).content).toMatch(
      limit,
    );
    expect(ann.threads(rig.sandbox.channel)).toEqual([]);
  });
});
