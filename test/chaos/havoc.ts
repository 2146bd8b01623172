// One life of the bot: it is started, Discord misbehaves, and it is killed.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/engine/random.js';
import type { Fault, FaultPlan } from '../../src/sandbox/api/faults.js';
import type { Sandbox } from '../../src/sandbox/server.js';
import type { Change } from '../../src/sandbox/world/world.js';
import type { Exit, Running } from '../support/process.js';
import { deskIn, markerOf } from './screen.js';

const longestStartMs = 1_200;
const longestLifeMs = 3_000;

const newMessage = (change: Change) =>
  change.kind === 'message' && change.message.editedAt === undefined ? change.message : undefined;

/** The sandbox tells of a change before it answers the request, so a kill aimed at one lands in between. */
const aims: Record<string, (change: Change) => unknown> = {
  post: (change) => newMessage(change) && markerOf(newMessage(change)),
  acknowledgement: (change) => newMessage(change)?.prompt,
  confirmation: (change) => change.kind === 'message' && deskIn(change.message),
  thread: (change) => change.kind === 'channel' && change.channel.kind === 'thread',
  nothing: () => false,
};
const moments = ['start-up', 'post', 'post', 'nothing', ...Object.keys(aims)];

const failures = ['server-error', 'reset', 'close', 'rate-limit'] as const;
const post = { method: 'POST', path: /^\/channels\/\d+\/messages$/ };
const targets = [post, post, { path: '/interactions/' }, { path: '/webhooks/' }, { method: 'GET' }, {}];

export async function harass(sandbox: Sandbox, bot: Running, random: Random): Promise<Exit> {
  const kill = () => void bot.stop('SIGKILL');
  const moment = random.pick(moments);
  if (moment === 'start-up') {
    await sleep(random.roll(longestStartMs));
    return bot.stop('SIGKILL');
  }

  let toPass = moment === 'thread' ? 0 : random.roll(12) - 1;
  const watch = (change?: Change) => change && aims[moment](change) && toPass-- === 0 && kill();
  const lifeMs = moment === 'nothing' ? random.roll(longestLifeMs) : longestLifeMs;
  const plans = Array.from({ length: 8 }, () => ({ at: random.roll(longestLifeMs), plan: planOf(random) }));

  await bot.address();
  const faults: Fault[] = [];
  const timers = plans.map(({ at, plan }) =>
    setTimeout(() => {
      if ('resumable' in plan) sandbox.faults.dropGateway(plan);
      else faults.push(sandbox.faults.add(plan));
    }, at),
  );
  timers.push(setTimeout(kill, lifeMs));
  sandbox.world.events.on('change', watch);

  const exit = await bot.ended;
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
