// Each file in released/ was written by a release, and is never made again.
import { copyFileSync } from 'node:fs';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { expect, onTestFinished, test } from 'vitest';
import { writeRecord } from '../../src/records/record.js';
import { verify } from '../../src/records/verify.js';
import { setAutopilot } from '../../src/table/orders/presses.js';
import { pastTurns } from '../../src/table/turns/history.js';
import { scratchFile } from '../support/scratch.js';
import { accepted, ann, bob, cat, catalogues, Club, games, TableGame } from '../support/table.js';

function openRelease() {
  const file = scratchFile();
  copyFileSync(new URL('released/0.1.0.db', import.meta.url), file);
  const club = new Club({ file });
  onTestFinished(() => void club.table.store.$client.close());
  const [battle, race, championship, lobby] = [1, 2, 3, 4].map((id) => new TableGame(club, id));
  return { club, battle, race, championship, lobby };
}

/** Plays to the end, draws every turn, and checks the whole record against the seed. */
function playOn(match: TableGame) {
  while (match.game.status === 'running')
    for (const id of match.waitingFor)
      match.after(setAutopilot(match.table, match.press({ id, name: '' }), 'always'));
  const { presenter } = match.state;
  for (const turn of pastTurns(match.state)) {
    expect(presenter.summary(turn, catalogues.ru)).not.toEqual([]);
    expect(presenter.board(turn, catalogues.en).alt).not.toBe('');
  }
  const { result } = accepted(verify(Buffer.from(writeRecord(match.record)), games));
  expect(result.winners).toEqual(match.game.ending?.winners);
}

test('no released migration has been edited', () => {
  const { $client } = openRelease().club.table.store;
  const applied = $client.prepare('SELECT hash FROM __drizzle_migrations ORDER BY created_at').pluck().all();
  expect(applied).toEqual(readMigrationFiles({ migrationsFolder: 'migrations' }).map(({ hash }) => hash));
});

test('a battle keeps its saved order, its deadline and its open vote, and plays on', () => {
  const { battle } = openRelease();
  const saved = battle.seat(ann.name)?.order?.text;
  expect(saved).toMatch(/^CR1 /);
  expect([battle.game.turn, battle.deadline]).toEqual([2, Date.UTC(2027, 0, 5, 12)]);
  expect(battle.vote(bob, false)).toBe('declined');
  battle.turn();
  expect(battle.record.turns[2].orders?.[ann.name]).toBe(saved);
  playOn(battle);
});

test('a race keeps what was ordered ahead, and plays on', () => {
  const { race } = openRelease();
  expect(race.seat(ann.name)).toMatchObject({ order: { text: 'gear 3' }, ahead: ['2'], standing: '2' });
  expect(race.waitingFor).toEqual([bob.id, cat.id]);
  playOn(race);
});

test('a championship delivers the post that was waiting, and opens its next race', () => {
  const { club, championship } = openRelease();
  club.settle();
  expect(championship.posts.map(({ kind }) => kind)).toEqual(['turn']);
  playOn(championship);
  playOn(new TableGame(club, 5));
});

test('a lobby can still be started', () => {
  const { lobby } = openRelease();
  expect(lobby.start().waitingFor).toEqual([bob.id, cat.id]);
});
