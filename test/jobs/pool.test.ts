import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startPool } from '../../src/jobs/pool.js';
import { describeError } from '../../src/jobs/tasks.js';
import { scratchFile } from '../support/scratch.js';

function unrulyPool(timeLimits?) {
  const pool = startPool({ worker: new URL('unruly-worker.js', import.meta.url), env: {}, timeLimits });
  onTestFinished(pool.close);
  return pool;
}

test('a job is done in another process, and its bytes and maps come back whole', async () => {
  const { pid, ...result } = await unrulyPool().jobs.board({});
  expect(pid).not.toBe(process.pid);
  expect(result).toEqual({ bytes: new Uint8Array([1, 2]), orders: new Map([['Ann', 'pass']]) });
});

test.each(['hang', 'crash', 'throw'])('a job that does %s fails alone, again and again', async (does) => {
  const { jobs } = unrulyPool({ brief: 100_000, long: does === 'hang' ? 1_000 : 100_000 });
  const until = scratchFile();
  const bystander = jobs.board({ until });
  for (let times = 0; times < 3; times++) await expect(jobs.replay({ does })).rejects.toBeInstanceOf(Error);
  writeFileSync(until, '');
  await expect(Promise.all([bystander, jobs.think({}), jobs.preview({})])).resolves.toHaveLength(3);
});

test('a failed job is logged by its place in the code, and not by its words', async () => {
  const logged = JSON.stringify(await unrulyPool().jobs.think({ does: 'throw' }).catch(describeError));
  expect([logged.includes('unruly-worker.js'), logged.includes('CR1')]).toEqual([true, false]);
});

test('long jobs, however many, leave a worker for the others', async () => {
  const { jobs } = unrulyPool();
  const until = scratchFile();
  const long = [jobs.replay({ until }), jobs.record({ until }), jobs.statistics({ until })];
  await expect(jobs.preview({})).resolves.toHaveProperty('pid');
  writeFileSync(until, '');
  await expect(Promise.all(long)).resolves.toHaveLength(3);
});

test('closing the pool ends a worker that is busy', async () => {
  const pool = unrulyPool();
  const pids = await Promise.all([pool.jobs.board({}), pool.jobs.board({})]);
  const hung = pool.jobs.board({ does: 'hang' }).catch(() => 'ended');
  await pool.jobs.board({});
  await pool.close();
  expect(await hung).toBe('ended');
  for (const { pid } of pids) expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});
