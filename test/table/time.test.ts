// The days that each player has for extensions, pauses and holidays.
import { describe, expect, it } from 'vitest';
import { addComputer } from '../../src/table/lobby/lobby.js';
import { timeLeft } from '../../src/table/turns/allowance.js';
import { comeBack, goAway } from '../../src/table/turns/holidays.js';
import { resume } from '../../src/table/turns/pauses.js';
import { leftServer, resign } from '../../src/table/turns/substitutes.js';
import { extend, force, pause } from '../../src/table/votes/powers.js';
import {
  ann,
  bob,
  cat,
  channel,
  Club,
  dan,
  day,
  hour,
  moderator,
  refusalOf,
  TableGame,
} from '../support/table.js';

const days = (count: number) => ({ days: count, ms: 0 });
const daysLeft = ({ state }: TableGame, person = bob) => timeLeft(state, person) / day;

describe('extending', () => {
  it("adds the time asked for, or else another turn, out of the asker's own days", () => {
    const club = new Club();
    const match = club.battle();
    match.after(extend(club.table, match.id, bob, { days: 0, ms: 12 * hour }));
    match.after(extend(club.table, match.id, bob));
    expect([match.deadline, daysLeft(match), daysLeft(match, ann)]).toEqual([club.now + 60 * hour, 12.5, 14]);
    expect(refusalOf(extend(club.table, match.id, dan))).toBe('table-not-playing');
  });

  it("needs everyone's yes beyond 14 days, from a playing host too", () => {
    const club = new Club();
    const match = club.battle();
    const start = club.now;
    expect(match.after(extend(club.table, match.id, ann, days(14)))).toBe('carried');
    expect(match.after(extend(club.table, match.id, ann, days(1)))).toBe('asked');
    club.wait(3 * day);
    expect([match.game.votes, match.deadline]).toEqual([[], start + 15 * day]);
    match.after(extend(club.table, match.id, ann, days(20)));
    expect([match.vote(bob), match.deadline]).toEqual(['carried', start + 35 * day]);
  });

  it('is free for a referee, and for someone who plays only the computer', () => {
    const club = new Club();
    const alone = club.lobby('race', [ann]);
    alone.after(addComputer(club.table, alone.id, ann, 'easy'));
    for (const [match, person] of [
      [club.battle(), moderator],
      [alone.start(), ann],
    ] as const) {
      expect(match.after(extend(club.table, match.id, person, days(30)))).toBe('carried');
      expect(refusalOf(extend(club.table, match.id, person, days(30)))).toBe('table-extended-too-far');
    }
  });

  it.each([undefined, days(1)])('keeps a fixed hour across a clock change', (by) => {
    const club = new Club();
    club.now = Date.parse('2027-03-27T08:00Z');
    const match = club.battle([ann, bob], { kind: 'daily', hour: 20, minute: 0, zone: 'Europe/Berlin' });
    match.after(extend(club.table, match.id, ann, by));
    expect(match.deadline).toBe(Date.parse('2027-03-28T18:00Z'));
  });

  it("in an absentee's extra time takes away the host's right to close the turn", () => {
    const club = new Club();
    const match = club.battle();
    match.order(ann, 'ready');
    club.wait(day);
    match.after(extend(club.table, match.id, bob));
    expect(match.after(force(club.table, match.id, ann, club.now))).toBe('asked');
  });
});

describe("a player's pause", () => {
  it('ends by itself when their days run out, and the next needs a vote', () => {
    const club = new Club();
    const match = club.battle();
    match.after(pause(club.table, match.id, bob));
    expect(refusalOf(resume(club.table, match.id, ann, channel))).toBe('table-pause-holds');
    club.wait(14 * day);
    expect([match.game.status, match.deadline, daysLeft(match)]).toEqual(['running', club.now + day, 0]);
    expect(match.after(pause(club.table, match.id, bob))).toBe('asked');
    expect([match.vote(ann), match.game.status]).toEqual(['carried', 'paused']);
  });

  it('costs as much as it puts the deadline off', () => {
    const club = new Club();
    const match = club.battle();
    club.wait(18 * hour);
    match.after(pause(club.table, match.id, bob));
    match.after(resume(club.table, match.id, bob, channel));
    expect([match.deadline, daysLeft(match)]).toEqual([club.now + day, 13.25]);
  });

  it("takes back nobody's extension", () => {
    const club = new Club();
    const match = club.battle();
    match.after(extend(club.table, match.id, bob, days(9)));
    match.after(pause(club.table, match.id, ann));
    match.after(resume(club.table, match.id, ann, channel));
    expect(match.deadline).toBe(club.now + 10 * day);
  });

  it('goes to a vote if a fresh start of a long turn would cost more than is left', () => {
    const club = new Club();
    const match = club.battle([ann, bob], { kind: 'length', ms: 14 * day });
    match.after(extend(club.table, match.id, bob, days(13)));
    club.wait(26 * day);
    expect(match.after(pause(club.table, match.id, bob))).toBe('asked');
  });

  it('ends when they resign', () => {
    const match = new Club().battle([ann, bob, cat]);
    match.after(pause(match.table, match.id, bob));
    match.after(resign(match.table, match.id, bob));
    expect([match.game.status, match.deadline]).toEqual(['running', match.club.now + day]);
  });
});

describe('a holiday', () => {
  it("holds all of a person's games, and leaves them a whole turn when it ends", () => {
    const club = new Club();
    const games = [club.battle(), club.race()];
    games[0].after(goAway(club.table, bob, club.now + 10 * day, false));
    club.wait(10 * day);
    for (const match of games) {
      expect([match.game.turn, match.deadline, daysLeft(match)]).toEqual([1, club.now + day, 4]);
      expect(match.posts.at(-1).news.map(({ key }) => key)).toEqual(['table-holiday-over']);
      expect([match.notices('table-holiday').length, match.notices('table-reminder')]).toEqual([1, []]);
    }
  });

  it('lets a turn for which they are ready be played, and holds the next', () => {
    const club = new Club();
    const match = club.battle();
    match.order(bob, 'ready');
    match.after(goAway(club.table, bob, club.now + 5 * day, false));
    expect(match.deadline).toBe(club.now + day);
    match.order(ann, 'ready');
    club.wait(4 * day);
    expect([match.game.turn, match.deadline]).toEqual([2, undefined]);
  });

  it('ends everywhere with an order, but not with a text that is none, and the unused days are kept', () => {
    const club = new Club();
    const [battle, race] = [club.battle(), club.race()];
    battle.after(goAway(club.table, bob, club.now + 10 * day, false));
    club.wait(3 * day);
    battle.try(bob, 'greetings from the beach');
    expect(race.deadline).toBeUndefined();
    battle.order(bob, 'CR1 fire F8');
    for (const match of [battle, race])
      expect([match.deadline, daysLeft(match)]).toEqual([club.now + day, 11]);
  });

  it('lasts in each game only as long as the days left there', () => {
    const club = new Club();
    const [spent, partly, fresh] = [club.battle(), club.battle(), club.battle()];
    spent.after(extend(club.table, spent.id, bob, days(14)));
    partly.after(extend(club.table, partly.id, bob, days(10)));
    const games = fresh.after(goAway(club.table, bob, club.now + 30 * day, false));
    const lengths = games.map(({ players: [, { holiday }] }) => holiday && (holiday.until - club.now) / day);
    expect(lengths).toEqual([14, 4, null]);
  });

  it('can be lengthened, and is paid for once', () => {
    const club = new Club();
    const match = club.battle();
    match.after(goAway(club.table, bob, club.now + 3 * day, false));
    club.wait(2 * day);
    match.after(goAway(club.table, bob, club.now + 30 * day, false));
    club.wait(12 * day);
    expect([match.deadline, daysLeft(match)]).toEqual([club.now + day, 0]);
  });

  it('spends nothing in a race that is left to the computer', () => {
    const club = new Club();
    const match = club.race({ laps: 3 });
    match.after(goAway(club.table, bob, club.now + 30 * day, true));
    for (let rounds = 0; rounds < 4; rounds++) match.turn();
    club.wait(hour);
    expect(match.after(comeBack(club.table, bob.id))).toBe(1);
    expect([match.game.turn, match.waitingFor, daysLeft(match)]).toEqual([5, [ann.id, bob.id], 14]);
  });

  it("goes on into a game that starts meanwhile, and into a championship's next race", () => {
    const club = new Club();
    const lobby = club.lobby('race', [ann, bob]);
    const first = club.race({ championship: ['meadow', 'meadow'] });
    first.order(bob, 'always roll');
    const until = club.now + 5 * day;
    first.after(goAway(club.table, bob, until, false));
    club.wait(hour);
    first.playOut();
    const games = [lobby.start(), new TableGame(club, first.id + 1)];
    club.wait(until - club.now);
    for (const match of games) expect([match.game.turn, match.deadline]).toEqual([1, until + day]);
  });

  it('is not free while the only other player is absent, as they may come back', () => {
    const match = new Club().battle();
    leftServer(match.table, match.id, ann.id);
    const [{ players }] = match.after(goAway(match.table, bob, match.club.now + 60 * day, false));
    expect(players[1].holiday.until).toBe(match.club.now + 14 * day);
  });

  it("can be taken by a driver who has finished, for a championship's next race", () => {
    const first = new Club().raceWonByAnn(undefined, { championship: ['meadow', 'meadow'] });
    first.after(goAway(first.table, ann, first.club.now + 9 * day, false));
    first.leaveToComputer();
    expect(new TableGame(first.club, first.id + 1).deadline).toBeUndefined();
  });

  it('is refused for someone with no game to miss', () => {
    const club = new Club();
    expect(refusalOf(goAway(club.table, dan, club.now + day, false))).toBe('table-nothing-to-miss');
  });
});
