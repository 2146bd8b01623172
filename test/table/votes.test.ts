import { describe, expect, it } from 'vitest';
import { reportTrouble } from '../../src/table/posts/destinations.js';
import { goAway } from '../../src/table/turns/holidays.js';
import { resign, takeSeat, leftServer } from '../../src/table/turns/substitutes.js';
import { abort, force, offerDraw, pause, replace, undo } from '../../src/table/votes/powers.js';
import { castVote } from '../../src/table/votes/votes.js';
import {
  ann,
  bob,
  cat,
  Club,
  dan,
  day,
  forgetNow,
  hour,
  refusalOf,
  type TableGame,
} from '../support/table.js';

const none = { kind: 'none' } as const;
const week = { kind: 'length', ms: 7 * day } as const;

/** What Ann, the host, can ask that would cost Bob something. */
const costly = {
  abort: ({ table, id }: TableGame) => abort(table, id, ann),
  undo: ({ table, id }: TableGame) => undo(table, id, ann),
  replace: ({ table, id }: TableGame) => replace(table, id, ann, 'Bob', null),
};
const asks = { ...costly, force: ({ table, id, club }: TableGame) => force(table, id, ann, club.now) };

const outcomeOf = (match: TableGame) =>
  ['carried-by-silence', 'vote-expired', 'vote-lapsed']
    .filter((key) => match.notices(`table-${key}`).length > 0)
    .join();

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

  it('is given by 48 hours of silence in a turn that is overdue, but not while the bot is down', () => {
    const club = new Club();
    const [first, second] = [1, 2].map(() => club.battle([ann, bob], { kind: 'none' }));
    club.wait(14 * day);
    first.after(abort(club.table, first.id, ann));
    club.wait(hour);
    second.after(abort(club.table, second.id, ann));
    club.wait(47 * hour);
    expect(first.verified().result).toMatchObject({ winners: [], end: 'abort' });
    club.listeningSince = club.now += day;
    club.wait(hour);
    expect(second.game.ending).toBeNull();
    club.wait(day);
    second.verified();
  });

  it('is not given by the silence of players who could not be asked', () => {
    const club = new Club();
    const match = club.battle([ann, bob], { kind: 'none' });
    club.wait(14 * day);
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

describe.each(Object.entries(asks))('a vote to %s', (_, ask) => {
  it('lapses when the next turn is played', () => {
    const match = new Club().battle([ann, bob], none);
    match.after(ask(match));
    match.turn();
    match.club.wait(3 * day);
    expect([outcomeOf(match), match.game.turn, match.waitingFor.length]).toEqual(['vote-lapsed', 2, 2]);
  });

  it('is not carried by the silence of a player who has acted since', () => {
    const match = new Club().battle([ann, bob], none);
    match.after(ask(match));
    match.try(bob, 'what now');
    match.club.wait(3 * day);
    expect(outcomeOf(match)).toBe('vote-expired');
  });

  it('is not carried by the silence of a player on holiday', () => {
    const match = new Club().battle([ann, bob], none);
    match.after(goAway(match.table, bob, match.club.now + 5 * day, false));
    match.after(ask(match));
    match.club.wait(3 * day);
    expect(outcomeOf(match)).toBe('vote-expired');
  });

  it('is not carried by silence before the deadline and its extra time are over', () => {
    const match = new Club().battle([ann, bob], week);
    match.order(ann, 'ready');
    match.after(ask(match));
    match.club.wait(14 * day - 1);
    expect(outcomeOf(match)).toBe('');
    match.club.wait(1);
    expect(outcomeOf(match)).toBe('carried-by-silence');
  });
});

it.each(Object.entries(costly))(
  'takes nobody to agree to %s by silence during a pause, or straight after it',
  (_, ask) => {
    const match = new Club().battle([ann, bob], none);
    match.after(pause(match.table, match.id, ann));
    match.after(ask(match));
    match.club.wait(16 * day - 1);
    expect([match.game.status, outcomeOf(match)]).toEqual(['running', '']);
    match.club.wait(1);
    expect(outcomeOf(match)).toBe('carried-by-silence');
  },
);

it.each(Object.entries(costly))('takes no ready player to agree to %s by silence', (_, ask) => {
  const match = new Club().battle([ann, bob], none);
  match.order(bob, 'ready');
  match.after(ask(match));
  match.club.wait(3 * day);
  expect(outcomeOf(match)).toBe('vote-expired');
});

it("takes a ready player's silence for a yes to replacing someone else", () => {
  const match = new Club().battle([ann, bob, cat], none);
  match.order(cat, 'ready');
  match.after(costly.replace(match));
  match.club.wait(14 * day - 1);
  expect(outcomeOf(match)).toBe('');
  match.club.wait(1);
  expect(outcomeOf(match)).toBe('carried-by-silence');
});

it.each([undo, abort])('asks a driver who has finished, and needs their yes', (power) => {
  const match = new Club().raceWonByAnn(none);
  match.after(power(match.table, match.id, bob));
  expect(match.notices('table-motion')[0]?.pings).toEqual([ann.id, cat.id]);
  expect(match.vote(cat)).toBe('asked');
  match.club.wait(3 * day);
  expect(outcomeOf(match)).toBe('vote-expired');
  match.after(power(match.table, match.id, bob));
  expect([match.vote(cat), match.vote(ann)]).toEqual(['asked', 'carried']);
});

it('lets a vote to replace lapse when the seat changes hands', () => {
  const match = new Club().battle([ann, bob, cat], none);
  match.after(costly.replace(match));
  leftServer(match.table, match.id, bob.id);
  match.after(takeSeat(match.table, match.id, { ...dan, name: 'Bob' }, 2));
  match.club.wait(3 * day);
  expect([outcomeOf(match), match.waitingFor]).toEqual(['vote-lapsed', [ann.id, cat.id, dan.id]]);
});

it('lets a vote lapse when all who were for it have left', () => {
  const match = new Club().battle([ann, bob, cat], none);
  match.after(costly.abort(match));
  match.after(resign(match.table, match.id, ann));
  expect(outcomeOf(match)).toBe('vote-lapsed');
});

it("cancels nobody else's vote when a player deletes their data", async () => {
  const match = new Club().race({}, [ann, bob, cat, dan], none);
  match.after(offerDraw(match.table, match.id, ann));
  match.after(asks.force(match));
  match.vote(cat);
  await forgetNow(match.table, cat.id);
  match.club.settle();
  expect(JSON.stringify(match.game)).not.toContain(cat.id);
  expect(match.game.votes.map(({ proposal }) => proposal.kind)).toEqual(['draw', 'force']);
  expect([match.vote(bob), match.vote(dan)]).toEqual(['asked', 'carried']);
});
