import { describe, expect, test } from 'vitest';
import { loadAssets } from '../../src/cli/assets.js';
import { seededDice } from '../../src/engine/dice.js';
import { allGames } from '../../src/games/index.js';
import { adjudicated } from '../support/cases.js';

const [starWars, race] = allGames(loadAssets);

const options = { track: { length: 30 } };
const cars = { Ann: { at: 10 }, Bob: { at: 0 } };
const lap = (record) => adjudicated(race, { options, position: { round: 4, cars }, ...record });

const fleet = (at) => ({ budget: 100, ships: { CR1: { at } } });
const fleets = { Ann: fleet('A1'), Bob: fleet('H8'), Cid: fleet('P16') };
const battle = (...turns) =>
  adjudicated(starWars, { players: Object.keys(fleets), position: { turn: 3, fleets }, turns });

describe('dice', () => {
  test('come from the seed, the turn and the attempt', () => {
    const dice = seededDice('secret', 4, 2);
    const scripted = lap({ turns: [{ dice: [dice.roll(6), dice.roll(6)] }] });
    expect(scripted.position.round).toBe(5);
    expect(lap({ seed: 'secret', turns: [{ attempt: 2 }] })).toEqual(scripted);
  });

  test("a turn's own dice go before the seed's", () => {
    const { position } = lap({ seed: 'secret', turns: [{ dice: [1, 6] }] });
    expect(position.cars).toMatchObject({ Ann: { at: 11 }, Bob: { at: 6 } });
  });

  test.each([
    [{ dice: [1] }, /Too few dice/],
    [{ dice: [1, 1, 1] }, /uses 2 of the 3/],
    [{ dice: [1, 7] }, /1 to 6, not 7/],
    [{ end: 'draw', dice: [1] }, /uses 0 of the 1/],
    [{}, /needs dice/],
  ])('%j is an error in its turn', (entry, message) => {
    expect(lap({ turns: [{ dice: [1, 1] }, entry] }).error).toMatchObject({
      turn: 5,
      message: expect.stringMatching(message),
    });
  });

  test('with no seed, the grid is in the order of the players', () => {
    const { position } = adjudicated(race, { players: ['Bob', 'Ann'] });
    expect(position.cars).toMatchObject({ Bob: { at: -1 }, Ann: { at: -2 } });
  });
});

describe('orders', () => {
  test('a name may be in another case, and a blank order is no order', () => {
    const played = battle({ orders: { ANN: 'CR1 B2', bob: '', Cid: null } });
    expect(played.position.fleets.Ann.ships.CR1.at).toBe('B2');
    expect(played).toEqual(battle({ orders: { Ann: 'CR1 B2' } }));
  });

  test.each([
    [{ orders: { Dee: 'pass' } }, 'Dee', /no such player/],
    [{ orders: { Ann: 'pass', ann: 'CR1 B2' } }, 'Ann', /given twice/],
    [{ orders: { Bob: 'CR1 A8' } }, 'Bob', /CR1/],
    [{ resign: ['Dee'] }, 'Dee', /no such player/],
    [{ resign: ['Cid'], orders: { Cid: 'CR1 P15' } }, 'Cid', /Cid/],
  ])('%j is an error of its player', (entry, player, message) => {
    expect(battle(entry).error).toMatchObject({ turn: 3, player, message: expect.stringMatching(message) });
  });

  test('a missing order is an error where the rules have no default', () => {
    const { error } = adjudicated(starWars, { turns: [{ orders: { Ann: 'cruiser' } }] });
    expect(error).toMatchObject({
      turn: 0,
      player: 'Bob',
      message: expect.stringMatching(/order is needed/),
    });
  });

  test('an order for a car that makes no move is ignored', () => {
    const waiting = {
      Ann: { at: 90, status: 'finished', place: 1 },
      Bob: { at: 6, status: 'pit', wait: 1 },
      Cid: { at: 0 },
    };
    const { position } = adjudicated(race, {
      options: { energy: true, track: { length: 30, sectors: { 6: 'pit' } } },
      position: { cars: waiting },
      turns: [{ orders: { Ann: 'burst', Bob: 'burst' }, dice: [2] }],
    });
    expect(position.cars).toMatchObject({ Ann: { at: 90 }, Bob: { at: 6, energy: 10 }, Cid: { at: 2 } });
  });

  test.each(['__proto__', 'constructor', '12'])('%s is a name like any other', (name) => {
    const orders = Object.fromEntries([
      [name, 'cruiser H1'],
      ['Bob', 'fighter'],
    ]);
    const { position } = adjudicated(starWars, { players: [name, 'Bob'], turns: [{ orders }, {}] });
    expect(new Map(Object.entries(position.fleets)).get(name)).toMatchObject({ budget: 2300 });
    const { position: grid } = adjudicated(race, { players: [name, 'Bob'] });
    expect(adjudicated(race, { players: [name, 'Bob'], position: grid }).position).toEqual(grid);
  });
});

describe('endings', () => {
  test('the game goes on after a resignation that leaves two', () => {
    expect(battle({ resign: ['Cid'] })).toMatchObject({ position: { turn: 4 }, result: null });
  });

  test('a resignation that ends the game leaves the turn unplayed, though counted', () => {
    expect(battle({ resign: ['Bob', 'Cid'], orders: { Ann: 'CR1 B2' } })).toMatchObject({
      position: { turn: 4, fleets: { Ann: { budget: 100 } } },
      result: { winners: ['Ann'] },
    });
  });

  test('nobody resigns twice', () => {
    expect(battle({ resign: ['Cid'] }, { resign: ['Cid'] }).error).toMatchObject({ turn: 4, player: 'Cid' });
  });

  test('a draw is between those still in, and an abort has no winner', () => {
    expect(battle({ resign: ['Bob'], end: 'draw' })).toMatchObject({
      position: { turn: 4 },
      result: { winners: ['Ann', 'Cid'] },
    });
    expect(battle({ end: 'abort' }).result.winners).toEqual([]);
  });

  test('an end takes no orders, and nothing follows it', () => {
    expect(battle({ end: 'draw', orders: { Ann: 'pass' } }).error.message).toMatch(/in place of the orders/);
    expect(battle({ end: 'abort' }, {}).error.message).toMatch(/game is over/);
  });
});
