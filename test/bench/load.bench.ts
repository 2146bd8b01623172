import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { meanBy } from 'es-toolkit';
import pLimit from 'p-limit';
import { playTurn, sendOrder, startLeague, type League } from './load/league.js';
import { median, rounded, share } from './statistics.js';

const warmUpTurns = 100;
const singleOrders = 200;
const steady = { turnsPerSecond: 5, seconds: 40 };
const full = { atOnce: 16, rounds: 2, turns: 250 };

export async function run(games = '10000') {
  // This process stands in for Discord on the bot's own cores, so it spends memory to spare them.
  setFlagsFromString('--heap-growing-percent=300');
  const league = await startLeague(Number(games));
  const setUpSeconds = Math.round(process.uptime());
  const tenfoldCost = await tenfold(league, await startLeague(Number(games) / 10));
  const { acks, previews } = await steadyLoad(league);
  const byRound = [];
  while (byRound.length < full.rounds) byRound.push(await fullLoad(league, full.turns));
  const peakMegabytes = Math.round(league.bot.takePeakMegabytes());
  await league.stop();
  return {
    ackP99Ms: Math.round(share(acks, 0.99)),
    previewP95Ms: Math.round(share(previews, 0.95)),
    tenfoldCost: rounded(tenfoldCost),
    turnsPerSecond: rounded(1 / meanBy(byRound, (rate) => 1 / rate)),
    peakMegabytes,
    lateAcks: league.bot.lateAcks(),
    byRound: byRound.map(rounded),
    slowestAckMs: Math.round(Math.max(...league.sandbox.journal.acknowledgements)),
    games: Number(games),
    setUpSeconds,
    seconds: Math.round(process.uptime()),
  };
}

/**
 * After the same warm-up, single orders go by turns to each bot. Drawing would hide a slow query, so the time
 * to the acknowledgement is compared as well as the time to the preview, and the worse counts.
 */
async function tenfold(large: League, small: League): Promise<number> {
  const leagues = [small, large];
  for (const league of leagues) await fullLoad(league, warmUpTurns);
  const sides = leagues.map((league) => ({
    league,
    turns: league.takeTurns(singleOrders),
    acks: [],
    previews: [],
  }));
  await Promise.all(leagues.map(({ caughtUp }) => caughtUp));
  for (let index = 0; index < singleOrders; index++) {
    for (const { league, turns, acks, previews } of sides) {
      previews.push(await sendOrder(turns[index], 0));
      acks.push(league.sandbox.journal.acknowledgements.at(-1));
    }
  }
  await small.stop();
  const [few, many] = sides;
  return Math.max(median(many.acks) / median(few.acks), median(many.previews) / median(few.previews));
}

/** Turns begin at a steady rate, whether or not the earlier ones have ended. */
async function steadyLoad(league: League) {
  const { acknowledgements } = league.sandbox.journal;
  const earlier = acknowledgements.length;
  const turns = league.takeTurns(steady.turnsPerSecond * steady.seconds);
  const previews = await Promise.all(
    turns.map((turn, index) => sleep((1000 * index) / steady.turnsPerSecond).then(() => playTurn(turn))),
  );
  return { acks: acknowledgements.slice(earlier), previews: previews.flat() };
}

/** Turns finished each second, leaving out the first and the last few, when fewer are in hand. */
async function fullLoad(league: League, count: number): Promise<number> {
  const ends = await pLimit(full.atOnce).map(league.takeTurns(count), (turn) =>
    playTurn(turn).then(() => performance.now()),
  );
  await league.idle();
  const kept = ends.toSorted((one, other) => one - other).slice(full.atOnce, -full.atOnce);
  return (1000 * (kept.length - 1)) / (kept.at(-1) - kept[0]);
}
