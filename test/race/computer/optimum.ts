import { faces } from '../../../src/games/race/rules/die.js';
import { emptyTrack } from '../../../src/games/race/rules/move.js';
import type { Options } from '../../../src/games/race/rules/options.js';
import { legalOrders } from '../../../src/games/race/rules/order.js';
import { isRunning, type Car } from '../../../src/games/race/rules/position.js';
import { freshCar } from '../../../src/games/race/rules/round.js';
import { takeTurn } from '../../../src/games/race/rules/turn.js';

interface State {
  readonly car: Car;
  /** For each order, the state that each face of the die leads to. */
  choices: State[][];
  turns: number;
}

const retirement = 1e6;

/**
 * The fewest turns, on average, in which a lone car can finish in the simulator. It shares nothing with the
 * driver: it finds every state that the rules can reach, and runs value iteration over them.
 */
export function fewestTurns(options: Options): number {
  const states = new Map<string, State>();
  function stateOf(car: Car): State {
    const key = [car.at, car.lane, car.status, car.wait, car.gear, car.damage, car.laps, car.mayPit].join();
    if (!states.has(key))
      states.set(key, { car, choices: [], turns: car.status === 'retired' ? retirement : 0 });
    return states.get(key)!;
  }

  const start = stateOf({ ...freshCar, seat: 'Ann', at: -1 });
  for (const state of states.values()) {
    if (!isRunning(state.car)) continue;
    const orders = legalOrders(options, state.car);
    // With no traffic, a turn takes one die at most.
    state.choices = (orders.length > 0 ? orders : [undefined]).map((order) =>
      faces.map((face) => {
        const road = { options, traffic: emptyTrack, dice: { roll: () => face } };
        return stateOf(takeTurn(road, state.car, order, 1).car);
      }),
    );
  }

  const running = [...states.values()]
    .filter(({ car }) => isRunning(car))
    .sort((a, b) => b.car.at - a.car.at);
  const mean = (outcomes: State[]) => outcomes.reduce((sum, { turns }) => sum + turns, 0) / outcomes.length;
  for (let change = Infinity; change > 1e-6;) {
    change = 0;
    for (const state of running) {
      const turns = 1 + Math.min(...state.choices.map(mean));
      change = Math.max(change, Math.abs(turns - state.turns));
      state.turns = turns;
    }
  }
  return start.turns;
}
