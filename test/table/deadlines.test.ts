import { describe, expect, it } from 'vitest';
import { changePreferences } from '../../src/store/people.js';
import { ready } from '../../src/table/orders/presses.js';
import { personInPlay } from '../../src/table/players.js';
import { reportTrouble } from '../../src/table/posts/destinations.js';
import { resume } from '../../src/table/turns/pauses.js';
import { leftServer, takeSeat } from '../../src/table/turns/substitutes.js';
import { abort, force, replace } from '../../src/table/votes/votes.js';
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
    expect(absencesOf(match)).toEqual([0, 0]);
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
    expect(match.record.players).toEqual(['Annabel', 'Bob']);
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
    expect([match.game.status, match.game.turn, match.state.timers.size]).toEqual(['paused', 1, 0]);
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

  it('a driver who has finished can have the race played out', () => {
    const club = new Club();
    const match = club.race({ energy: true, sectors: [] }, [ann, bob, cat]);
    match.order(ann, 'always rest');
    while (personInPlay(match.state, ann.id)) match.turn(match.game.turn % 3 === 0 ? 'rest' : 'brake');
    club.wait(5 * day);
    expect(match.game.status).toBe('paused');
    match.after(resume(club.table, match.id, ann, channel));
    club.wait(9 * day);
    match.verified();
  });
});

describe('with no deadline', () => {
  it('there is one reminder, and the turn waits', () => {
    const club = new Club();
    const match = club.battle([ann, bob], { kind: 'none' });
    club.wait(100 * day);
    expect([match.game.turn, match.notices('table-reminder-open').length]).toEqual([1, 1]);
  });

  it('after a week any player may ask to move on without an absent host', () => {
    const club = new Club();
    const match = club.battle([ann, bob], { kind: 'none' });
    expect(refusalOf(force(club.table, match.id, bob, club.now))).toBe('table-host-only');
    club.wait(7 * day);
    expect(refusalOf(force(club.table, match.id, cat, club.now))).toBe('table-host-only');
    expect(refusalOf(abort(club.table, match.id, bob))).toBe('table-host-only');
    expect(match.after(replace(club.table, match.id, bob, 'Annabel', null))).toBe('asked');
    club.wait(2 * day);
    expect([match.game.hostId, match.waitingFor]).toEqual([bob.id, [bob.id]]);
  });
});
