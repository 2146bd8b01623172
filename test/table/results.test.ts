import { describe, expect, it } from 'vitest';
import type { End } from '../../src/engine/rules.js';
import { markUp } from '../../src/language/passage.js';
import { done, updateMatch, type WritableMatch } from '../../src/table/match.js';
import { endEarly } from '../../src/table/results/finish.js';
import { standingsIn } from '../../src/table/results/ratings.js';
import { replaysToItself, resultOf } from '../../src/table/results/record.js';
import { finishesOf } from '../../src/table/series/championship.js';
import { resign } from '../../src/table/turns/substitutes.js';
import { ann, bob, cat, catalogues, Club, day, guildId, TableGame } from '../support/table.js';

function change(match: TableGame, act: (state: WritableMatch) => unknown): void {
  match.after(
    updateMatch(match.table, match.id, (state) => {
      act(state);
      return done;
    }),
  );
}

const end = (match: TableGame, how: End) => change(match, (state) => endEarly(state, how));

/** The table's result, which must be the very one that the export verifies to. */
function agreedResult(match: TableGame) {
  const result = resultOf(match.state);
  expect(match.verified().result).toEqual(result);
  expect(replaysToItself(match.state)).toBe(true);
  return result;
}

function playUntil(match: TableGame, isTime: (state: TableGame['state']) => boolean): void {
  while (!isTime(match.state)) {
    expect(match.game.status).toBe('running');
    match.turn();
  }
}

const placed = ({ rules, position, seats }: TableGame['state']) =>
  seats.map(({ name }) => name).filter((seat) => rules.hasPlace(position, seat));

describe('a race at pace turns that is drawn in mid-round', () => {
  const start = () => new Club().race({ pace: 'turns' }, [ann, bob, cat]);

  it('is exported without that round if nothing came of it', () => {
    const match = start();
    match.turn();
    end(match, 'draw');
    expect(agreedResult(match)).toMatchObject({ reason: 'agreed', winners: [ann.name, bob.name, cat.name] });
    expect(match.record).toMatchObject({ format: 1, turns: [{ end: 'draw' }] });
    expect(match.record.turns[0].orders).toBeUndefined();
  });

  it('is won by a car that finished in that round', () => {
    const match = start();
    playUntil(match, (state) => placed(state).length > 0);
    const [winner] = [ann, bob, cat].filter(({ name }) => placed(match.state).includes(name));
    end(match, 'draw');
    expect(agreedResult(match)).toMatchObject({ reason: 'played', winners: [winner.name], end: 'draw' });
    expect(match.record.format).toBe(2);
    expect(match.record.turns.at(-1)).toMatchObject({ until: expect.any(String), end: 'draw' });
    const [first, second, third] = standingsIn(match.table, guildId, 'race');
    expect(first).toMatchObject({ personId: winner.id, wins: 1 });
    expect(second.rating).toBe(third.rating);
  });
});

describe('the seats that were left', () => {
  function raceWithoutBob() {
    const match = new Club().race();
    match.after(resign(match.table, match.id, bob));
    expect(match.record).toMatchObject({ format: 1, left: undefined });
    match.playOut();
    return match;
  }

  it("are exported, and outlast a change in the players' rows", () => {
    const match = raceWithoutBob();
    change(match, ({ players }) => players.forEach((player) => (player.resigned = false)));
    expect(agreedResult(match).places).toEqual([[ann.name], [bob.name]]);
    expect(match.record).toMatchObject({ format: 2, left: [bob.name] });
  });

  it('are those of the resigned, in a game that an earlier release finished', () => {
    const match = raceWithoutBob();
    change(match, ({ row }) => (row.ending = { by: 'rules', winners: [ann.name] }));
    expect(agreedResult(match).left).toEqual([bob.name]);
  });

  it('need no newer format where the record has the resignation', () => {
    const match = new Club().battle();
    match.after(resign(match.table, match.id, bob));
    expect(agreedResult(match)).toMatchObject({ reason: 'forfeit', winners: [ann.name] });
    expect(match.record).toMatchObject({ format: 1, left: undefined });
  });
});

describe('a championship', () => {
  const start = (people = [ann, bob]) => new Club().race({ championship: ['meadow', 'meadow'] }, people);
  const next = ({ club, id }: TableGame) => new TableGame(club, id + 1);
  const tables = ({ state }: TableGame) =>
    markUp(state.lobby.championship(finishesOf(state), true, catalogues.en), 'text').replace(/ +/g, ' ');

  it('gives a leaver no points, and stays rated for the others', () => {
    const first = start([ann, bob, cat]);
    first.after(resign(first.table, first.id, bob));
    first.playOut();
    expect(tables(first)).toMatch(/1 \w \w+ 1 10\n2 \w \w+ 0 8\nNo points: \[B\] Bob\./);
    next(first).playOut();
    const games = standingsIn(first.table, guildId, 'race').map(({ personId, games }) => [personId, games]);
    expect(Object.fromEntries(games)).toMatchObject({ [ann.id]: 2, [cat.id]: 2 });
    expect(Object.fromEntries(games)[bob.id]).not.toBe(2);
  });

  it('does not crown a leader who has left', () => {
    const first = new Club().race({ championship: ['meadow', 'meadow'], points: [10] });
    const [leader, other] = first.playOut().result.winners[0] === ann.name ? [ann, bob] : [bob, ann];
    const second = next(first);
    second.after(resign(second.table, second.id, leader));
    end(second, 'draw');
    expect(tables(second)).toContain(
      `– ${leader.name[0]} ${leader.name} 1 10\nNo points: [${other.name[0]}] ${other.name}.\nChampion: [${other.name[0]}] ${other.name}`,
    );
  });

  it('counts the places taken in a drawn race, and no others', () => {
    const first = start([ann, bob, cat]);
    playUntil(first, (state) => placed(state).length > 0);
    const [winner] = placed(first.state);
    end(first, 'draw');
    expect(tables(first)).toMatch(RegExp(`1 \\w ${winner} 1 10\nNo points: \\S+ \\w+ and \\S+ \\w+\\.`));
  });

  it('is shared if every race was drawn', () => {
    const first = start();
    end(first, 'draw');
    end(next(first), 'draw');
    expect(tables(next(first))).toContain('Champions: [A] Annabel and [B] Bob');
  });

  it('gives each race fresh days, and carries over holidays and former players', () => {
    const first = start();
    const formerPlayers = [{ player: 1, personId: cat.id, name: cat.name }];
    const holiday = { since: first.club.now - day, until: first.club.now + day, isAwaited: true };
    change(first, (state) => {
      state.row.formerPlayers = formerPlayers;
      Object.assign(state.players[1], { timeSpent: day, seatedAtStep: 0, holiday });
      endEarly(state, 'draw');
    });
    const { row, players } = next(first).state;
    expect(row.formerPlayers).toEqual(formerPlayers);
    expect(players[1]).toMatchObject({
      timeSpent: 0,
      seatedAtStep: null,
      holiday: { ...holiday, since: first.club.now },
    });
  });
});

describe('a fleet that can only pass', () => {
  function battle(terms: object, fleets: [string, string]) {
    const match = new Club().lobby('star-wars', [ann, bob], { terms: { budget: 400, ...terms } }).start();
    match.order(ann, `${fleets[0]}; ready`);
    match.order(bob, `${fleets[1]}; ready`);
    return match;
  }

  it('is not awaited or counted absent, and its pass is exported', () => {
    const match = battle({ turnLimit: 4 }, ['2 cruisers', 'cruiser']);
    expect(match.waitingFor).toEqual([bob.id]);
    match.club.wait(1.5 * day);
    match.playOut();
    expect(match.state.players[0]).toMatchObject({ absences: 0, extended: false });
    const inPlay = match.posts.slice(match.posts.findIndex(({ kind }) => kind === 'turn'));
    expect(inPlay.flatMap((post) => (post.kind === 'notice' && post.pings) || [])).not.toContain(ann.id);
    expect(match.record.turns.slice(1).map(({ orders }) => orders[ann.name])).toEqual(Array(4).fill('pass'));
  });

  it('plays a game of such fleets to its turn limit', () => {
    const match = battle({ turnLimit: 5, classes: { cruiser: { speed: 0, salvo: 0 } } }, [
      'cruiser',
      'cruiser',
    ]);
    expect(agreedResult(match)).toMatchObject({ reason: 'played', winners: [ann.name, bob.name] });
  });
});
