import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/dice.js';
import { levels } from '../../../src/engine/rules.js';
import { driver } from '../../../src/games/race/computer/driver.js';
import { defaultOrder } from '../../../src/games/race/rules/order.js';
import { carOf } from '../../../src/games/race/rules/position.js';
import { freshCar, startOfRound } from '../../../src/games/race/rules/round.js';
import { fewestTurns } from './optimum.js';
import {
  builtInTracks,
  computer,
  hardestRace,
  meanTurns,
  optionsOf,
  raceOut,
  randomPlayer,
  shareWon,
} from './racing.js';

const hard = computer('hard');
const straight = { length: 40 };
const hairpin = { length: 40, corners: [{ at: 10, arrows: 3 }] };

/** The hard driver's order for the first of the cars. */
function orderFor(written, ...cars) {
  const field = cars.map((car, index) => ({ ...freshCar, seat: String(index), ...car }));
  return driver(startOfRound(optionsOf(written), 5, field), '0', 'hard', seededRandom('order'));
}

describe.each([
  { mode: 'simple' },
  { mode: 'simple', energy: true },
  { mode: 'lanes' },
  { mode: 'lanes', energy: true },
  { mode: 'simulator' },
])('in %j', (mode) => {
  test.each(['rounds', 'turns'])(
    'twelve cars of both levels race legally to the flag, at pace %s',
    (pace) => {
      const drivers = Array.from({ length: 12 }, (_, index) => computer(levels[index % 2]));
      const { cars } = raceOut(optionsOf({ ...mode, pace, laps: 2 }), drivers, pace);
      expect(cars.map(({ status }) => status)).toEqual(Array(12).fill('finished'));
    },
  );

  test('the same seed gives the same race', () => {
    const race = () => raceOut(optionsOf({ ...mode, laps: 1 }), levels.map(computer), 'again');
    expect(race()).toEqual(race());
  });
});

describe('in the simulator', () => {
  const on = (track, laps = 3) => ({ mode: 'simulator', track, laps });

  test.each([...builtInTracks.keys()])('neither level wrecks its car on %s', (track) => {
    const ends = levels.map((level) => raceOut(optionsOf(on(track)), [computer(level)], track));
    expect(ends.map(({ cars }) => cars[0].status)).toEqual(['finished', 'finished']);
  });

  test("it finishes a host's hardest race", () => {
    expect(raceOut(optionsOf(hardestRace), [hard], 'hardest').cars[0].status).toBe('finished');
  });

  test('it changes up on a straight, and down before a hairpin', () => {
    expect(orderFor(on(straight), { at: 4, gear: 5 })).toEqual({ kind: 'gear', gear: 6 });
    expect(orderFor(on(hairpin), { at: 6, gear: 5 })).toEqual({ kind: 'gear', gear: 4 });
  });

  test('it pits when another lap would wreck the car, and not for a scratch', () => {
    const pastTheLine = { at: 41, gear: 3, laps: 1, mayPit: true };
    expect(orderFor(on(straight), { ...pastTheLine, damage: 4 })).toEqual({ kind: 'pit' });
    expect(orderFor(on(straight, 2), { ...pastTheLine, damage: 1 })).toEqual({ kind: 'gear', gear: 4 });
  });

  test('it tells apart two tracks of one name and length', () => {
    const car = { at: 6, gear: 5 };
    const [fast, slow] = [straight, hairpin].map((track) => orderFor(on({ ...track, name: 'Twin' }), car));
    expect(fast).not.toEqual(slow);
  });

  test('alone, it is within 5% of the fewest turns possible', () => {
    const options = optionsOf(on(hairpin, 2));
    expect(Math.abs(meanTurns(options, hard, 150) / fewestTurns(options) - 1)).toBeLessThan(0.05);
  });

  test('it beats random orders, and is quicker than the easy level', () => {
    const options = optionsOf(on('meadow'));
    expect(shareWon(options, hard, randomPlayer, 30)).toBeGreaterThanOrEqual(0.8);
    expect(meanTurns(options, hard, 60)).toBeLessThan(meanTurns(options, computer('easy'), 60));
  });
});

describe('with energy', () => {
  const written = { energy: true, track: straight, laps: 1 };

  test('it spends what it has on the run to the flag, and rests when it has none', () => {
    expect(orderFor(written, { at: 33, energy: 6 })).toEqual({ kind: 'roll', stance: 'burst' });
    expect(orderFor(written, { at: 5, energy: 0 })).toEqual({ kind: 'roll', stance: 'rest' });
  });

  test('it beats a car that is left to its default orders', () => {
    const absent = (position, seat) => defaultOrder(position.options, carOf(position, seat));
    expect(shareWon(optionsOf({ energy: true }), hard, absent, 60)).toBeGreaterThan(0.55);
  });
});

test('in lanes it takes the branch that avoids a row of crash sectors', () => {
  const sectors = Object.fromEntries([3, 4, 5, 6, 7, 8].map((cell) => [cell, 'crash']));
  const track = { length: 40, sectors, branches: [{ from: 2, to: 9 }] };
  expect(orderFor({ mode: 'lanes', track }, { at: 2 })).toEqual({ kind: 'roll', way: 'alt' });
});
