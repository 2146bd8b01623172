import { expect, it } from 'vitest';
import { addComputer, join, remove, reserve } from '../../src/table/lobby/lobby.js';
import { openRematch } from '../../src/table/lobby/new-game.js';
import { goAway } from '../../src/table/turns/holidays.js';
import { resume } from '../../src/table/turns/pauses.js';
import { abort, extend, offerDraw, pause, replace, undo } from '../../src/table/votes/powers.js';
import {
  ann,
  bob,
  cat,
  channel,
  Club,
  day,
  minute,
  moderator,
  refusalOf,
  type TableGame,
} from '../support/table.js';

/** Each is done, and then taken back. */
const inPlay = {
  draw: (match: TableGame) => [offerDraw(match.table, match.id, ann), () => match.vote(ann, false)],
  abort: (match: TableGame) => [abort(match.table, match.id, ann), () => match.vote(ann, false)],
  extend: ({ table, id }: TableGame) => [extend(table, id, ann, { days: 0, ms: minute }), () => undefined],
  pause: ({ table, id }: TableGame) => [pause(table, id, ann), () => resume(table, id, ann, channel)],
  'a pause as a referee': ({ table, id }: TableGame) => [
    pause(table, id, moderator),
    () => resume(table, id, moderator, channel),
  ],
  away: ({ table, club }: TableGame) => [
    goAway(table, ann, club.now + minute, false),
    () => club.wait(minute),
  ],
};

function timesAccepted(club: Club, attempt) {
  for (let count = 0; count < 50; count++) {
    const [outcome, takeBack] = attempt();
    if (refusalOf(outcome) === 'table-asked-too-often') return count;
    takeBack();
    club.settle();
  }
  return Infinity;
}

it.each(Object.entries(inPlay))('lets a player ask for %s five times a day', (_, attempt) => {
  const club = new Club();
  const match = club.battle([ann, bob], { kind: 'length', ms: 3 * day });
  expect(timesAccepted(club, () => attempt(match))).toBe(5);
  club.wait(day + 10 * minute);
  expect(timesAccepted(club, () => attempt(match))).toBe(5);
});

it('does not count what the others agreed to', () => {
  const match = new Club().battle();
  for (let count = 0; count < 8; count++) {
    match.turn();
    match.after(undo(match.table, match.id, ann));
    match.vote(bob);
  }
  expect(match.game.attempt).toBe(8);
});

it('lets one person offer another a seat five times a day, in whatever game', () => {
  const club = new Club();
  const { table } = club;
  const finished = club.race();
  finished.playOut();
  const offer = () => {
    const { id } = club.lobby('race', [ann]);
    return [reserve(table, id, ann, bob), () => remove(table, id, ann, 'Bob')];
  };
  expect(timesAccepted(club, offer)).toBe(5);
  expect(refusalOf(openRematch(table, finished.id, ann))).toBe('table-asked-too-often');
  expect(refusalOf(replace(table, club.race({}, [ann, cat]).id, ann, 'Annabel', bob))).toBe(
    'table-asked-too-often',
  );
});

it('posts nothing when a computer player is removed', () => {
  const lobby = new Club().lobby('race', [ann]);
  lobby.after(addComputer(lobby.table, lobby.id, ann, 'easy'));
  lobby.after(remove(lobby.table, lobby.id, ann, 'Easy bot'));
  expect([lobby.state.players.length, lobby.notices('table-removed')]).toEqual([1, []]);
});

it('counts no seat against a person until they accept it', () => {
  const club = new Club();
  const { table } = club;
  const seated = [];
  for (let count = 0; count < 26; count++) {
    const [host, rival] = ['7', '8'].map((digit) => ({ id: digit + String(count), name: digit }));
    const [lobby, race] = [club.lobby('race', [host]), club.race({}, [host, rival])];
    lobby.after(reserve(table, lobby.id, host, bob));
    race.after(replace(table, race.id, { ...moderator, id: `9${count}` }, '8', bob));
    seated.push(race);
  }
  for (const race of seated.slice(0, 24)) race.order(bob, 'roll');
  const joining = () => refusalOf(join(table, club.lobby('race', [ann]).id, bob));
  expect([joining(), joining()]).toEqual([undefined, 'table-too-many-games']);
});

it('keeps a removed person out of the lobby until the host asks them back', () => {
  const lobby = new Club().lobby('race', [ann, bob]);
  const { table, id } = lobby;
  lobby.after(remove(table, id, ann, 'Bob'));
  expect(refusalOf(join(table, id, bob))).toBe('table-barred');
  lobby.after(reserve(table, id, ann, bob));
  lobby.after(join(table, id, bob));
  expect(lobby.start().waitingFor).toEqual([ann.id, bob.id]);
});
