import { describe, expect, it } from 'vitest';
import { join } from '../../src/table/lobby/lobby.js';
import { timeLeft } from '../../src/table/turns/allowance.js';
import { pastTurns } from '../../src/table/turns/history.js';
import { leftServer, resign, takeSeat } from '../../src/table/turns/substitutes.js';
import { abort, extend, force, offerDraw, replace } from '../../src/table/votes/powers.js';
import { ann, bob, cat, Club, day, hour, moderator, refusalOf } from '../support/table.js';

describe('a substitute', () => {
  it('takes the seat under their own name, and never sees what was ordered for it', () => {
    const match = new Club().battle();
    const { table, id } = match;
    match.order(bob, 'CR1 fire F8; ready');
    expect(refusalOf(replace(table, id, ann, 'Bob', ann))).toBe('table-already-in');
    expect(match.after(replace(table, id, ann, 'bob', cat))).toBe('asked');
    match.vote(bob);
    expect([match.seat('Cat')?.order, match.waitingFor]).toEqual([null, [ann.id, cat.id]]);
    expect(match.notices('table-carried')[0]?.pings).toEqual([cat.id]);
    match.playOut();
    expect(JSON.stringify(match.record.turns.slice(1))).not.toContain('F8');
  });

  it('needs no consent only once the seat has been lost to absence', () => {
    const match = new Club().race({ laps: 3 });
    match.order(ann, 'roll x9');
    match.club.wait(2 * day);
    expect(match.after(replace(match.table, match.id, ann, 'Bob', null))).toBe('asked');
    match.club.wait(2 * day);
    expect(match.after(replace(match.table, match.id, ann, 'Bob', null))).toBe('carried');
    expect(refusalOf(replace(match.table, match.id, ann, 'Bob', null))).toBe('table-already-computer');
    match.playOut();
  });

  it("gets a whole turn's time and a clean slate, and cannot be forced at once", () => {
    const club = new Club();
    const match = club.battle();
    match.after(extend(club.table, match.id, bob, { days: 1, ms: 0 }));
    match.order(ann, 'ready');
    club.wait(3 * day - hour);
    match.after(replace(club.table, match.id, moderator, 'Bob', cat));
    expect([match.deadline, timeLeft(match.state, cat)]).toEqual([club.now + day, 14 * day]);
    for (const person of [ann, moderator])
      expect(refusalOf(force(club.table, match.id, person, club.now))).toBe('table-substitute-has-time');
    club.wait(2 * day - 1);
    expect([match.game.turn, match.notices('table-extension').length]).toEqual([1, 2]);
  });

  it('is named in both cars of a team, and in the whole history', () => {
    const match = new Club().race({ play: 'teams', laps: 10, energy: true, pace: 'turns' });
    while (match.game.turn < 20) match.turn('rest');
    match.after(replace(match.table, match.id, moderator, 'Bob', { ...cat, name: 'Annabel' }));
    expect(match.record.players).toEqual(['Annabel 1', 'Annabel 2', 'Annabel (2) 1', 'Annabel (2) 2']);
    expect([match.game.scrubbing, JSON.stringify(pastTurns(match.state)).includes('Bob')]).toEqual([
      null,
      false,
    ]);
    match.leaveToComputer();
  });

  it("keeps the old name where that is one of the game's own words", () => {
    const match = new Club().battle([ann, { ...bob, name: 'cruiser' }]);
    match.after(replace(match.table, match.id, moderator, 'cruiser', cat));
    expect(match.seat('cruiser')).toBeDefined();
    match.playOut();
  });

  it('does not become the host in place of the one who seated them', () => {
    const match = new Club().battle();
    expect(match.after(replace(match.table, match.id, ann, 'Annabel', cat))).toBe('carried');
    expect(match.game.hostId).toBe(bob.id);
  });

  it('cannot be a former player who takes an absentee’s seat', () => {
    const match = new Club().race({}, [ann, bob, cat]);
    match.after(replace(match.table, match.id, ann, 'Annabel', null));
    leftServer(match.table, match.id, cat.id);
    expect(refusalOf(takeSeat(match.table, match.id, ann, 3))).toBe('table-return-by-vote');
  });

  it('cannot be the player who left, without consent', () => {
    const match = new Club().race({}, [bob, moderator]);
    match.after(replace(match.table, match.id, moderator, 'Mod', null));
    expect(refusalOf(replace(match.table, match.id, moderator, 'Mod', moderator))).toBe(
      'table-you-have-left',
    );
    expect(refusalOf(abort(match.table, match.id, moderator))).toBe('table-you-have-left');
  });
});

describe('resigning', () => {
  it('ends a game of two', () => {
    const match = new Club().battle();
    match.after(resign(match.table, match.id, ann));
    expect(match.verified().result.winners).toEqual(['Bob']);
    expect(refusalOf(match.send(bob, 'pass'))).toBe('table-over');
    expect(refusalOf(join(match.table, match.id, cat))).toBe('table-already-started');
  });

  it('leaves two of three their orders and their deadline, and passes the hosting on', () => {
    const match = new Club().battle([ann, bob, cat]);
    const { deadline } = match;
    match.order(bob, 'CR1 fire F8; ready');
    match.club.wait(hour);
    match.after(resign(match.table, match.id, ann));
    expect([match.game.hostId, match.deadline, match.waitingFor]).toEqual([bob.id, deadline, [cat.id]]);
    expect(refusalOf(match.send(ann, 'pass'))).toBe('table-you-are-out');
    match.playOut();
    expect(match.record.turns[1]).toMatchObject({
      resign: ['Annabel'],
      orders: { Bob: expect.stringContaining('F8') },
    });
  });

  it('hands a car to the computer', () => {
    const match = new Club().race();
    match.order(ann, 'roll');
    match.after(resign(match.table, match.id, bob));
    expect([match.game.turn, match.waitingFor]).toEqual([2, [ann.id]]);
    match.playOut();
  });
});

describe('a draw', () => {
  it('needs the word of all who are still in, and is counted again when one resigns', () => {
    const match = new Club().battle([ann, bob, cat]);
    const { table, id } = match;
    expect([bob, ann].map((person) => match.after(offerDraw(table, id, person)))).toEqual(['asked', 'asked']);
    match.after(resign(table, id, cat));
    expect(match.verified().result.winners.toSorted()).toEqual(['Annabel', 'Bob']);
  });

  it('is counted again when the last voter goes absent', () => {
    const match = new Club().race({ laps: 3 }, [ann, bob, cat], { kind: 'length', ms: hour });
    for (const person of [ann, bob]) match.order(person, 'roll x9');
    for (const person of [ann, bob]) match.after(offerDraw(match.table, match.id, person));
    match.club.wait(4 * hour);
    expect(match.verified().result.winners.toSorted()).toEqual(['Annabel', 'Bob']);
  });

  it('cannot be offered once a car has finished, and one on offer lapses then', () => {
    const won = new Club().raceWonByAnn();
    expect(refusalOf(offerDraw(won.table, won.id, bob))).toBe('table-too-late-to-draw');
    const match = new Club().race({ energy: true, sectors: [] }, [ann, bob, cat]);
    match.after(offerDraw(match.table, match.id, bob));
    match.order(ann, 'always rest');
    while (match.game.votes.length > 0) match.turn(match.game.turn % 3 === 0 ? 'rest' : 'brake');
    expect([match.game.status, match.notices('table-vote-lapsed').length]).toEqual(['running', 1]);
  });

  it('is not agreed by silence', () => {
    const match = new Club().battle([ann, bob], { kind: 'none' });
    match.after(offerDraw(match.table, match.id, ann));
    match.club.wait(3 * day);
    expect([match.game.status, match.game.votes]).toEqual(['running', []]);
  });

  it('can be agreed in the middle of a round', () => {
    const match = new Club().race({ pace: 'turns' });
    for (let steps = 0; steps < 3; steps++) match.turn();
    for (const person of [ann, bob]) match.after(offerDraw(match.table, match.id, person));
    expect(match.verified().result.end).toBe('draw');
  });
});
