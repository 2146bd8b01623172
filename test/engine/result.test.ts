import { describe, expect, test } from 'vitest';
import { endingText } from '../../src/engine/post.js';
import { markUp } from '../../src/language/passage.js';
import { adjudicate } from '../../src/records/adjudicate.js';
import { en, reasonOf, ru, valueOf } from '../records/outcomes.js';
import { games } from '../support/library.js';

const play = (record) => adjudicate(Buffer.from(JSON.stringify(record)), games);

function told(record) {
  const { game, position, result } = valueOf(play(record));
  const standings = (say) => markUp(game.presenter.standings(position, result, say), 'text');
  expect(endingText(result, ru) + standings(ru)).not.toMatch(/undefined|[{}]/);
  const lines = standings(en).split('\n');
  return {
    ...result,
    text: endingText(result, en),
    lines: lines.map((one) => one.trim().replace(/ +/g, ' ')),
  };
}

const finished = (place: number) => ({ at: 24, status: 'finished', place });
const retired = (at: number) => ({ at, status: 'retired', damage: 5 });
const draw = [{ end: 'draw' }];

function race(cars, more = {}, options = {}) {
  const track = { length: 24 };
  return {
    game: 'race',
    players: Object.keys(cars),
    options: { laps: 1, track, ...options },
    position: { cars },
    ...more,
  };
}

function battle(more) {
  const fleet = (at: string) => ({ budget: 100, ships: { FT1: { at } } });
  const fleets = { Ann: fleet('A1'), Bob: fleet('A2'), Cid: fleet('P16') };
  return { game: 'star-wars', players: Object.keys(fleets), position: { fleets }, ...more };
}

describe('a draw', () => {
  test('is shared by those still running, whoever leads, and scores nothing', () => {
    const cars = { Ann: { at: 3 }, Bob: { at: 9 }, Cid: retired(15) };
    expect(told(race(cars, { turns: draw }, { mode: 'simulator' }))).toMatchObject({
      places: [['Ann', 'Bob'], ['Cid']],
      text: 'The game is over: Ann and Bob have agreed to a draw.',
      lines: ['points', '1 A Ann 0', '1 B Bob 0', '– C Cid out'],
    });
  });

  test('R35 leaves a finished car its win', () => {
    expect(told(race({ Ann: { at: 3 }, Bob: { at: 9 }, Cid: finished(1) }, { turns: draw }))).toMatchObject({
      places: [['Cid'], ['Ann', 'Bob']],
      text: 'The game is over. Winner: Cid.',
      lines: ['points', '1 C Cid 10', '2 A Ann 0', '2 B Bob 0'],
    });
  });

  test('is not agreed by a driver who resigned', () => {
    const cars = { Ann: { at: 9 }, Bob: { at: 3 }, Cid: { at: 1 } };
    expect(told(race(cars, { turns: [{ resign: ['Ann'], end: 'draw' }] }))).toMatchObject({
      text: 'The game is over: Bob and Cid have agreed to a draw.',
      lines: ['points', '1 B Bob 0', '1 C Cid 0', '3 A Ann left'],
    });
  });

  test('puts a destroyed fleet after those that share it, whatever the scores', () => {
    const { places, lines } = told(battle({ turns: [{ orders: { Ann: 'FT1 fire A2' } }, ...draw] }));
    expect(places).toEqual([['Ann', 'Cid'], ['Bob']]);
    expect(lines.map((one) => one.split(':')[0])).toEqual(['1. ● Ann', '1. ◆ Cid', '3. ■ Bob']);
  });
});

describe('a player who left', () => {
  const podium = { Ann: finished(1), Bob: finished(2), Cid: finished(3) };

  test('ranks last with no points, and the others move up', () => {
    expect(told(race(podium, { left: ['ann'] }))).toMatchObject({
      reason: 'forfeit',
      text: 'The game is over. Winner: Bob. Ann has left the game.',
      lines: ['points', '1 B Bob 10', '2 C Cid 8', '3 A Ann left'],
    });
  });

  test('does not make a forfeit of a win by play', () => {
    expect(told(race(podium, { left: ['Bob'] }))).toMatchObject({ winners: ['Ann'], reason: 'played' });
  });

  test('does not win when everyone has left', () => {
    const result = told(race(podium, { left: ['Cid', 'Bob', 'Ann'] }));
    expect(result).toMatchObject({ places: [['Ann'], ['Bob'], ['Cid']], winners: [] });
  });

  test('ranks below a fleet that was destroyed earlier', () => {
    const turns = [{ orders: { Ann: 'FT1 fire A2' } }, {}, { resign: ['Cid'] }];
    expect(told(battle({ turns })).places).toEqual([['Ann'], ['Bob'], ['Cid']]);
  });

  test('must be one of the players', () => {
    expect(reasonOf(play(race(podium, { left: ['Zed'] })))).toContain('no such player');
  });
});

describe('teams', () => {
  const teams = { Red: ['A', 'B'], Blue: ['C', 'D'], Green: ['E', 'F'] };
  const carsOf = (carAt) =>
    Object.fromEntries([...'ABCDEF'].map((seat, index) => [seat, carAt(seat, index)]));

  test('agree a draw by their names', () => {
    const result = told(
      race(
        carsOf((_, at) => ({ at })),
        { turns: draw, left: ['F'] },
        { teams },
      ),
    );
    expect(result).toMatchObject({
      winners: ['Red', 'Blue'],
      places: [
        ['A', 'B', 'C', 'D'],
        ['E', 'F'],
      ],
    });
    expect(result.lines.slice(-3)).toEqual(['1 R Red 0', '1 B Blue 0', '3 G Green left']);
  });

  test('are scored after the cars have moved up', () => {
    // As they finished, Blue has 14 points and Red has 13.
    const cars = carsOf((seat) => finished('ACDEFB'.indexOf(seat) + 1));
    expect(told(race(cars, {}, { teams })).winners).toEqual(['Blue']);
    const { winners, lines } = told(race(cars, { left: ['E', 'F'] }, { teams }));
    expect([winners, lines.slice(-3)]).toEqual([['Red'], ['1 R Red 15', '2 B Blue 14', '3 G Green left']]);
  });
});

test('a game that was called off has no places', () => {
  const turns = [{ end: 'abort' }];
  expect(told(race({ Ann: { at: 3 }, Bob: { at: 9 } }, { turns }))).toMatchObject({
    places: [],
    reason: 'called-off',
    lines: ['cell', 'B Bob 9', 'A Ann 3'],
  });
  expect(told(battle({ turns })).lines[0]).toMatch(/^● Ann: score 0/);
});

describe('a round that is cut short', () => {
  const cars = { Ann: { at: 22, gear: 3 }, Bob: { at: 10, gear: 3 }, Cid: { at: 5, gear: 3 } };
  const cut = (entry, pace = 'turns') => race(cars, { turns: [entry] }, { pace, mode: 'simulator' });
  const entry = { orders: { Ann: 'gear 4' }, dice: [6], until: 'Bob', end: 'draw' };

  test('is played as far as it went, with no orders from the rest', () => {
    expect(told(cut(entry)).places).toEqual([['Ann'], ['Bob', 'Cid']]);
  });

  test.each([
    [cut({ ...entry, end: undefined }), /needs an “end”/],
    [cut({ ...entry, until: 'Zed' }), /no such player/],
    [cut({ ...entry, until: 'Cid' }), /Bob: An order is needed/],
    [cut(entry, 'rounds'), /cannot stop here/],
  ])('is refused if it could not have been (%#)', (record, cause) => {
    expect(reasonOf(play(record))).toMatch(cause);
  });
});
