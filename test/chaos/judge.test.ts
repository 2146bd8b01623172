import { describe, expect, test } from 'vitest';
import { starWars } from './games.js';
import { eventsIn } from './history.js';
import { judge } from './judge.js';

const [ann, bob, sub] = ['Ann', 'Bob', 'Sub'].map((name, index) => ({ id: `${index + 1}`, name }));
const game = { ...starWars, firstTurn: 1 };

const order = (sign: string, more = {}) => ({
  ...{ player: ann, seat: 'Ann', turn: 1, attempt: 0, sign, sentAt: 0 },
  ...more,
});

const post = (number: number, text: string) => ({ content: `${text}\n-# Game 1 · ${number}` });
const prompt = post(1, 'Turn 1 closes soon.');
const turn = (cells: string, number = 2, turn = 1) =>
  post(number, `**Turn ${turn}**\n**● Ann** ST1 F3, fires ${cells}\n`);
const orders = (text: string, { turn = 1, attempt = 0, to = ann } = {}) => ({
  content: `**Star Wars #1 · Turn ${turn} · ● Ann**\n\n${text}`,
  components: [{ components: [{ custom_id: `1:edit:1:${turn}:${attempt}` }] }],
  to,
});
const echo = (cells: string, more = {}) => orders(`**ST1** stays on F3, fires ${cells}`, more);
const noOrders = (more = {}) => orders('You have no orders yet', more);

/** The judge's verdict, when these messages are shown a second apart. */
function verdictOn(shown, { sent = [order('D5 E6'), order('F5 G6')], exported = undefined } = {}) {
  const start = Date.UTC(2026, 0);
  const idAt = (second: number) => String(BigInt(start + second * 1000 - Date.UTC(2015, 0)) << 22n);
  const sights = shown.map(({ to, askedAt, ...message }, second) => ({
    message: { id: idAt(second), attachments: [], prompt: { id: idAt(askedAt ?? second) }, ...message },
    shownAt: start + second * 1000,
    readerId: to?.id,
  }));
  const posts = sights.filter(({ readerId }) => !readerId).map(({ message }) => message);
  return judge([{ game, number: 1, seats: [ann, bob], substitute: sub, sent, posts, exported }], sights);
}

/** The kind of each finding. */
function countsOf(...given: Parameters<typeof verdictOn>) {
  return Object.entries(verdictOn(...given).findings).flatMap(([kind, lines]) => lines.map(() => kind));
}

test.each([
  ['a confirmed order is played', [prompt, echo('D5 E6'), turn('E6 D5')], []],
  ['a later order is played, unconfirmed', [prompt, echo('D5 E6'), turn('F5 G6')], []],
  ['a slow answer shows no orders', [prompt, echo('D5 E6'), { ...noOrders(), askedAt: 0 }], []],
  ['an earlier order is played', [prompt, echo('D5 E6'), echo('F5 G6'), turn('D5 E6')], ['lostOrders']],
  ['a confirmed order vanishes', [prompt, echo('D5 E6'), noOrders()], ['lostOrders']],
  ['a marker comes twice', [prompt, prompt], ['doublePosts']],
  ['a turn comes under two markers', [prompt, turn('D5 E6'), turn('D5 E6', 3)], ['doublePosts']],
  ['a number is skipped', [prompt, turn('D5 E6', 3)], ['missingPosts']],
  ['the game moves on with no post', [prompt, noOrders({ turn: 2 })], ['missingPosts']],
  ['an echo is public', [prompt, { ...echo('D5 E6'), to: undefined }], ['leaks']],
  ['an echo goes to the opponent', [prompt, echo('D5 E6', { to: bob })], ['leaks']],
  ['a prompt quotes an order', [post(1, 'Ready: Ann, ST1 fire D5 E6')], ['leaks']],
])('when %s', (_, shown, counts) => {
  expect(countsOf(shown)).toEqual(counts);
});

test.each([
  ['after what happened', 'Every missile misses.\n\n**● Ann** ST1 F3, fires D5 E6', []],
  ['after the ending', 'Bob is out.\n\nAnn wins.\n\n**● Ann** ST1 F3, fires D5 E6', []],
  ['on a fleet’s second line', '**● Ann** CR1 A1→A2\nST1 F3, fires D5 E6', []],
  ['for another fleet', '**● Ann** holds still\n**■ Bob** ST1 F9, fires D5 E6', ['lostOrders']],
  ['below the moves', 'Bob is out.\n\n**● Ann** ST1 F3, fires D5 E6\n\nST1 fire F5 G6', ['leaks']],
])('an order is shown %s', (_, story, counts) => {
  expect(countsOf([prompt, echo('D5 E6'), post(2, `**Turn 1**\n${story}\n`)])).toEqual(counts);
});

test.each([
  ['a deadline', 'No orders came for Ann, so the default was played.'],
  ['a forced turn', 'Bob decided to close this turn now.'],
  ['a declined undo', 'Bob does not agree to go back and replay Turn 1.'],
  ['a declined substitution', "Bob does not agree to give Ann's seat to the computer."],
  ['another seat’s substitute', "Ann decided to give Bob's seat to Sub."],
  ['an absence', '<@1> has missed three turns running, so the computer now plays for Ann.'],
])('%s excuses no lost order', (_, notice) => {
  expect(countsOf([prompt, echo('D5 E6'), post(2, notice), turn('A1', 3)])).toEqual(['lostOrders']);
});

describe('after an undo', () => {
  const again = { attempt: 1 };
  const sent = [order('D5 E6'), order('F5 G6', { turn: 2 }), order('H5 I6', again)];
  const played = [prompt, echo('D5 E6'), turn('D5 E6'), echo('F5 G6', { turn: 2 })];
  const undo = post(3, 'Ann decided to go back and replay Turn 1.');

  test.each([
    ['the turn is played again', [noOrders(again), echo('H5 I6', again), turn('H5 I6', 4)], []],
    ['the open turn’s order is not played', [turn('A1', 4), turn('A1', 5, 2)], []],
    ['the undone order is played for a new one', [echo('H5 I6', again), turn('D5 E6', 4)], ['lostOrders']],
    ['a new order vanishes', [echo('H5 I6', again), noOrders(again)], ['lostOrders']],
    ['the turn comes twice more', [turn('A1', 4), turn('A1', 5)], ['doublePosts']],
    ['the game moves on with no post', [noOrders({ turn: 2, attempt: 1 })], ['missingPosts']],
  ])('when %s', (_, shown, counts) => {
    expect(countsOf([...played, undo, ...shown], { sent })).toEqual(counts);
  });

  test('only the open turn’s order counts as dropped', () => {
    expect(verdictOn([...played, undo], { sent })).toMatchObject({ orders: 2, dropped: 1 });
  });

  test('an order that was lost before it is still lost', () => {
    expect(countsOf([prompt, echo('D5 E6'), turn('A1'), undo], { sent })).toEqual(['lostOrders']);
  });

  test('of which the thread is not told, a post is missing', () => {
    expect(countsOf([...played, noOrders(again)], { sent })).toEqual(['missingPosts']);
  });
});

describe('when a seat changes hands', () => {
  const sent = [order('D5 E6'), order('H5 I6', { player: sub })];
  const toSub = "Bob decided to give Ann's seat to Sub.";
  const preview = { ...noOrders({ to: sub }), attachments: [{ description: 'Secret: ● Ann.' }] };

  test.each([
    toSub,
    "Bob decided to give Ann's seat to the computer.",
    'Ann resigns, and the computer takes over.',
  ])('only the open turn’s order is dropped: %s', (notice) => {
    expect(countsOf([prompt, echo('D5 E6'), post(2, notice), turn('A1', 3)], { sent })).toEqual([]);
    expect(countsOf([prompt, echo('D5 E6'), turn('A1'), post(3, notice)], { sent })).toEqual(['lostOrders']);
  });

  test.each([
    ['the substitute’s order is played', [echo('H5 I6', { to: sub }), turn('H5 I6', 3)], []],
    ['the old order is played for it', [echo('H5 I6', { to: sub }), turn('D5 E6', 3)], ['lostOrders']],
    ['the substitute is shown the old order', [echo('D5 E6', { to: sub })], ['leaks']],
    ['the substitute is shown the seat’s preview', [preview], []],
    ['the opponent is shown it', [{ ...preview, to: bob }], ['leaks']],
  ])('and %s', (_, shown, counts) => {
    expect(countsOf([prompt, echo('D5 E6'), post(2, toSub), ...shown], { sent })).toEqual(counts);
  });

  test('an order that the substitute sends only later is still a leak', () => {
    const later = [order('D5 E6'), order('D5 E6', { player: sub, sentAt: Infinity })];
    expect(countsOf([prompt, post(2, toSub), echo('D5 E6', { to: sub })], { sent: later })).toEqual([
      'leaks',
    ]);
  });
});

describe('a finished game’s export', () => {
  const finale = post(2, "**The game is over. Winner: ● Ann.**\n2. Bob\nThe dice's seed was 0");
  const record = { bytes: Buffer.from('record') };
  const wonBy = (...winners: string[]) => ({ ok: true, value: { result: { winners } } });
  const sound = { record, finale: { attachments: [record] }, verification: wonBy('Ann') };

  test('is counted as verified', () => {
    expect(verdictOn([prompt, finale], { exported: sound })).toMatchObject({
      verified: 1,
      findings: { badExports: [] },
    });
  });

  test.each([
    ['never comes', undefined],
    ['does not verify', { ...sound, verification: { ok: false } }],
    ['is not the finale’s record', { ...sound, record: { bytes: Buffer.from('another') } }],
    ['has another winner', { ...sound, verification: wonBy('Bob') }],
    ['has one more winner', { ...sound, verification: wonBy('Ann', 'Bob') }],
  ])('is bad if it %s', (_, exported) => {
    expect(countsOf([prompt, finale], { exported })).toEqual(['badExports']);
    expect(verdictOn([prompt, finale], { exported }).verified).toBe(0);
  });
});

test('a forced turn is not counted as a deadline', () => {
  const defaulted = (turn: number) => `No orders came for Bob.\n**Turn ${turn}**\n**Bob** holds still`;
  const texts = [defaulted(1), 'Ann decided to close this turn now.', defaulted(2), defaulted(3)];
  expect(eventsIn(texts.map((text, index) => post(index + 1, text)))).toMatchObject({
    deadlines: 2,
    forcesAgreed: 1,
    undos: 0,
  });
});
