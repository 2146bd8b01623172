// A process and all its descendants, seen from outside through Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { sum } from 'es-toolkit';

const sampleMs = 20;
/** The unit of the times in /proc/PID/stat. */
const clockTickMs = 10;

/** Samples the summed resident memory. A page that the processes share counts once for each. */
export function watchMemory(pid: number) {
  let family = familyOf(pid);
  let peak = 0;
  const sample = () => (peak = Math.max(peak, sum(family.map(residentMegabytes))));
  // Listing the children costs more than reading their sizes, and a new one starts small.
  const timers = [setInterval(sample, sampleMs), setInterval(() => (family = familyOf(pid)), 5 * sampleMs)];
  return {
    /** The peak since the last time that this was asked. */
    takePeak(): number {
      const taken = sample();
      peak = 0;
      return taken;
    },
    stop: () => timers.forEach(clearInterval),
  };
}

export function processorMs(pid: number): number {
  // User and system time come twelfth and thirteenth after the program's name.
  const ticksOf = (member: number) =>
    read(`/proc/${member}/stat`).split(') ').at(-1).split(' ').slice(11, 13);
  return clockTickMs * sum(familyOf(pid).flatMap(ticksOf).map(Number));
}

function familyOf(pid: number): number[] {
  const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`), []);
  const children = threads.flatMap((id) => read(`/proc/${pid}/task/${id}/children`).match(/\d+/g) ?? []);
  return [pid, ...children.map(Number).flatMap(familyOf)];
}

function residentMegabytes(pid: number): number {
  const [, kibibytes = 0] = /^VmRSS:\s+(\d+)/m.exec(read(`/proc/${pid}/status`)) ?? [];
  return (Number(kibibytes) * 1024) / 1e6;
}

function read(file: string): string {
  return unlessGone(() => readFileSync(file, 'latin1'), '');
}

/** A process or a thread may end between being listed and being read. */
function unlessGone<Value>(look: () => Value, otherwise: Value): Value {
  try {
    return look();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes(error.code)) return otherwise;
    throw error;
  }
}
