import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { openStoreToRead } from '../../src/store/database.js';
import { storedServers } from '../../src/store/servers.js';
import { forgetServer } from '../../src/table/privacy/forget-server.js';
import { undo } from '../../src/table/votes/powers.js';
import { scratchFile } from '../support/scratch.js';
import { accepted, ann, bob, Club, guildId } from '../support/table.js';

const leaving = { kind: 'channel', guildId: '700000000000000007', channelId: '701' } as const;

/** Every row of every table, but for SQLite's own counters. */
function contentsOf({ table: { store } }: Club) {
  const tables = store.$client.prepare(`SELECT name FROM sqlite_master WHERE type = 'table'`).pluck().all();
  const rowsOf = (name) => [name, store.$client.prepare(`SELECT * FROM ${name}`).all()];
  return Object.fromEntries(tables.filter((name) => name !== 'sqlite_sequence').map(rowsOf));
}

/** A rated game, one with a vote open and posts waiting, and a lobby. */
function playIn(club: Club, place) {
  const race = () => club.lobby('race', [ann, bob], { terms: { laps: 1 } }, place).start();
  club.delivers = true;
  const finished = race();
  finished.playOut();
  const running = race();
  running.turn();
  accepted(undo(club.table, running.id, ann));
  club.delivers = false;
  return { finished, running, lobby: club.lobby('race', [ann], {}, place) };
}

it("deletes every row that a server's games made, and no other", async () => {
  const club = new Club();
  club.lobby('race', [ann], {}, { kind: 'direct' });
  playIn(club, { kind: 'channel', guildId, channelId: '901' });
  club.delivers = true;
  club.settle();
  const before = contentsOf(club);
  playIn(club, leaving);
  const during = contentsOf(club);
  for (const name of ['venues', 'games', 'steps', 'seats', 'timers', 'outbox', 'ratings', 'requests'])
    expect(during[name].length, name).toBeGreaterThan(before[name].length);

  expect(await forgetServer(club.table, leaving.guildId)).toEqual({ games: 3, isLogEmpty: true });
  expect(contentsOf(club)).toEqual(before);
});

it('deletes from every table that names a server', async () => {
  const { table } = new Club();
  const client = table.store.$client;
  const named = client
    .prepare(`SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE c.name = 'guildId'`)
    .pluck()
    .all();
  const prepare = vi.spyOn(client, 'prepare');
  await forgetServer(table, leaving.guildId);
  const emptied = prepare.mock.calls.flatMap(([sql]) => /^delete from "(\w+)"/.exec(sql)?.[1] ?? []);
  expect(named).toContain('ratings');
  expect(emptied.toSorted()).toEqual(named.toSorted());
});

it('leaves whole games when it is cut short, and ends the work when it is run again', async () => {
  const club = new Club();
  const { finished, running } = playIn(club, leaving);
  const { store } = club.table;
  store.$client.exec(
    `CREATE TRIGGER cut BEFORE DELETE ON steps WHEN old.gameId = ${running.id} AND old.number = 1
     BEGIN SELECT RAISE(FAIL, 'Cut short'); END`,
  );
  await expect(forgetServer(club.table, leaving.guildId)).rejects.toThrow();
  store.$client.exec('DROP TRIGGER cut');

  expect(storedServers(store)).toEqual([{ guildId: leaving.guildId, games: 2 }]);
  club.delivers = true;
  club.settle();
  finished.verified();
  running.playOut();
  expect(await forgetServer(club.table, leaving.guildId)).toMatchObject({ games: 2 });
  expect(storedServers(store)).toEqual([]);
});

it('deletes a game that can no longer be loaded', async () => {
  const club = new Club();
  club.lobby('race', [ann], {}, leaving);
  club.table.store.$client.exec(`UPDATE games SET kind = 'chess', schedule = '{'`);
  expect(await forgetServer(club.table, leaving.guildId)).toMatchObject({ games: 1 });
  expect(contentsOf(club).games).toEqual([]);
});

it('waits for a reader to let go of the log, and leaves nothing in the files', async () => {
  const file = scratchFile();
  const club = new Club({ file });
  const { seed } = playIn(club, leaving).running.game;
  const traces = () =>
    [leaving.guildId, ann.name, seed].filter((text) =>
      [file, `${file}-wal`].some((path) => readFileSync(path).includes(text)),
    );
  expect(traces()).toHaveLength(3);
  const reader = openStoreToRead(file).$client.exec('BEGIN; SELECT * FROM games');
  setTimeout(() => reader.close(), 300);
  await forgetServer(club.table, leaving.guildId);
  expect(traces()).toEqual([]);
});
