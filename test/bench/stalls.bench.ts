import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { round } from 'es-toolkit';
import { openSite, startBot, turnpost, type Bot, type Site } from './rig/bot.js';
import { checkPreview, members, startGame } from './stalls/members.js';
import { scenarios, type Meter } from './stalls/scenarios.js';

/** A step is watched for this long after its outcome, for the edits and clearing up that follow. */
const aftermathMs = 500;

/** One bot goes through the named scenarios, or else all of them, while a bystander plays another game. */
export async function run(...names: string[]) {
  const unknown = names.find((name) => !(name in scenarios));
  if (unknown) throw new Error(`There is no "${unknown}" among: ${Object.keys(scenarios).join(', ')}`);
  const site = await openSite({ keepFiles: true });
  const steps: Record<string, Awaited<ReturnType<typeof measure>>> = {};
  const records: Record<string, Parameters<Meter['exported']>> = {};
  const meterFor = (scenario: string): Meter => ({
    async step(name, act) {
      const figures = (steps[`${scenario}: ${name}`] = await measure(site, bot, act));
      console.error(`${scenario}: ${name}`, JSON.stringify(figures));
    },
    exported: (...record) => (records[scenario] = record),
  });
  const plays = [];
  for (const name of names.length > 0 ? names : Object.keys(scenarios))
    plays.push(await scenarios[name](site, meterFor(name)));

  const bot = await startBot(site, { probed: true });
  const probe = await checkProbe(bot);
  let stopBystander: Awaited<ReturnType<typeof startBystander>>;
  await meterFor('bystander').step('alone', async () => {
    stopBystander = await startBystander(site);
    await sleep(2_000);
  });
  for (const play of plays) await play();
  const bystander = await stopBystander();
  const lateAcks = bot.lateAcks();
  await bot.stop();

  const all = Object.values(steps);
  const exports = Object.entries(records).map(([name, record]) => [name, readBack(site, ...record)] as const);
  return {
    longestStallMs: Math.max(...all.map(({ stallMs }) => stallMs)),
    lateAcks,
    peakMegabytes: Math.max(...all.map(({ peakMegabytes }) => peakMegabytes)),
    unreadExports: exports.filter(([, { isRead }]) => !isRead).length,
    slowestAckMs: Math.round(Math.max(...site.sandbox.journal.acknowledgements)),
    steps,
    exports: Object.fromEntries(exports),
    bystander,
    probe,
    breaches: site.sandbox.journal.breaches,
  };
}

async function measure({ table }: Site, bot: Bot, act: () => Promise<object | void>) {
  const pragma = (name: string) => table.store.$client.pragma(name, { simple: true }) as number;
  const databaseMegabytes = () => (pragma('page_count') * pragma('page_size')) / 1e6;
  const [started, size, late] = [performance.now(), databaseMegabytes(), bot.lateAcks()];
  const outcome = await act();
  const seconds = (performance.now() - started) / 1000;
  await sleep(aftermathMs);
  return {
    stallMs: Math.round((await bot.takeStall()).stallMs),
    seconds: round(seconds, 1),
    peakMegabytes: Math.round(bot.takePeakMegabytes()),
    databaseGrowthMegabytes: round(databaseMegabytes() - size, 1),
    lateAcks: bot.lateAcks() - late,
    ...(outcome || {}),
  };
}

/** The probe must see a busy loop for as long as the system's account of the whole process says that it ran. */
async function checkProbe(bot: Bot) {
  // This leaves out the bot's start, and lets its other threads fall quiet.
  await sleep(2_000);
  await bot.takeStall();
  const { stallMs, usedMs, resolutionMs } = await bot.takeStall(200);
  const figures = { busyLoopMs: round(usedMs), seenMs: round(stallMs), resolutionMs: round(resolutionMs, 1) };
  if (stallMs < usedMs / 2 || resolutionMs > 20)
    throw new Error(`The probe is off: ${JSON.stringify(figures)}`);
  return figures;
}

/** Changes an order five times a second, whether or not the last was answered, until it is stopped. */
async function startBystander(site: Site) {
  const { host, thread } = await startGame(site, members(site, 'Bystander', 2), { game: 'star-wars' });
  const waits: Promise<number>[] = [];
  const ordering = setInterval(() => {
    const sentAt = performance.now();
    const answer = host.command(thread, 'order', { text: `${1 + (waits.length % 7)} cruisers` });
    waits.push(answer.then(checkPreview).then(() => performance.now() - sentAt));
  }, 200);
  return async () => {
    clearInterval(ordering);
    return { orders: waits.length, slowestPreviewMs: Math.round(Math.max(...(await Promise.all(waits)))) };
  };
}

function readBack({ folder }: Site, ...[file, command]: Parameters<Meter['exported']>) {
  if (!file) return { isRead: false, problem: 'No file was attached' };
  const path = join(folder, file.filename);
  writeFileSync(path, file.bytes);
  const { status, stderr } = spawnSync(process.execPath, [turnpost, ...command, path], {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const problem = stderr.replace(path, file.filename).trim() || undefined;
  return { isRead: status === 0, by: command[0], megabytes: round(file.bytes.length / 1e6, 2), problem };
}
