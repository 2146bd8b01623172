import { describe, expect, test } from 'vitest';
import { turnPost } from '../../src/engine/post.js';
import { liveriesOf } from '../../src/games/race/board/roundel.js';
import { sideOf } from '../../src/games/star-wars/board/sides.js';
import { markUp } from '../../src/language/passage.js';
import { linesOf } from '../picture/images.js';
import { en, positionOf, rules, inBothLanguages } from '../race/helpers.js';
import { Club } from '../support/table.js';
import { awkwardNames, battleOf, raceOf, teamRaceOf } from './games.js';

const text = (passage) => markUp(passage, 'text');
const textsOf = (picture) => linesOf(picture).map((line) => line.text);
const seedForThree = 1;

const races = {
  'twelve cars': raceOf(awkwardNames.slice(0, 12)),
  'names that differ by an accent': raceOf(awkwardNames.slice(12)),
  'teams of look-alikes': teamRaceOf(awkwardNames.slice(0, 3)),
  'teams that the font cannot write': teamRaceOf(awkwardNames.slice(5, 8)),
};
const battles = [0, 3, 6, 9].map((first) => battleOf(awkwardNames.slice(first), seedForThree));

describe.each(inBothLanguages)('in %s', (_, say) => {
  const shown = (name: string) => (name === '\u3164' ? say('table-nameless') : name.replace('\u3164 ', ''));

  describe.each(Object.entries(races))('a race of %s', (_, { game, seats, turns, position, result }) => {
    const { presenter, lobby } = game;
    const marks = seats.map((seat) => liveriesOf(position)(seat).mark);

    test('draws a plain mark of its own for each car', () => {
      expect(new Set(marks).size).toBe(seats.length);
      expect(marks.filter((mark) => !/^[A-ZА-Я]\d?$/.test(mark))).toEqual([]);
      for (const picture of [presenter.board(turns[0], say), presenter.chart(turns, say)]) {
        expect(textsOf(picture)).toEqual(expect.arrayContaining(marks));
        expect(textsOf(picture).join()).not.toContain('?');
      }
    });

    test('gives that mark with every name in a summary', () => {
      const labels = seats.map((seat, index) => `[${marks[index]}] ${shown(seat)}`);
      const story = text(turns.flatMap((scene) => presenter.summary(scene, say)));
      for (const label of labels) expect(story).toContain(label);
      const rest = labels.reduce((left, label) => left.replaceAll(label, ''), story);
      expect(seats.filter((seat) => rest.includes(seat))).toEqual([]);
    });

    test('and in every table', () => {
      for (const passage of [
        presenter.tally(turns[0], say),
        presenter.standings(position, result, say),
        presenter.statistics(turns, say),
        lobby.championship([{ position, result }], true, say),
      ]) {
        for (const [index, seat] of seats.entries())
          expect(text(passage).replace(/\[(\S+)\]/g, '$1')).toContain(`${marks[index]} ${shown(seat)}`);
      }
    });

    test('and for the winner and the champion', () => {
      const [letter] = marks[seats.indexOf(result.sides[0].seats[0])];
      expect(turnPost(game, turns.at(-1), result, say).at(-1).text).toContain(`[${letter}]`);
      expect(lobby.championship([{ position, result }], true, say).at(-1).text).toContain(`[${letter}]`);
    });
  });

  test.each(battles)('a battle of $seats writes each fleet’s emblem with its name', (played) => {
    const { game, seats, turns, position, result } = played;
    const { presenter } = game;
    const signs = { circle: '●', square: '■', diamond: '◆' };
    const labels = seats.map((seat) => `${signs[sideOf(position, seat).emblem]} ${shown(seat)}`);
    expect(labels).toHaveLength(3);
    for (const written of [
      text(turns.flatMap((scene) => turnPost(game, scene, result, say))),
      text(presenter.standings(position, result, say)),
      text(presenter.statistics(turns, say)),
      presenter.chart(turns, say).alt,
    ]) {
      for (const label of labels) expect(written).toContain(label);
      const rest = labels.reduce((left, label) => left.replaceAll(label, ''), written);
      expect(seats.filter((seat) => rest.includes(seat))).toEqual([]);
    }
    const pictures = [presenter.board(turns.at(-1), say), presenter.chart(turns, say)];
    expect(pictures.flatMap(textsOf).join()).not.toContain('?');
  });
});

test('team-mates share a colour and a letter, and differ by a number', () => {
  const { game, seats, turns, position, result } = teamRaceOf(['Ann', 'Abe']);
  const liveries = seats.map(liveriesOf(position));
  expect(liveries.map(({ mark }) => mark)).toEqual(['A1', 'A2', 'B1', 'B2']);
  expect(liveries.map(({ colour }) => liveries.findIndex((one) => one.colour === colour))).toEqual([
    0, 0, 2, 2,
  ]);
  expect(text(game.presenter.standings(position, result, en))).toMatch(/^\d B Abe +\d+$/m);
  expect(game.presenter.board(turns[0], en).alt).toContain('[B2] Abe 2');
});

test('a lobby numbers names that look alike, and seats nobody under a blank one', () => {
  const names = [
    'Sam',
    'Sam 🚀',
    'S\u0430m',
    '𝐒𝐚𝐦',
    '\u3164',
    '\u2800\u200d',
    '\u202eAnn\uffa0',
    '🚀',
    '👩‍🚀',
    'Kai 山田',
    'Kai 田中',
  ];
  const people = names.map((name, index) => ({ id: String(index), name }));
  expect(new Club().race({}, people).state.players.map(({ name }) => name)).toEqual([
    'Sam',
    'Sam 🚀 (2)',
    'S\u0430m (3)',
    '𝐒𝐚𝐦 (4)',
    'Player',
    'Player (2)',
    'Ann',
    '🚀',
    '👩‍🚀',
    'Kai 山田',
    'Kai 田中',
  ]);
});

test.each([
  ['b1: burst; B2: rest', ['burst', 'rest']],
  ['[B1] burst, [B2] rest', ['burst', 'rest']],
  ['[B1] Борис 1: burst\n[B2] Борис 2 rest', ['burst', 'rest']],
  ['\u04122: rest', ['rest']],
])('a player with several cars may call them by their marks: %j', (typed, orders) => {
  const teams = { Bob: ['Борис 1', 'Борис 2'], Ann: ['Ann 1', 'Ann 2'] };
  const cars = Object.values(teams)
    .flat()
    .map((name, at) => [name, { at }]);
  const position = positionOf({ energy: true, teams }, Object.fromEntries(cars));
  expect(rules.shareOut(typed, position, teams.Bob).map(({ seat, text }) => [seat, text.trim()])).toEqual(
    orders.map((order) => [order === 'burst' ? 'Борис 1' : 'Борис 2', order]),
  );
});

test('a forum’s bold is not taken for a mark', () => {
  const position = positionOf({ energy: true }, { Ann: { at: 1 }, Bob: { at: 2 } });
  const shares = rules.shareOut('[B]burst[/B]', position, ['Ann', 'Bob']);
  expect(shares.map(({ to }) => to)).toEqual(['others', 'others']);
});
