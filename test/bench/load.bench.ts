import { setTimeout as sleep } from 'node:timers/promises';
import { chosenRenderer } from '../../src/cli/canvas.js';
import { transact } from '../../src/store/database.js';
import { atGame, done } from '../../src/table/sitting.js';
import { saveOrders } from './load/league.js';
import { startLeague, type League } from './load/rig.js';
import { drawingOf, playTurn, posted, sendOrder, turnsOf } from './load/turns.js';
import { median, rounded, share } from './statistics.js';

const atOnce = 16;
const rounds = 3;
const turnsInRound = 200;

export async function run() {
  const league = await startLeague(10_000);
  const { turnsPerSecond, drawingLimit, renderer, cpuMsPerTurn } = await fullLoad(league);
  const ackP99Ms = await halfLoad(league, turnsPerSecond / 2);
  const tenfoldCost = await tenfold(league);
  const deadlineSeconds = await deadlines(league, 1_000);
  const { peakMegabytes } = await league.usage();
  const { missedAcknowledgements: lateAcks, acknowledgements, breaches } = league.sandbox.journal;
  await league.close();
  if (breaches.length > lateAcks) throw new Error(breaches.join('\n'));
  return {
    turnsPerSecond: rounded(turnsPerSecond),
    ofDrawingLimit: rounded(turnsPerSecond / drawingLimit),
    ackP99Ms: Math.round(ackP99Ms),
    peakMegabytes: Math.round(peakMegabytes),
    tenfoldCost: rounded(tenfoldCost),
    lateAcks,
    drawingLimit: rounded(drawingLimit),
    cpuMsPerTurn: Math.round(cpuMsPerTurn),
    slowestAckMs: Math.round(Math.max(...acknowledgements)),
    deadlineSeconds: Math.round(deadlineSeconds),
    renderer,
  };
}

/** The same turns are drawn alone and then played, in several rounds after one to warm up. */
async function fullLoad(league: League) {
  const renderer = await chosenRenderer();
  const spent = { drawing: 0, playing: 0, cpuMs: 0 };
  for (let round = 0; round <= rounds; round++) {
    const turns = turnsOf(league, turnsInRound);
    const drawing = await secondsFor(turns.map((turn) => drawingOf(league, turn, renderer)));
    const before = await league.usage();
    const playing = await secondsFor(turns.map((turn) => () => playTurn(turn)));
    const after = await league.usage();
    await idle(league);
    if (round === 0) continue;
    spent.drawing += drawing;
    spent.playing += playing;
    spent.cpuMs += after.cpuMs - before.cpuMs;
  }
  const turns = rounds * turnsInRound;
  return {
    turnsPerSecond: turns / spent.playing,
    drawingLimit: turns / spent.drawing,
    cpuMsPerTurn: spent.cpuMs / turns,
    renderer: renderer.name,
  };
}

/** Turns begin at a steady rate, whether or not the earlier ones have ended. */
async function halfLoad(league: League, turnsPerSecond: number) {
  const { acknowledgements } = league.sandbox.journal;
  const earlier = acknowledgements.length;
  const turns = turnsOf(league, 300);
  await Promise.all(
    turns.map((turn, index) => sleep((1000 * index) / turnsPerSecond).then(() => playTurn(turn))),
  );
  await idle(league);
  return share(acknowledgements.slice(earlier), 0.99);
}

/**
 * Single orders go by turns to this bot and to one with a tenth of the games. Drawing would hide a slow query,
 * so the time to the acknowledgement is compared as well as the time to the preview, and the worse counts.
 */
async function tenfold(large: League) {
  const small = await startLeague(1_000);
  await secondsFor(turnsOf(small, turnsInRound).map((turn) => () => playTurn(turn)));
  await idle(small);
  const sides = [large, small].map((league) => ({
    league,
    turns: turnsOf(league, 300),
    acks: [],
    wholes: [],
  }));
  for (let index = 0; index < 300; index++) {
    for (const { league, turns, acks, wholes } of sides) {
      const started = performance.now();
      await sendOrder(turns[index], 0);
      wholes.push(performance.now() - started);
      acks.push(league.sandbox.journal.acknowledgements.at(-1));
    }
  }
  await small.close();
  const [many, few] = sides;
  return Math.max(median(many.acks) / median(few.acks), median(many.wholes) / median(few.wholes));
}

/** Other players go on ordering, five a second, until every overdue turn has been posted. */
async function deadlines(league: League, count: number) {
  const { table } = league;
  const overdue = league.take(count);
  const others = turnsOf(league, 600);
  transact(table.store, () => overdue.forEach((fixture) => saveOrders(table, fixture)));
  const dueAt = Date.now() + 3_000;
  transact(table.store, () => {
    for (const { id } of overdue) {
      atGame(table, id, ({ timers }) => {
        timers.set('deadline', dueAt);
        return done;
      });
    }
  });

  // An order that is not acknowledged in time is counted by the sandbox.
  const orders: Promise<unknown>[] = [];
  const ordering = setInterval(
    () => orders.push(sendOrder(others[orders.length % others.length], 0).catch(String)),
    200,
  );
  for (const fixture of overdue) await posted(fixture);
  const seconds = (Date.now() - dueAt) / 1000;
  clearInterval(ordering);
  await Promise.all(orders);
  return seconds;
}

async function secondsFor(jobs: (() => Promise<unknown>)[]) {
  const started = performance.now();
  const queue = jobs.values();
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      for (const job of queue) await job();
    }),
  );
  return (performance.now() - started) / 1000;
}

/** Waits for the edits that follow a round, so that they slow nothing that is measured next. */
async function idle(league: League) {
  for (let before = -Infinity, now; (now = (await league.usage()).cpuMs) - before > 20; before = now)
    await sleep(1_200);
}
