// How the running bot shares out its memory and its processors. docs/figures.md has what comes of it.
import { readdir } from 'node:fs/promises';
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** Enough that a thread gives way at once, and not so much that it starves on a busy machine. */
const deference = 10;

/** Left alone, V8 lets the heap grow fourfold between collections, and with it the pictures already sent. */
export function restrainHeap(): void {
  setFlagsFromString('--heap-growing-percent=100');
}

/**
 * Has the threads that encode pictures give way to the one that answers players. They then do their work
 * while it waits for the disk, instead of holding it up and leaving a processor idle afterwards.
 */
export async function favourMainThread(): Promise<void> {
  // Elsewhere a priority belongs to the whole process.
  if (process.platform !== 'linux') return;
  try {
    const lower = Math.min(getPriority() + deference, constants.priority.PRIORITY_LOW);
    // Node starts its pool of threads at the first asynchronous read, so this one lists them all.
    const threads = (await readdir('/proc/self/task')).map(Number);
    for (const thread of threads) if (thread !== process.pid) setPriority(thread, lower);
  } catch {
    // A machine that forbids this runs the bot as well, if a little more slowly under load.
  }
}
