// A worker that does as each job's `does` says.
import { existsSync } from 'node:fs';
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';

process.on('SIGTERM', () => undefined);

export default async function run({ job: { does, until } }) {
  if (does === 'hang') for (;;);
  if (does === 'crash') process.kill(process.pid, 'SIGKILL');
  if (does === 'throw') throw new RangeError('CR1 fire F6');
  while (until && !existsSync(until)) await sleep(10);
  return { pid: process.pid, bytes: new Uint8Array([1, 2]), orders: new Map([['Ann', 'pass']]) };
}
