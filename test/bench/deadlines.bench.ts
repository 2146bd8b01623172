import { transact } from '../../src/store/database.js';
import { done, updateMatch } from '../../src/table/match.js';
import { posted, sendOrder, startLeague } from './load/league.js';
import { saveOrders } from './rig/seeding.js';

const overdueGames = 1_000;

/** Many deadlines pass at one instant. Other players go on ordering, five a second, until all are posted. */
export async function run(games = '10000') {
  const league = await startLeague(Number(games));
  const { table, bot, sandbox } = league;
  const overdue = league.takeTurns(overdueGames);
  const others = league.takeTurns(500);
  await league.caughtUp;
  transact(table.store, () => overdue.forEach((duel) => saveOrders(table, duel)));
  const dueAt = Date.now() + 3_000;
  transact(table.store, () => {
    for (const { id } of overdue) {
      updateMatch(table, id, ({ timers }) => {
        timers.set('deadline', dueAt);
        return done;
      });
    }
  });

  const orders: Promise<number>[] = [];
  const ordering = setInterval(() => orders.push(sendOrder(others[orders.length % others.length], 0)), 200);
  for (const duel of overdue) await posted(duel);
  const deadlineSeconds = Math.round((Date.now() - dueAt) / 1000);
  clearInterval(ordering);
  await Promise.all(orders);
  const peakMegabytes = Math.round(bot.takePeakMegabytes());
  await league.stop();
  const slowestAckMs = Math.round(Math.max(...sandbox.journal.acknowledgements));
  return { deadlineSeconds, lateAcks: bot.lateAcks(), slowestAckMs, peakMegabytes };
}
