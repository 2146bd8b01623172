import { describe, expect, it } from 'vitest';
import type { Player } from '../../src/store/games.js';
import { addComputer } from '../../src/table/lobby/lobby.js';
import { done, updateMatch } from '../../src/table/match.js';
import { standingsIn } from '../../src/table/results/ratings.js';
import { resign } from '../../src/table/turns/substitutes.js';
import { abort, offerDraw, replace, undo } from '../../src/table/votes/powers.js';
import { ann, bob, cat, Club, guildId, moderator, type TableGame } from '../support/table.js';

const tableOf = ({ table }: Club, kind: string, server = guildId) =>
  standingsIn(table, server, kind).map(({ personId, games, wins }) => [personId, games, wins]);

it("ranks a server's players in each game by their results", () => {
  const club = new Club();
  for (let count = 0; count < 2; count++) {
    const match = club.battle([ann, bob, cat]);
    for (let turn = 1; turn < 3; turn++) match.turn();
    match.after(resign(club.table, match.id, ann));
    match.turn();
    match.after(resign(club.table, match.id, cat));
    match.verified();
  }
  expect(tableOf(club, 'star-wars')).toEqual([
    [bob.id, 2, 2],
    [cat.id, 2, 0],
    [ann.id, 2, 0],
  ]);
  expect([tableOf(club, 'race'), tableOf(club, 'star-wars', '1')]).toEqual([[], []]);
});

it('leaves the players of a drawn game level, with no win', () => {
  const match = new Club().battle();
  for (let turn = 1; turn < 3; turn++) match.turn();
  for (const person of [ann, bob]) match.after(offerDraw(match.table, match.id, person));
  match.verified();
  const [one, other] = standingsIn(match.table, guildId, 'star-wars');
  expect(one).toMatchObject({ rating: other?.rating, games: 1, wins: 0 });
});

it.each([ann, bob])('puts $name last for resigning a race, however the car does', (quitter) => {
  const match = new Club().race();
  for (let turn = 1; turn < 3; turn++) match.turn();
  match.after(resign(match.table, match.id, quitter));
  match.playOut();
  expect(tableOf(match.club, 'race')[1]).toEqual([quitter.id, 1, 0]);
});

it.each([
  ['an undo', ({ table, id }: TableGame) => undo(table, id, moderator)],
  ['an abort', ({ table, id }: TableGame) => abort(table, id, moderator)],
])('does not count a game with %s', (_, spoil) => {
  const match = new Club().race();
  match.turn();
  match.after(spoil(match));
  match.playOut();
  expect(tableOf(match.club, 'race')).toEqual([]);
});

it('does not count a game with a computer player, or with one person', () => {
  const club = new Club();
  const match = club.lobby('race', [ann, bob], { terms: { laps: 1 } });
  match.after(addComputer(club.table, match.id, ann, 'hard'));
  match.start().playOut();
  club.race({ play: 'manager' }, [ann]).playOut();
  expect(tableOf(club, 'race')).toEqual([]);
});

it('does not count a draw before the third turn', () => {
  const match = new Club().battle();
  match.turn();
  for (const person of [ann, bob]) match.after(offerDraw(match.table, match.id, person));
  match.verified();
  expect(tableOf(match.club, 'star-wars')).toEqual([]);
});

/** A race that is played out once the row of the player who would win it has been changed. */
function raceWhoseWinner(change: Partial<Player>) {
  const [name] = new Club().race().playOut().result.winners;
  const [winner, loser] = name === ann.name ? [ann, bob] : [bob, ann];
  const match = new Club().race();
  match.after(
    updateMatch(match.table, match.id, ({ players }) => {
      Object.assign(
        players.find((player) => player.name === name),
        change,
      );
      return done;
    }),
  );
  const { winners } = match.playOut().result;
  return { winner, loser, winners, ratings: tableOf(match.club, 'race') };
}

it.each([
  ['gave the seat to the computer', { personId: null, resigned: true }],
  ['lost the seat to absence', { absences: 3 }],
])('ranks last a player who %s, and gives the other the win', (_, change) => {
  const { winner, loser, winners, ratings } = raceWhoseWinner(change);
  expect(winners).toEqual([loser.name]);
  expect(ratings).toEqual([
    [loser.id, 1, 1],
    [winner.id, 1, 0],
  ]);
});

it("ranks last a player whose substitute wins, and counts nobody's win", () => {
  const { winner, loser, winners, ratings } = raceWhoseWinner({ personId: cat.id });
  expect(winners).toEqual([winner.name]);
  expect(ratings).toEqual([
    [loser.id, 1, 0],
    [winner.id, 1, 0],
  ]);
});

it('keeps the place of a winner who has deleted their data, and saves nothing of them', () => {
  const { loser, ratings } = raceWhoseWinner({ personId: null, starterId: '' });
  expect(ratings).toEqual([[loser.id, 1, 0]]);
});

describe('leaving', () => {
  const ways = {
    resigning: ({ table, id }: TableGame) => resign(table, id, ann),
    "handing one's seat to the computer": ({ table, id }: TableGame) =>
      replace(table, id, ann, 'Annabel', null),
    "handing one's seat to a friend": ({ table, id }: TableGame) => replace(table, id, ann, 'Annabel', cat),
  };
  const games = ['race', 'battle'].flatMap((kind) => Object.keys(ways).map((way) => [way, kind]));
  function ratedAfterLeaving(way, kind, turn) {
    const match = new Club()[kind]();
    while (match.game.turn < turn) match.turn();
    match.after(ways[way](match));
    match.playOut();
    return tableOf(match.club, match.game.kind).map(([personId]) => personId);
  }

  it.each(games)(
    'by %s ranks a host last in a %s from its third turn, and is not rated before',
    (way, kind) => {
      expect([ratedAfterLeaving(way, kind, 2), ratedAfterLeaving(way, kind, 3)]).toEqual([
        [],
        [bob.id, ann.id],
      ]);
    },
  );

  it('early leaves a game rated for two who play on', () => {
    const match = new Club().race({}, [ann, bob, cat]);
    match.after(ways.resigning(match));
    match.playOut();
    expect(tableOf(match.club, 'race').at(-1)).toEqual([ann.id, 1, 0]);
  });
});
