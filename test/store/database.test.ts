import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  copyDatabase,
  findDamage,
  isStorageFailure,
  NewerDatabase,
  openStore,
  takeLock,
} from '../../src/store/database.js';
import { scratchFile } from '../support/scratch.js';
import { ann, bob, Club, TableGame } from '../support/table.js';

it('plays on from a copy made in mid-turn', () => {
  const [file, copy] = [scratchFile(), scratchFile()];
  const match = new Club({ file }).battle();
  match.order(ann, 'CR1 fire F6; ready');
  copyDatabase(file, copy);
  expect(findDamage(copy)).toBeUndefined();

  const restored = new TableGame(new Club({ file: copy }), match.id);
  restored.club.delivered.push(...match.club.delivered);
  expect([restored.waitingFor, restored.deadline]).toEqual([[bob.id], match.deadline]);
  restored.playOut();
  expect(restored.record.turns[1]?.orders?.Annabel).toContain('F6');
});

it('refuses a database from a newer version, and leaves it untouched', () => {
  const file = scratchFile();
  const { $client } = openStore(file);
  $client.prepare('INSERT INTO __drizzle_migrations (hash, created_at) VALUES (?, ?)').run('later', 2 ** 50);
  $client.close();
  const before = readFileSync(file);
  expect(() => openStore(file)).toThrow(NewerDatabase);
  expect(() => findDamage(file)).toThrow(NewerDatabase);
  expect(readFileSync(file).equals(before)).toBe(true);
});

it('refuses a file that is no database, and leaves it untouched', () => {
  const file = scratchFile();
  writeFileSync(file, 'a shopping list');
  expect(() => openStore(file)).toThrow('not a database');
  expect(readFileSync(file, 'utf8')).toBe('a shopping list');
});

it('confirms no order that a full disk could not take, and keeps the one before', () => {
  const match = new Club().battle();
  match.order(ann, 'CR1 fire F6');
  match.table.store.$client.pragma('max_page_count = 1');
  let confirmed = 1;
  const fill = () => {
    for (; confirmed < 100; confirmed++) match.send(ann, `CR2 fire G6${' '.repeat(3_900)}`);
  };
  expect(fill).toThrow(expect.toSatisfy(isStorageFailure));
  expect(match.seat('Annabel')?.order?.typed).toHaveLength(confirmed);
  expect(isStorageFailure(new Error('A fault in the rules'))).toBe(false);
});

it('lets one bot at a time hold a database', () => {
  const file = scratchFile();
  const first = takeLock(file);
  expect(takeLock(file)).toBeUndefined();
  first?.release();
  const second = takeLock(file);
  expect(second).toBeDefined();
  second?.release();
});

it.each([
  ['schedule', `UPDATE games SET schedule = '{"kind":"length"}'`],
  ['motions', `UPDATE games SET motions = '[{'`],
  ['order', `UPDATE seats SET "order" = '{"text":7}'`],
  ['options', `UPDATE games SET options = '{}'`],
  ['position', `UPDATE steps SET position = json_remove(position, '$.fleets[0].ships')`],
])('refuses to load a game whose %s column is damaged, and names it', (column, damage) => {
  const game = new Club().battle();
  game.table.store.$client.exec(damage);
  expect(() => game.state).toThrow(`The stored value of ${column} is damaged`);
});
