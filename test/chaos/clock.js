// The fast clock that the sandbox and the bot share. The bot's process loads this file with `--import`.
import process from 'node:process';

/** A minute's deadline falls in two seconds. At 60, the bot would take each second for a sleep of its machine. */
export const speed = 30;

const realNow = Date.now;

/** It agrees with real time at `startedAt`, but for `skippedMs`. */
export function timeOn({ startedAt, skippedMs }) {
  return startedAt + (realNow() - startedAt) * speed + skippedMs;
}

/** The environment in which a process's `Date.now` reads this clock. */
export function environmentWith(clock) {
  return { NODE_OPTIONS: `--import ${import.meta.url}`, CHAOS_CLOCK: JSON.stringify(clock) };
}

if (process.env.CHAOS_CLOCK) {
  const clock = JSON.parse(process.env.CHAOS_CLOCK);
  Date.now = () => timeOn(clock);
}
