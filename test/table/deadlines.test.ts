import { describe, expect, it } from 'vitest';
import { changePreferences } from '../../src/store/people.js';
import { ready } from '../../src/table/orders/presses.js';
import { reportTrouble } from '../../src/table/posts/destinations.js';
import { resume } from '../../src/table/turns/pauses.js';
import { leftServer, resign, takeSeat } from '../../src/table/turns/substitutes.js';
import { abort, force, replace } from '../../src/table/votes/powers.js';
import { ann, bob, cat, channel, Club, dan, day, hour, refusalOf, type TableGame } from '../support/table.js';

const absencesOf = ({ state }: TableGame) => state.players.map((player) => player.absences);

/** Ann orders and Bob does not, until so many turns have gone by. */
function withoutBob(match: TableGame, turns: number) {
  for (const last = match.game.turn + turns; match.game.turn < last; match.club.wait(day))
    match.order(ann, 'ready');
}

describe('the clock', () => {
  it('starts when the call is delivered', () => {
    const club = new Club();
    const match = club.battle();
    club.delivers = false;
    match.turn();
    club.wait(3 * day);
    expect([match.game.turn, match.deadline]).toEqual([2, undefined]);
    club.delivers = true;
    club.settle();
    expect(match.deadline).toBe(club.now + day);
  });

  it('reminds once, and only those who are awaited and want it', () => {
    const club = new Club();
    const match = club.battle([ann, bob, cat]);
    changePreferences(club.table.store, cat.id, { reminders: false });
    match.order(ann, 'ready');
    club.wait(day - 1);
    expect(match.notices('table-reminder').map(({ pings }) => pings)).toEqual([[bob.id]]);
  });

  it('plays saved orders at the deadline without Ready, and counts no pass as an absence', () => {
    const club = new Club();
    const match = club.battle([ann, bob, cat]);
    match.order(ann, 'CR1 fire F6');
    match.order(bob, 'pass');
    match.after(ready(club.table, match.press(cat)));
    club.wait(day);
    expect(match.game.turn).toBe(2);
    expect(match.record.turns[1]?.orders?.Annabel).toContain('F6');
    expect(absencesOf(match)).toEqual([0, 0, 0]);
    expect(match.notices('table-extension')).toEqual([]);
  });

  it('gives a grace period for a deadline that fell while the bot was down', () => {
    const club = new Club();
    const match = club.battle();
    match.order(ann, 'ready');
    club.listeningSince = club.now += 3 * day;
    club.settle();
    expect([match.game.turn, match.deadline]).toEqual([1, club.now + 12 * hour]);
    expect(match.notices('table-grace')[0]?.pings).toEqual([bob.id]);
    expect(match.notices('table-reminder')).toEqual([]);
    expect(match.state.players.map((player) => player.extended)).toEqual([false, false]);
  });

  it('punishes nobody while the thread cannot be posted in', () => {
    const club = new Club();
    const match = club.battle();
    club.delivers = false;
    reportTrouble(club.table, match.id, 'locked');
    reportTrouble(club.table, match.id, 'locked');
    club.wait(9 * day);
    club.delivers = true;
    club.settle();
    expect([match.game.turn, match.deadline, absencesOf(match)]).toEqual([1, club.now + day, [0, 0]]);
    expect(match.notices('table-about-game', ann.id)).toHaveLength(1);
  });

  it('moves a game whose thread was deleted to a new one', () => {
    const match = new Club().battle();
    reportTrouble(match.table, match.id, 'gone');
    match.after(resume(match.table, match.id, bob, channel));
    expect(match.posts.slice(-2).map(({ kind }) => kind)).toEqual(['opening', 'turn']);
    match.playOut();
  });
});

describe('an absent player', () => {
  it('gets one extension a game, and then the default order', () => {
    const club = new Club();
    const match = club.battle();
    match.order(ann, 'ready');
    club.wait(day);
    expect([match.game.turn, match.deadline]).toEqual([1, club.now + day]);
    club.wait(day);
    match.order(ann, 'ready');
    club.wait(day);
    expect([match.game.turn, absencesOf(match)]).toEqual([3, [0, 2]]);
    expect(match.notices('table-extension').map(({ pings }) => pings)).toEqual([[bob.id]]);
    expect(match.record.turns[2]?.orders?.Bob).toBe('pass');
  });

  it('is not told apart, by the extension, from one who has saved orders and is not ready', () => {
    const club = new Club();
    const match = club.battle();
    match.order(ann, 'pass');
    club.wait(day);
    expect(match.notices('table-extension').map(({ pings }) => pings.toSorted())).toEqual([[ann.id, bob.id]]);
  });

  it('has a fleet bought by the computer at set-up', () => {
    const match = new Club().lobby('star-wars', [ann, bob], { terms: { size: 12, budget: 1200 } }).start();
    match.order(ann, '2 cruisers; ready');
    match.club.wait(2 * day);
    expect([match.game.turn, match.waitingFor]).toEqual([1, [ann.id, bob.id]]);
  });

  it('starts the count afresh with any order', () => {
    const match = new Club().battle();
    withoutBob(match, 2);
    match.turn();
    withoutBob(match, 2);
    expect(match.notices('table-away')).toEqual([]);
  });

  it('loses the seat to the computer after three absences, until they order again', () => {
    const match = new Club().race({ laps: 3 });
    withoutBob(match, 3);
    expect([match.notices('table-away').length, match.waitingFor]).toEqual([1, [ann.id]]);
    match.order(bob, 'roll');
    expect([absencesOf(match), match.notices('table-back').length]).toEqual([[0, 0], 1]);
    expect(refusalOf(takeSeat(match.table, match.id, cat, 2))).toBe('table-seat-taken');
    match.playOut();
  });

  it('can be replaced by the first outsider to ask', () => {
    const match = new Club().race({ laps: 3 });
    withoutBob(match, 3);
    expect(refusalOf(takeSeat(match.table, match.id, ann, 2))).toBe('table-already-in');
    match.after(takeSeat(match.table, match.id, cat, 2));
    expect(refusalOf(takeSeat(match.table, match.id, dan, 2))).toBe('table-seat-taken');
    expect(refusalOf(match.send(bob, 'roll'))).toBe('table-not-playing');
    match.playOut();
    expect(match.record.players).toEqual(['Annabel', 'Cat']);
  });

  it('is absent although one of their two cars has a standing order', () => {
    const match = new Club().race({ play: 'teams', laps: 3, sectors: [] });
    match.order(bob, 'Bob 1: always roll');
    withoutBob(match, 4);
    expect(match.notices('table-away')).toHaveLength(1);
  });

  it('who has left the server has their saved order played, and hosts no longer', () => {
    const match = new Club().battle();
    match.order(ann, 'CR1 fire F6');
    leftServer(match.table, match.id, ann.id);
    match.order(bob, 'ready');
    expect(match.record.turns[1]?.orders?.Annabel).toContain('F6');
    expect([match.game.hostId, match.waitingFor]).toEqual([bob.id, [bob.id]]);
  });
});

describe('when everyone is absent', () => {
  it('the game pauses, and any order resumes it', () => {
    const club = new Club();
    const match = club.battle();
    club.wait(30 * day);
    expect([match.game.status, match.game.turn, [...match.state.timers.keys()]]).toEqual([
      'paused',
      1,
      ['idle'],
    ]);
    match.order(bob, 'ready');
    club.wait(day);
    expect([match.game.status, match.game.turn]).toEqual(['running', 2]);
  });

  it('a resumed game pauses again if nobody orders', () => {
    const club = new Club();
    const match = club.battle();
    club.wait(2 * day);
    match.after(resume(club.table, match.id, bob, channel));
    club.wait(30 * day);
    expect([match.game.status, match.game.turn]).toEqual(['paused', 1]);
  });

  it('taking a seat resumes the game', () => {
    const match = new Club().battle();
    for (const { id } of [ann, bob]) leftServer(match.table, match.id, id);
    expect(match.game.status).toBe('paused');
    match.after(takeSeat(match.table, match.id, cat, 1));
    expect([match.game.status, match.waitingFor]).toEqual(['running', [cat.id]]);
  });

  it('a race with a finished car is played out, and does not pause', () => {
    const club = new Club();
    const match = club.raceWonByAnn();
    club.wait(5 * day);
    expect(match.notices('table-paused-absence')).toEqual([]);
    expect(match.verified().result.winners).toEqual(['Annabel']);
  });
});

describe('with no deadline', () => {
  it('there is one reminder, and the turn waits', () => {
    const club = new Club();
    const match = club.battle([ann, bob], { kind: 'none' });
    club.wait(50 * day);
    expect([match.game.turn, match.notices('table-reminder-open').length]).toEqual([1, 1]);
  });

  it('a ready player may close a turn after two weeks, and three such turns hand the seat to the computer', () => {
    const club = new Club();
    const match = club.battle([ann, bob, cat], { kind: 'none' });
    for (let turn = 1; turn <= 3; turn++) {
      match.order(bob, 'ready');
      match.order(cat, 'pass');
      club.wait(14 * day - 1);
      expect(match.after(force(club.table, match.id, bob, club.now))).toBe('asked');
      match.vote(ann, false);
      club.wait(1);
      expect(match.after(force(club.table, match.id, bob, club.now))).toBe('carried');
      expect([match.game.turn, match.notices('table-overdue').length]).toEqual([turn + 1, turn]);
    }
    expect(absencesOf(match)).toEqual([3, 0, 0]);
  });

  it('a player who is not ready may not', () => {
    const club = new Club();
    const match = club.battle([ann, bob], { kind: 'none' });
    club.wait(14 * day);
    expect(match.after(force(club.table, match.id, bob, club.now))).toBe('asked');
  });

  it('after a week any player may ask to move on without an absent host', () => {
    const club = new Club();
    const match = club.battle([ann, bob], { kind: 'none' });
    expect(refusalOf(force(club.table, match.id, bob, club.now))).toBe('table-too-soon-to-force');
    club.wait(7 * day);
    expect(refusalOf(force(club.table, match.id, cat, club.now))).toBe('table-host-only');
    expect(refusalOf(abort(club.table, match.id, bob))).toBe('table-host-only');
    expect(match.after(replace(club.table, match.id, bob, 'Annabel', null))).toBe('asked');
    club.wait(7 * day);
    expect([match.game.hostId, match.waitingFor]).toEqual([bob.id, [bob.id]]);
  });
});

describe('a game in which nobody acts', () => {
  it.each([{ kind: 'none' }, { kind: 'length', ms: day }] as const)(
    'is closed after 60 days, with a week of warning: $kind',
    (schedule) => {
      const club = new Club();
      const match = club.battle([ann, bob], schedule);
      club.wait(53 * day - 1);
      expect(match.notices('table-idle')).toEqual([]);
      club.wait(7 * day);
      expect([match.notices('table-idle')[0]?.pings, match.game.ending]).toEqual([[ann.id, bob.id], null]);
      club.wait(1);
      expect(match.verified().result.end).toBe('abort');
    },
  );

  it('is kept open by any order', () => {
    const club = new Club();
    const match = club.battle([ann, bob], { kind: 'none' });
    club.wait(59 * day);
    match.order(ann, 'pass');
    club.wait(59 * day);
    expect([match.game.status, match.notices('table-idle').length]).toEqual(['running', 2]);
  });

  it('is not closed while a deadline runs', () => {
    const club = new Club();
    const match = club.battle([ann, bob], { kind: 'length', ms: 30 * day });
    match.order(bob, 'ready');
    club.wait(61 * day);
    expect([match.game.turn, match.notices('table-idle')]).toEqual([2, []]);
  });

  it('is won by the only player who has not left', () => {
    const match = new Club().race();
    match.after(resign(match.table, match.id, ann));
    match.club.wait(60 * day);
    expect(match.verified().result).toMatchObject({ winners: ['Bob'], reason: 'forfeit' });
  });

  it('is closed even if its server is gone', () => {
    const club = new Club();
    const match = club.battle();
    club.delivers = false;
    reportTrouble(club.table, match.id, 'no-access');
    club.wait(60 * day);
    expect(match.game.status).toBe('finished');
  });

  it('leaves a car that has finished its win', () => {
    const match = new Club().raceWonByAnn({ kind: 'none' });
    match.club.wait(60 * day);
    expect(match.verified().result.winners).toEqual(['Annabel']);
  });
});
