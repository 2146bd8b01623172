// One life of the bot: it is started, Discord misbehaves, and it is killed.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/engine/dice.js';
import type { Fault, FaultPlan } from '../../src/sandbox/api/faults.js';
import type { Sandbox } from '../../src/sandbox/server.js';
import type { Message } from '../../src/sandbox/world/model.js';
import type { Change } from '../../src/sandbox/world/world.js';
import type { Exit, Running } from '../support/process.js';
import { markerOf } from '../support/screen.js';
import { patiently } from '../support/until.js';
import { eventsIn } from './history.js';
import { echoIn } from './screen.js';

const longestStartMs = 1_200;
const longestLifeMs = 3_000;
/** After a restart, a deadline falls only at the end of its grace period. */
const lifeForDeadlineMs = 5_000;

const newMessage = (change: Change) =>
  change.kind === 'message' && change.message.editedAt === undefined ? change.message : undefined;

function isEvent(post: Message): boolean {
  return post.content.includes('do you agree?') || Object.values(eventsIn([post])).some(Boolean);
}

function isDeadline(post: Message): boolean {
  const { deadlines, extensions } = eventsIn([post]);
  return deadlines + extensions > 0;
}

/** The sandbox tells of a change before it answers the request, so a kill aimed at one lands in between. */
const aims: Record<string, (change: Change) => unknown> = {
  post: (change) => newMessage(change) && markerOf(newMessage(change)),
  acknowledgement: (change) => newMessage(change)?.prompt,
  confirmation: (change) => change.kind === 'message' && echoIn(change.message),
  event: (change) => newMessage(change) && isEvent(newMessage(change)),
  deadline: (change) => newMessage(change) && isDeadline(newMessage(change)),
  thread: (change) => change.kind === 'channel' && change.channel.kind === 'thread',
  nothing: () => false,
};
const moments = ['start-up', 'post', 'post', 'event', 'nothing', ...Object.keys(aims)];
/** A kill comes at one of the first twelve changes that it is aimed at, or sooner if they are rare. */
const mostToAwait = { thread: 1, deadline: 1, event: 4 };

const failures = ['server-error', 'reset', 'close', 'rate-limit'] as const;
const post = { method: 'POST', path: /^\/channels\/\d+\/messages$/ };
const targets = [post, post, { path: '/interactions/' }, { path: '/webhooks/' }, { method: 'GET' }, {}];

export async function harass(sandbox: Sandbox, bot: Running, random: Random): Promise<Exit> {
  const kill = () => void bot.stop('SIGKILL');
  // The bot's child processes share its output, which closes only once they too have gone.
  const exited = () => patiently(sandbox, bot.ended, 'the killed bot and its child processes to exit');
  const moment = random.pick(moments);
  if (moment === 'start-up') {
    await sleep(random.roll(longestStartMs));
    kill();
    return exited();
  }

  let toPass = random.roll(mostToAwait[moment] ?? 12) - 1;
  const watch = (change?: Change) => change && aims[moment](change) && toPass-- === 0 && kill();
  const lifeMs =
    { nothing: random.roll(longestLifeMs), deadline: lifeForDeadlineMs }[moment] ?? longestLifeMs;
  const plans = Array.from({ length: 8 }, () => ({ at: random.roll(longestLifeMs), plan: planOf(random) }));

  await bot.address();
  const faults: Fault[] = [];
  const timers = plans.map(({ at, plan }) =>
    setTimeout(() => {
      if ('resumable' in plan) sandbox.gateway.drop(plan);
      else faults.push(sandbox.faults.add(plan));
    }, at),
  );
  timers.push(setTimeout(kill, lifeMs));
  sandbox.world.events.on('change', watch);

  const exit = await exited();
  sandbox.world.events.off('change', watch);
  timers.forEach(clearTimeout);
  for (const fault of faults) fault.lift();
  return exit;
}

function planOf(random: Random): FaultPlan | { resumable: boolean } {
  if (random.roll(16) === 1) return { resumable: random.roll(3) > 1 };
  const failure = random.pick(failures);
  // Four in a row use up discord.js's own retries.
  const times = random.pick([1, 1, 2, 4]);
  return { ...random.pick(targets), failure, times, stored: failure !== 'rate-limit' && random.roll(3) > 1 };
}
