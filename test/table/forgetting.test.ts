import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { changePreferences } from '../../src/store/people.js';
import { remove, reserve } from '../../src/table/lobby/lobby.js';
import { openPractice, openRematch } from '../../src/table/lobby/new-game.js';
import { sendOrderOnce } from '../../src/table/orders/messages.js';
import { unfinishedErasures } from '../../src/table/privacy/forget.js';
import { standingsIn } from '../../src/table/results/ratings.js';
import { replaysToItself } from '../../src/table/results/record.js';
import { pastTurns } from '../../src/table/turns/history.js';
import { resume } from '../../src/table/turns/pauses.js';
import { resign } from '../../src/table/turns/substitutes.js';
import { offerDraw, pause, replace, undo } from '../../src/table/votes/powers.js';
import { scratchFile } from '../support/scratch.js';
import {
  accepted,
  ann,
  bob,
  cat,
  channel,
  Club,
  dan,
  day,
  forgetNow,
  guildId,
  moderator,
  TableGame,
} from '../support/table.js';

it('leaves no trace of a person in the file, and every game of the others sound', async () => {
  const file = scratchFile();
  const club = new Club({ file });
  const { table } = club;
  const finished = club.battle();
  finished.order(ann, 'CR1 fire F6');
  finished.turn();
  finished.after(undo(table, finished.id, moderator));
  finished.after(resign(table, finished.id, ann));
  club.race().playOut();
  const running = club.battle([ann, bob, cat]);
  running.order(ann, 'CR1 fire F6');
  running.order(bob, 'CR1 fire F8');
  const season = club.race({ play: 'teams', championship: ['meadow', 'meadow'] });
  season.turn();
  const replaced = club.race({}, [bob, ann]);
  replaced.after(replace(table, replaced.id, moderator, 'Annabel', dan));
  const [elsewhere, lobby] = [club.race({}, [bob, cat]), club.lobby('race', [bob])];

  club.delivers = false;
  const annModerating = { ...ann, moderates: guildId };
  accepted(openRematch(table, finished.id, bob));
  accepted(offerDraw(table, running.id, ann));
  accepted(replace(table, elsewhere.id, bob, 'Cat', ann));
  accepted(pause(table, elsewhere.id, annModerating));
  accepted(resume(table, elsewhere.id, annModerating, channel));
  accepted(reserve(table, lobby.id, bob, ann));
  accepted(remove(table, lobby.id, bob, 'Annabel'));
  accepted(openPractice(table, ann, { kind: 'direct' }, 'star-wars', 'en'));
  changePreferences(table.store, ann.id, { language: 'ru' });
  const message = { text: 'Annabel was here', sentAt: 0, whole: false };
  accepted(sendOrderOnce(table, { personId: ann.id, id: '7', writtenAt: 0 }, [running.id], message));

  expect(await forgetNow(table, ann.id)).toBe(6);
  const bytes = Buffer.concat([readFileSync(file), readFileSync(`${file}-wal`)]);
  expect([ann.id, ann.name, bob.id].map((text) => bytes.includes(text))).toEqual([false, false, true]);
  expect(standingsIn(table, guildId, 'race').map(({ personId }) => personId)).toEqual([bob.id]);

  club.delivers = true;
  club.settle();
  expect([running.game.hostId, running.seat('Bob')?.order?.typed]).toEqual([bob.id, ['CR1 fire F8']]);
  for (const match of [finished, running, season, replaced, elsewhere]) match.playOut();
  const secondRace = new TableGame(club, lobby.id + 3);
  secondRace.playOut();
  expect(secondRace.record.players).toEqual(['Player 1 1', 'Player 1 2', 'Bob 1', 'Bob 2']);
});

it.each(['seat', 'pass', 'A'])('renames a player called "%s" and nothing else', async (name) => {
  const match = new Club().battle([
    { ...ann, name },
    { ...bob, name: 'Player 1' },
  ]);
  match.playOut();
  await forgetNow(match.table, ann.id);
  expect(match.record.players.toSorted()).toEqual(['Player 1', 'Player 1 (2)']);
  match.verified();
});

it("keeps a championship sound when the name is one of the race's own words", async () => {
  const club = new Club();
  const first = club.race({ championship: ['meadow', 'meadow'] }, [{ ...ann, name: 'simple' }, bob]);
  await forgetNow(club.table, ann.id);
  first.playOut();
  expect(new TableGame(club, first.id + 1).playOut().result.winners).toHaveLength(1);
});

it("keeps a game sound when the name is one of the game's own words", async () => {
  const match = new Club().battle([{ ...ann, name: 'cruiser' }, bob]);
  match.playOut();
  await forgetNow(match.table, ann.id);
  expect(JSON.stringify([match.game, match.state.players])).not.toContain(ann.id);
  match.verified();
});

it('leaves a long game sound wherever it is cut short, and goes on from there', async () => {
  const file = scratchFile();
  const club = new Club({ file });
  const race = club.race({ laps: 10, energy: true, pace: 'turns' }, [ann, bob, cat]);
  for (const person of [ann, bob, cat]) race.order(person, 'rest x90');
  const seatsEverShown = () => pastTurns(race.state).flatMap(({ orders }) => orders.map(({ seat }) => seat));

  let cuts = 0;
  for (let isDone = false; !isDone;) {
    const stop = new AbortController();
    club.table.changed = () => stop.abort();
    isDone = await forgetNow(club.table, ann.id, stop.signal).then(
      () => true,
      () => false,
    );
    if (!race.game.scrubbing) continue;
    cuts += 1;
    expect(unfinishedErasures(club.table)).toEqual([ann.id]);
    expect(new Set(seatsEverShown())).toEqual(new Set(['Player 1', 'Bob', 'Cat']));
    // Play goes on between the transactions, and even back into what is not yet rewritten.
    race.after(undo(club.table, race.id, moderator));
    race.after(undo(club.table, race.id, moderator));
    race.turn('rest');
    expect(replaysToItself(race.state)).toBe(true);
  }
  expect([cuts > 1, unfinishedErasures(club.table)]).toEqual([true, []]);
  expect(Buffer.concat([readFileSync(file), readFileSync(`${file}-wal`)]).includes(ann.name)).toBe(false);
  race.leaveToComputer();
});

it.each(['draw', 'teams'])(
  'keeps the ending and the terms of a game whose player is called "%s"',
  async (name) => {
    const match = new Club().race({ play: 'teams' }, [{ ...ann, name }, bob]);
    for (const person of [ann, bob]) match.after(offerDraw(match.table, match.id, person));
    await forgetNow(match.table, ann.id);
    expect([match.verified().result.end, match.game.terms.play]).toEqual(['draw', 'teams']);
  },
);

it("forgets a former player in a championship's later races, and rates no substitute who never played", async () => {
  const club = new Club();
  const first = club.raceWonByAnn(undefined, { championship: ['meadow', 'meadow'] });
  first.after(replace(club.table, first.id, bob, 'Bob', dan));
  first.order(cat, 'always rest');
  while (first.game.status === 'running') club.wait(day);
  const second = new TableGame(club, first.id + 1);
  await forgetNow(club.table, bob.id);
  expect(JSON.stringify(second.game)).not.toMatch(RegExp(`Bob|${bob.id}`));
  expect(second.state.players.map(({ starterId }) => starterId)).toEqual([null, ann.id, cat.id]);
});

it("leaves a championship's next race rated when a driver who has finished deletes their data", async () => {
  const first = new Club().raceWonByAnn(undefined, { championship: ['meadow', 'meadow'] });
  await forgetNow(first.table, ann.id);
  expect(first.leaveToComputer().result.winners).toEqual(['Player 2']);
  expect(new TableGame(first.club, first.id + 1).game.rated).toBe(true);
});
