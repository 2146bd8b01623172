import { expect, test } from 'vitest';
import { games } from './games.js';
import { judge } from './judge.js';

const [ann, bob] = ['Ann', 'Bob'].map((name) => ({ id: `${name}'s id`, name }));
const sent = ['D5 E6', 'F5 G6'].map((sign) => ({ player: ann, turn: 1, sign }));

const post = (number: number, text: string) => ({ content: `${text}\n-# Game 1 · ${number}` });
const call = post(1, 'Turn 1 closes soon.');
const turn = (cells: string, number = 2) => post(number, `**Turn 1**\n**Ann** ST1 F3, fires ${cells}\n`);
const desk = (text: string, turn = 1) => ({ content: `**Star Wars #1 · Turn ${turn}**\n\n${text}`, to: ann });
const echo = (cells: string) => desk(`**ST1** stays on F3, fires ${cells}`);

/** The counts that are above 0, when these messages are shown a second apart. */
function countsOf(shown) {
  const start = Date.UTC(2026, 0);
  const idAt = (second: number) => String(BigInt(start + second * 1000 - Date.UTC(2015, 0)) << 22n);
  const sights = shown.map(({ content, to, askedAt }, second) => ({
    message: { id: idAt(second), content, attachments: [], prompt: { id: idAt(askedAt ?? second) } },
    shownAt: start + second * 1000,
    readerId: to?.id,
  }));
  const posts = sights.filter(({ readerId }) => !readerId).map(({ message }) => message);
  const { findings } = judge([{ game: games[0], number: 1, players: [ann, bob], sent, posts }], sights);
  return Object.entries(findings).flatMap(([kind, lines]) => lines.map(() => kind));
}

test.each([
  ['a confirmed order is played', [call, echo('D5 E6'), turn('E6 D5')], []],
  ['a later order is played, unconfirmed', [call, echo('D5 E6'), turn('F5 G6')], []],
  [
    'a slow answer shows no orders',
    [call, echo('D5 E6'), { ...desk('You have no orders yet'), askedAt: 0 }],
    [],
  ],
  ['an earlier order is played', [call, echo('D5 E6'), echo('F5 G6'), turn('D5 E6')], ['lostOrders']],
  ['a confirmed order vanishes', [call, echo('D5 E6'), desk('You have no orders yet')], ['lostOrders']],
  ['a marker comes twice', [call, call], ['doublePosts']],
  ['a turn comes under two markers', [call, turn('D5 E6'), turn('D5 E6', 3)], ['doublePosts']],
  ['a number is skipped', [call, turn('D5 E6', 3)], ['missingPosts']],
  ['the game moves on with no post', [call, desk('You have no orders yet', 2)], ['missingPosts']],
  ['an echo is public', [call, { ...echo('D5 E6'), to: undefined }], ['leaks']],
  ['an echo goes to the opponent', [call, { ...echo('D5 E6'), to: bob }], ['leaks']],
  ['a call quotes an order', [post(1, 'Ready: Ann, ST1 fire D5 E6')], ['leaks']],
])('when %s', (_, shown, counts) => {
  expect(countsOf(shown)).toEqual(counts);
});
