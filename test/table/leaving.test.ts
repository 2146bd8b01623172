import { describe, expect, it } from 'vitest';
import { join } from '../../src/table/lobby/lobby.js';
import { resign } from '../../src/table/turns/substitutes.js';
import { offerDraw, replace } from '../../src/table/votes/votes.js';
import { ann, bob, cat, Club, day, hour, refusalOf } from '../support/table.js';

describe('a substitute', () => {
  it('takes the seat under its name, and never sees what was ordered for it', () => {
    const match = new Club().battle();
    const { table, id } = match;
    match.order(bob, 'CR1 fire F8; ready');
    expect(refusalOf(replace(table, id, ann, 'Bob', ann.id))).toBe('table-already-in');
    expect(match.after(replace(table, id, ann, 'bob', cat.id))).toBe('asked');
    match.vote(bob);
    expect([match.seat('Bob')?.order, match.waitingFor]).toEqual([null, [ann.id, cat.id]]);
    expect(match.notices('table-carried')[0]?.pings).toEqual([cat.id]);
    match.playOut();
    expect(JSON.stringify(match.record.turns.slice(1))).not.toContain('F8');
  });

  it('needs no consent for a player who missed the last turn', () => {
    const match = new Club().race();
    match.order(ann, 'roll');
    match.club.wait(2 * day);
    expect(match.after(replace(match.table, match.id, ann, 'Bob', null))).toBe('carried');
    expect(refusalOf(replace(match.table, match.id, ann, 'Bob', null))).toBe('table-already-computer');
    match.playOut();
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
  it('needs the word of all who are still in', () => {
    const match = new Club().battle([ann, bob, cat]);
    const { table, id } = match;
    expect([bob, ann].map((person) => match.after(offerDraw(table, id, person)))).toEqual(['asked', 'asked']);
    match.after(resign(table, id, cat));
    expect(match.after(offerDraw(table, id, ann))).toBe('carried');
    expect(match.verified().result.winners.toSorted()).toEqual(['Annabel', 'Bob']);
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
