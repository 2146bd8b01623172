import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { transact } from '../../src/store/database.js';
import { done, updateMatch } from '../../src/table/match.js';
import { chosenRenderer } from './load/built.js';
import { saveOrders } from './load/league.js';
import { startLeague, type League } from './load/rig.js';
import { drawingOf, playTurn, posted, sendOrder, turnsOf } from './load/turns.js';
import { median, rounded, share } from './statistics.js';

const games = 10_000;
const atOnce = 16;
const singleOrders = 200;
const warmUp = 1_000;
const rounds = { count: 10, turns: 200 };

export async function run() {
  // This process stands in for Discord on the bot's own cores, so it spends memory to spare them.
  setFlagsFromString('--heap-growing-percent=300');
  const league = await startLeague(games);
  const { turnsPerSecond, drawingLimit, byRound, renderer } = await fullLoad(league);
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
    byRound,
    slowestAckMs: Math.round(Math.max(...acknowledgements)),
    deadlineSeconds: Math.round(deadlineSeconds),
    renderer,
  };
}

/** The same turns are drawn alone and then played, in rounds so short that the machine's drift meets both. */
async function fullLoad(league: League) {
  const renderer = await chosenRenderer();
  async function round(count: number) {
    const turns = turnsOf(league, count);
    const drawn = await steadyRate(
      turns.slice(0, rounds.turns).map((turn) => drawingOf(league, turn, renderer)),
    );
    const played = await steadyRate(turns.map((turn) => () => playTurn(turn)));
    await idle(league);
    return { drawn, played };
  }
  await round(warmUp);
  const measured = [];
  while (measured.length < rounds.count) measured.push(await round(rounds.turns));
  const rateOf = (key: 'drawn' | 'played') =>
    rounds.count / measured.reduce((sum, one) => sum + 1 / one[key], 0);
  return {
    turnsPerSecond: rateOf('played'),
    drawingLimit: rateOf('drawn'),
    byRound: measured.map(({ played, drawn }) => rounded(played / drawn)),
    renderer: renderer.name,
  };
}

/** Turns begin at a steady rate, whether or not the earlier ones have ended. */
async function halfLoad(league: League, turnsPerSecond: number) {
  const { acknowledgements } = league.sandbox.journal;
  const earlier = acknowledgements.length;
  const turns = turnsOf(league, 250);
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
  const small = await startLeague(games / 10);
  await steadyRate(turnsOf(small, games / 10 - singleOrders).map((turn) => () => playTurn(turn)));
  await idle(small);
  const sides = [large, small].map((league) => ({
    league,
    turns: turnsOf(league, singleOrders),
    acks: [],
    wholes: [],
  }));
  for (let index = 0; index < singleOrders; index++) {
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
      updateMatch(table, id, ({ timers }) => {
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

/** Jobs finished each second, leaving out the first and the last few, when fewer are in hand. */
async function steadyRate(jobs: (() => Promise<unknown>)[]) {
  const queue = jobs.values();
  const ends: number[] = [];
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      for (const job of queue) await job().then(() => ends.push(performance.now()));
    }),
  );
  const steady = ends.slice(atOnce, -atOnce);
  return (1000 * (steady.length - 1)) / (steady.at(-1) - steady[0]);
}

/** Waits for the edits that follow a round, so that they slow nothing that is measured next. */
async function idle(league: League) {
  for (let before = -Infinity, now; (now = (await league.usage()).cpuMs) - before > 20; before = now)
    await sleep(1_200);
}
