import { describe, expect, it } from 'vitest';
import type { GameDefinition } from '../../src/engine/game.js';
import { ready } from '../../src/table/orders/presses.js';
import { reportTrouble } from '../../src/table/posts/destinations.js';
import { pause, pauseForFault, resume } from '../../src/table/turns/pauses.js';
import { abort, castVote, extend, force, replace, undo } from '../../src/table/votes/votes.js';
import {
  ann,
  bob,
  cat,
  channel,
  Club,
  dan,
  day,
  games,
  hour,
  moderator,
  refusalOf,
} from '../support/table.js';

it("keeps the host's powers from players, and from another server's moderators", () => {
  const { table, id, club } = new Club().battle();
  for (const person of [bob, { ...moderator, moderates: '1' }]) {
    const answers = [
      ...[pause, extend, undo, abort].map((power) => power(table, id, person)),
      force(table, id, person, club.now),
      replace(table, id, person, 'Annabel', null),
    ];
    expect(answers.map(refusalOf)).toEqual(Array(6).fill('table-host-only'));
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
    expect([match.game.turn, match.notices('table-paused').length]).toEqual([1, 1]);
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

describe('extending', () => {
  it('adds the time asked for, or else another turn', () => {
    const club = new Club();
    const match = club.battle();
    match.after(extend(club.table, match.id, ann, 2 * hour));
    match.after(extend(club.table, match.id, ann));
    expect([match.deadline, match.notices('table-extended').length]).toEqual([club.now + 50 * hour, 2]);
    match.after(extend(club.table, match.id, ann, 30 * day));
    expect(refusalOf(extend(club.table, match.id, ann, 30 * day))).toBe('table-extended-too-far');
  });

  it('keeps a fixed hour across a clock change', () => {
    const club = new Club();
    club.now = Date.parse('2027-03-27T08:00Z');
    const match = club.battle([ann, bob], { kind: 'daily', hour: 20, minute: 0, zone: 'Europe/Berlin' });
    match.after(extend(club.table, match.id, ann));
    expect(match.deadline).toBe(Date.parse('2027-03-28T18:00Z'));
  });
});

describe('consent', () => {
  it('is needed by a host who plays, from everyone else', () => {
    const match = new Club().battle([ann, bob, cat]);
    const { table, id, club } = match;
    expect(match.after(force(table, id, ann, club.now))).toBe('asked');
    expect(match.notices('table-motion')[0]?.pings).toEqual([bob.id, cat.id]);
    expect(refusalOf(force(table, id, ann, club.now))).toBe('table-vote-open');
    const ballot = { on: 'force', raisedAt: club.now, agrees: true } as const;
    expect(refusalOf(castVote(table, id, dan, ballot))).toBe('table-not-playing');
    expect(match.vote(bob)).toBe('asked');
    expect(refusalOf(castVote(table, id, bob, ballot))).toBe('table-already-agreed');
    expect([match.game.turn, match.vote(cat), match.game.turn]).toEqual([1, 'carried', 2]);
    expect(refusalOf(castVote(table, id, cat, ballot))).toBe('table-vote-closed');
  });

  it('is not needed by a host who only referees, or to force a turn that is overdue', () => {
    const club = new Club();
    const refereed = club.lobby('race', [dan, ann, bob], { hostPlays: false }).start();
    expect(refereed.after(force(club.table, refereed.id, dan, club.now))).toBe('carried');
    const match = club.battle();
    match.order(ann, 'ready');
    club.wait(day);
    expect([match.after(force(club.table, match.id, ann, club.now)), match.game.turn]).toEqual([
      'carried',
      2,
    ]);
  });

  it('is withheld by one refusal', () => {
    const match = new Club().battle([ann, bob, cat], { kind: 'none' });
    match.after(abort(match.table, match.id, ann));
    expect(match.vote(cat, false)).toBe('declined');
    match.club.wait(3 * day);
    expect(match.game.status).toBe('running');
  });

  it('is given by 48 hours of silence, but not while the bot is down', () => {
    const club = new Club();
    const [first, second] = [club.battle(), club.battle()];
    first.after(abort(club.table, first.id, ann));
    club.wait(hour);
    second.after(abort(club.table, second.id, ann));
    club.wait(47 * hour);
    expect(first.verified().result).toEqual({ winners: [], end: 'abort' });
    club.listeningSince = club.now += day;
    club.wait(hour);
    expect(second.game.ending).toBeNull();
    club.wait(day);
    second.verified();
  });

  it('is not given by the silence of players who could not be asked', () => {
    const club = new Club();
    const match = club.battle([ann, bob], { kind: 'none' });
    club.delivers = false;
    reportTrouble(club.table, match.id, 'locked');
    match.after(replace(club.table, match.id, ann, 'Bob', null));
    club.wait(5 * day - hour);
    club.delivers = true;
    club.wait(11 * hour);
    expect(match.waitingFor).toEqual([ann.id, bob.id]);
    club.wait(2 * hour);
    expect(match.waitingFor).toEqual([ann.id]);
  });

  it('to abort is given by silence even then, or a game whose server is gone could never end', () => {
    const club = new Club();
    const match = club.battle();
    club.delivers = false;
    reportTrouble(club.table, match.id, 'no-access');
    match.after(abort(club.table, match.id, ann));
    club.wait(2 * day);
    expect(match.game.ending?.by).toBe('abort');
  });

  it('to force one turn is no consent to force the next', () => {
    const match = new Club().battle([ann, bob], { kind: 'none' });
    match.after(force(match.table, match.id, ann, match.club.now));
    match.turn();
    match.club.wait(3 * day);
    expect(match.game.turn).toBe(2);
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
