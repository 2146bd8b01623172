// Preloaded into the bot, to find the most processor time that its main thread spends between two ticks of a
// timer. Time spent waiting for a core or for the disk does not count, so a busy machine matters little.
import { Buffer } from 'node:buffer';
import { openSync, readSync } from 'node:fs';
import process from 'node:process';
import { setInterval, setTimeout } from 'node:timers';
import { URL } from 'node:url';
import { isMainThread } from 'node:worker_threads';

const tickMs = 2;

// The bot's own children and threads inherit `--import`.
const parent = Number(new URL(import.meta.url).searchParams.get('parent'));
if (isMainThread && process.ppid === parent) watch();

function watch() {
  const file = openSync(`/proc/self/task/${process.pid}/schedstat`, 'r');
  const buffer = Buffer.alloc(64);
  const threadMs = () => parseInt(buffer.toString('latin1', 0, readSync(file, buffer, 0, 64, 0))) / 1e6;
  let last = threadMs();
  let longest = 0;

  function tick() {
    const now = threadMs();
    longest = Math.max(longest, now - last);
    last = now;
  }

  /** Spins by the wall clock, and keeps the largest step of the thread's clock, which is its resolution. */
  function spin(ms) {
    const [end, usage] = [Date.now() + ms, process.cpuUsage()];
    let resolutionMs = 0;
    for (let before = threadMs(), now; Date.now() < end; before = now) {
      now = threadMs();
      resolutionMs = Math.max(resolutionMs, now - before);
    }
    const { user, system } = process.cpuUsage(usage);
    return { resolutionMs, usedMs: (user + system) / 1000 };
  }

  setInterval(tick, tickMs).unref();
  process.on('message', ({ spinMs }) => {
    const spun = spinMs && spin(spinMs);
    // The answer waits for the next tick, which ends the stretch that is under way.
    setTimeout(() => {
      tick();
      process.send({ stallMs: longest, ...spun });
      longest = 0;
    }, tickMs);
  });
}
