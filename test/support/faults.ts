// For tests of faults: a bot that draws nothing, and ways to watch what it posts.
import { expect } from 'vitest';
import type { Renderer } from '../../src/picture/renderer.js';
import type { FaultPlan } from '../../src/sandbox/api/faults.js';
import type { Ref } from '../../src/sandbox/world/model.js';
import { startBot, type Rig } from './bot.js';
import type { Person } from './person.js';
import { textsIn } from './screen.js';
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
