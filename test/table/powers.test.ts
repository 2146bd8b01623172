import { describe, expect, it } from 'vitest';
import type { GameDefinition } from '../../src/engine/game.js';
import { ready } from '../../src/table/orders/presses.js';
import { pauseForFault, resume } from '../../src/table/turns/pauses.js';
import { resign } from '../../src/table/turns/substitutes.js';
import { abort, force, pause, replace, undo } from '../../src/table/votes/powers.js';
import { ann, bob, cat, channel, Club, dan, day, games, moderator, refusalOf } from '../support/table.js';

it("keeps the host's powers from players, and from another server's moderators", () => {
  const { table, id, club } = new Club().battle();
  for (const person of [bob, { ...moderator, moderates: '1' }]) {
    const answers = [
      ...[undo, abort].map((power) => power(table, id, person)),
      force(table, id, person, club.now),
      replace(table, id, person, 'Annabel', null),
    ];
    expect(answers.map(refusalOf)).toEqual(Array(4).fill('table-host-only'));
  }
});

describe('a pause', () => {
  it('stops the clock and the turn, but takes orders', () => {
    const club = new Club();
    const match = club.battle();
    match.after(pause(club.table, match.id, ann));
    expect(refusalOf(pause(club.table, match.id, ann))).toBe('table-already-paused');
    expect(refusalOf(force(club.table, match.id, ann, club.now))).toBe('table-is-paused');
    match.turn();
    club.wait(5 * day);
    expect([match.game.turn, match.notices('table-paused-on-own-time').length]).toEqual([1, 1]);
    match.after(resume(club.table, match.id, ann, channel));
    expect([match.game.turn, match.deadline]).toEqual([2, club.now + day]);
  });

  it('can be ended by any player after a week', () => {
    const club = new Club();
    const match = club.battle();
    const asked = (person = bob) => refusalOf(resume(club.table, match.id, person, channel));
    match.after(pause(club.table, match.id, moderator));
    club.wait(7 * day - 1);
    expect(asked()).toBe('table-pause-holds');
    club.wait(1);
    expect([asked(cat), asked(), asked()]).toEqual(['table-not-playing', undefined, 'table-not-paused']);
  });

  it.each(['resolve', 'ranking'] as const)('follows a fault in %s, and loses no order', (name) => {
    let isBroken = false;
    const breakable = ({ rules, ...game }: GameDefinition): GameDefinition => ({
      ...game,
      rules: new Proxy(rules, {
        get: (_, key: keyof typeof rules) => (isBroken && key === name ? undefined : Reflect.get(rules, key)),
      }),
    });
    const club = new Club({ rules: games.map(breakable) });
    const match = club.battle();
    while (match.game.turn < 8) match.turn();
    isBroken = true;
    match.order(ann, 'CR1 fire F6; ready');
    expect(() => match.order(bob, 'ready')).toThrow(TypeError);
    pauseForFault(club.table, match.id);
    club.wait(9 * day);
    expect([match.game.status, match.game.turn]).toEqual(['paused', 8]);
    expect(match.notices('table-about-game', ann.id)).toHaveLength(1);
    isBroken = false;
    match.after(resume(club.table, match.id, bob, channel));
    match.verified();
    expect(match.record.turns.at(-1)?.orders?.Annabel).toContain('F6');
  });
});

describe('an undo', () => {
  it('goes back to the start of the last turn, with no orders and no old buttons', () => {
    const match = new Club().battle();
    expect(refusalOf(undo(match.table, match.club.race().id, ann))).toBe('table-nothing-to-undo');
    const [before, old] = [match.state.position, match.press(ann)];
    match.order(ann, 'CR1 fire F6');
    match.turn();
    match.order(bob, 'CR1 fire F8');
    match.after(undo(match.table, match.id, ann));
    match.vote(bob);
    expect([match.state.position, match.seat('Bob')?.order]).toEqual([before, null]);
    expect(refusalOf(ready(match.table, old))).toBe('table-old-button');
    expect(match.playOut().undone[0]).toBe(1);
  });

  it.each(['battle', 'race'] as const)('never crosses a resignation in a %s', (kind) => {
    const club = new Club();
    const match = kind === 'race' ? club.race({}, [ann, bob, cat]) : club.battle([ann, bob, cat]);
    match.turn();
    match.after(undo(club.table, match.id, ann));
    match.after(resign(club.table, match.id, cat));
    expect([match.game.votes, match.notices('table-vote-lapsed').length]).toEqual([[], 1]);
    expect(refusalOf(undo(club.table, match.id, moderator))).toBe('table-undo-past-resignation');
    for (let turns = 0; turns < 2; turns++) match.turn();
    expect(match.after(undo(club.table, match.id, moderator))).toBe('carried');
  });

  it('can go back to the set-up', () => {
    const match = new Club().battle();
    match.after(undo(match.table, match.id, moderator));
    match.turn('1 station; ready');
    match.playOut();
    expect(JSON.stringify(match.record.turns)).not.toMatch(/cruiser/i);
  });

  it.each(['rounds', 'turns'])('rolls new dice at pace %s', (pace) => {
    const match = new Club().race({ pace, sectors: [] }, [ann, bob, cat, dan]);
    while (match.game.turn < 3) match.turn();
    const { dice } = match.record.turns[1] ?? {};
    match.order({ id: match.waitingFor[0] ?? '', name: '' }, 'roll');
    while (match.game.turn > 2) match.after(undo(match.table, match.id, moderator));
    match.playOut();
    expect(match.record.turns[1]?.dice).not.toEqual(dice);
  });
});
