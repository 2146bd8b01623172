import { setTimeout as sleep } from 'node:timers/promises';
import { mapValues, sumBy } from 'es-toolkit';
import { seededRandom } from '../../src/engine/dice.js';
import type { Sandbox } from '../../src/sandbox/server.js';
import { Installation, type Exit } from '../support/process.js';
import { testSandbox } from '../support/sandbox.js';
import { patienceMs } from '../support/until.js';
import { environmentWith, speed, timeOn } from './clock.js';
import { harass } from './havoc.js';
import { eventsIn } from './history.js';
import { plots, type Plot } from './incidents.js';
import { judge, type Sight } from './judge.js';
import { SeededGame } from './seeded-game.js';

/**
 * Long enough for discord.js's own retries on a busy machine. The clock jumps by as much at each
 * kill, so after a restart no nonce is left and only the thread's history can prevent a second post.
 */
const nonceWindowMs = 20_000 * speed;

interface Plan {
  readonly kills: number;
  readonly seed: string;
  /** Another build's `dist/cli/main.js`. */
  readonly main?: string;
  onKill(count: number): void;
}

/** Plays while the bot is killed, and then lets it finish every game in peace. */
export async function runChaos({ kills, seed, main, onKill }: Plan) {
  const clock = { startedAt: Date.now(), skippedMs: 0 };
  const sandbox = await testSandbox({ nonceWindowMs, now: () => timeOn(clock) });
  const installation = new Installation(sandbox, main);
  const sights = watch(sandbox);
  const matches: SeededGame[] = [];
  const exits: Exit[] = [];
  const givenUp = new AbortController();

  async function keepPlaying(plot: Plot): Promise<void> {
    do {
      const match = new SeededGame(sandbox, plot, matches.length + 1, givenUp.signal);
      matches.push(match);
      await match.play(seed);
    } while (exits.length < kills && !givenUp.signal.aborted);
  }

  try {
    const playing = Promise.all(plots.map(keepPlaying));
    const random = seededRandom(seed);
    while (exits.length < kills) {
      exits.push(
        await harass(sandbox, installation.launch(['start'], { env: environmentWith(clock) }), random),
      );
      onKill(exits.length);
      // The dead bot's last requests may still be on their way in.
      await sleep(100);
      clock.skippedMs += nonceWindowMs;
    }
    const bot = await installation.start({ env: environmentWith(clock) });
    await Promise.race([playing, standstill(matches, givenUp.signal)]);
    givenUp.abort();
    await playing;
    const stalled = matches.filter(({ isOver }) => !isOver);
    const stalls = stalled.map(
      ({ number, posts }) => `Match ${number} stopped moving after ${JSON.stringify(posts.at(-1)?.content)}`,
    );
    await Promise.all(stalled.map((match) => match.probe()));
    const last = await bot.stop();

    const crashes = [...exits.filter(({ signal }) => signal !== 'SIGKILL'), ...(last.status ? [last] : [])];
    const faults = [
      ...stalls,
      ...crashes.map(({ stderr }) => `The bot crashed: ${stderr.trim().split('\n').at(-1)}`),
      ...sandbox.journal.breaches,
    ];
    const counts = matches.map(({ posts }) => eventsIn(posts));
    const events = mapValues(eventsIn([]), (_, kind) => sumBy(counts, (count) => count[kind]));
    return { ...judge(matches, sights), events, faults, matches: matches.length, ...exercise(sandbox) };
  } finally {
    givenUp.abort();
    await installation.remove();
    await sandbox.close();
  }
}

function watch({ world }: Sandbox): Sight[] {
  const sights: Sight[] = [];
  world.events.on('change', (change) => {
    if (change?.kind !== 'message' || change.message.authorId !== world.bot.id) return;
    const { message } = change;
    // Only records are read again, and a long run's pictures would fill the memory.
    for (const file of message.attachments)
      if (!file.filename.endsWith('.yaml')) Object.assign(file, { bytes: Buffer.alloc(0) });
    const channel = world.channel({ id: message.channelId });
    sights.push({
      message,
      shownAt: world.now(),
      readerId: channel.kind === 'dm' ? channel.personId : message.onlyFor,
    });
  });
  return sights;
}

/** Ends when nothing has been posted for a long time. */
async function standstill(matches: readonly SeededGame[], givenUp: AbortSignal): Promise<void> {
  const count = () => matches.reduce((sum, { posts }) => sum + posts.length, 0);
  let [posted, movedAt] = [count(), performance.now()];
  while (performance.now() - movedAt < patienceMs && !givenUp.aborted) {
    await sleep(250);
    if (count() !== posted) [posted, movedAt] = [count(), performance.now()];
  }
}

/** How hard the run was on the bot. */
function exercise({ journal: { requests }, world }: Sandbox) {
  const searches = requests.filter(({ method, path }) => {
    const channelId = /^\/channels\/(\d+)\/messages$/.exec(path)?.[1];
    return method === 'GET' && world.channels.get(channelId)?.guildId;
  });
  const spoiled = requests.filter(({ status }) => status === undefined || status === 429 || status >= 500);
  return { searches: searches.length, spoiled: spoiled.length };
}
