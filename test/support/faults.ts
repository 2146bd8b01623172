// For tests of faults: games that are set up quickly, and ways to watch what the bot posts.
import { expect } from 'vitest';
import type { Renderer } from '../../src/picture/renderer.js';
import type { FaultPlan } from '../../src/sandbox/api/faults.js';
import type { OptionValues } from '../../src/sandbox/people/slash.js';
import type { Ref } from '../../src/sandbox/world/model.js';
import { botId } from '../../src/sandbox/world/world.js';
import { startBot, type Rig } from './bot.js';
import { buttonsOf, type Person } from './person.js';
import { until } from './until.js';

/** Drawing is most of a turn's cost, and few faults depend on what is drawn. */
export const blankRenderer: Renderer = {
  name: 'napi',
  png: async () => Buffer.from('picture'),
  pixels: async () => ({ width: 1, height: 1, data: new Uint8ClampedArray(4) }),
};

export function startBlankBot(options: Parameters<typeof startBot>[0] = {}) {
  return startBot({ renderer: blankRenderer, ...options });
}

interface Setting {
  players?: readonly Person[];
  channel?: Ref;
  options?: OptionValues;
}

/** A lobby that the first player hosts and the others have joined. */
export async function openLobby(rig: Rig, setting: Setting = {}) {
  const { players = [rig.person('Ann'), rig.person('Bob')], channel = rig.sandbox.channel } = setting;
  const [ann, bob] = players;
  const answer = await ann.command(channel, 'game new', { game: 'star-wars', ...setting.options });
  const thread = await ann.threadOf(answer);
  const lobby = await ann.waitFor(thread, ({ components }) => components.length > 0);
  for (const guest of players.slice(1)) await guest.press(lobby, buttonsOf(lobby)[0].label!);
  return { rig, ann, bob, players, thread, lobby, id: Number(/#(\d+)/.exec(answer.content)![1]) };
}

/** A game that is waiting for its first orders. */
export async function startGame(rig: Rig, setting: Setting = {}) {
  const opened = await openLobby(rig, setting);
  const { ann, players, thread, lobby, id } = opened;
  await ann.press(lobby, 'Start');
  await rig.settle();
  const order = (player: Person, text: string) =>
    player.command(player.dms, 'order', { text, game: `${id}` });
  return {
    ...opened,
    order,
    /** Everyone sends the same order. */
    async play(text = 'ready') {
      for (const player of players) await order(player, text);
      await rig.settle();
    },
    /** The text of the thread's posts, or of those that have these words. */
    posts: (words = '') => textsIn(rig, thread).filter((text) => text.includes(words)),
  };
}

/** A game of Star Wars at turn 1, with a cruiser on each side. */
export async function startDuel(rig: Rig, setting: Setting = {}) {
  const game = await startGame(rig, setting);
  await game.play('1 cruiser; ready');
  return game;
}

/** What the bot has posted for all in a channel to see. */
export function textsIn({ sandbox }: Rig, channel: Ref) {
  const posts = sandbox.world
    .messagesIn(channel)
    .filter(({ authorId, onlyFor }) => authorId === botId && !onlyFor);
  return posts.map(({ content }) => content);
}

/** A thread's posts, and the messages of each, are numbered: so a gap, a repeat or a swap shows. */
export function expectEachPostOnce(rig: Rig, thread: Ref) {
  const numbers = textsIn(rig, thread).map((text) => /· (\d+)(?:\/(\d+))?$/.exec(text)!);
  const places = numbers.map(([, post, part = 1]) => [Number(post), Number(part)]);
  for (const [index, [post, part]] of places.slice(0, -1).entries())
    expect([
      [post, part + 1],
      [post + 1, 1],
    ]).toContainEqual(places[index + 1]);
  expect(rig.store.$client.prepare('SELECT * FROM outbox').all()).toEqual([]);
}

export function postsTo({ id }: Ref): Pick<FaultPlan, 'method' | 'path'> {
  return { method: 'POST', path: new RegExp(`^/channels/${id}/messages$`) };
}

export function countRequests({ sandbox }: Rig, status: number) {
  return sandbox.journal.requests.filter((request) => request.status === status).length;
}

/** Events reach the bot in order, so once it has answered a command it has heard all that came before. */
export async function heard(rig: Rig, person: Person) {
  await person.command(rig.sandbox.channel, 'games');
  await rig.settle();
}

/** Does something, and waits for the bot to log that it has happened. */
export async function untilLogged(rig: Rig, message: string, cause: () => unknown) {
  const from = rig.logs.length;
  await cause();
  await until(rig.sandbox, () => rig.logs.slice(from).some(({ msg }) => msg === message));
}

/** Discord stores each post to a thread, and the bot never hears so. */
export function loseAnswers({ sandbox }: Rig, thread: Ref) {
  return sandbox.faults.add({ ...postsTo(thread), failure: 'reset', stored: true, times: Infinity });
}
