import Database from 'better-sqlite3';
import { expect, it, vi } from 'vitest';
import { lastReadAt } from '../../src/store/inbox.js';
import { peopleInStartedGames } from '../../src/store/listings.js';
import { gamesInView } from '../../src/table/find-game.js';
import { sendDraft, sendOrderOnce } from '../../src/table/orders/messages.js';
import { undo } from '../../src/table/votes/powers.js';
import { ann, bob, channel, Club, day, forgetNow, guildId, moderator } from '../support/table.js';

// The database is never analysed, so SQLite plans a query the same way however many games it holds.
it('finds its rows by an index in every query', async () => {
  const club = new Club();
  const { table } = club;
  const prepare = vi.spyOn(Database.prototype, 'prepare');

  club.race().playOut();
  club.lobby('race', [ann], {}, { kind: 'thread', guildId, channelId: '901', threadId: '902' });
  club.lobby('race', [ann], {}, { kind: 'direct' });
  const match = club.battle();
  match.after(undo(table, match.id, moderator));
  const late = { text: 'pass', sentAt: 0, whole: false };
  sendOrderOnce(table, { personId: bob.id, id: '7', writtenAt: 0 }, [match.id], late);
  sendDraft(table, bob.id, 1, match.id);
  club.wait(day);
  gamesInView({ table, person: bob, place: channel });
  expect([peopleInStartedGames(table.store).sort(), lastReadAt(table.store, bob.id)]).toEqual([
    [ann.id, bob.id],
    0,
  ]);
  club.delivers = false;
  await forgetNow(table, ann.id);

  const queries = [...new Set(prepare.mock.calls.map(([sql]) => sql))].filter((sql) => !/^pragma/i.test(sql));
  prepare.mockRestore();
  const plans = queries.flatMap((sql) =>
    table.store.$client
      .prepare<null[], { detail: string }>(`EXPLAIN QUERY PLAN ${sql}`)
      .all(...Array.from(sql.matchAll(/\?/g), () => null))
      .map(({ detail }) => ({ sql, detail })),
  );
  expect(queries.length).toBeGreaterThan(40);
  expect(plans.filter(({ detail }) => /^SCAN (?!\d)|AUTOMATIC/.test(detail))).toEqual([]);
  // Every live game has one of two statuses, so that index may serve only the query that wants them all.
  expect(plans.filter(({ detail }) => detail.includes('games_by_status'))).toHaveLength(1);
});
