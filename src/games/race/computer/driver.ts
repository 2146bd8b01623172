import { minBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Dice, Random } from '../../../engine/dice.js';
import type { Level, Seat } from '../../../engine/rules.js';
import { faces, needs } from '../rules/die.js';
import { trafficOf } from '../rules/move.js';
import { finishOf, type Options } from '../rules/options.js';
import { legalOrders, type Order } from '../rules/order.js';
import { carOf, makesMove, type Car, type Position } from '../rules/position.js';
import { takeTurn } from '../rules/turn.js';
import { simulatorOutlook } from './gear-table.js';

/** By how many turns, at most, each level misjudges an order. */
const misjudgement: Readonly<Record<Level, number>> = { easy: 1.5, hard: 0 };

/** Tries each legal order under the rules, and takes the one that leaves the fewest turns to the flag. */
export function driver(position: Position, seat: Seat, level: Level, random: Random): Order {
  const { options } = position;
  const car = carOf(position, seat);
  const orders = legalOrders(options, car);
  // A car that makes no move has no legal order, and the rules ignore whatever it is given.
  if (orders.length < 2) return orders[0] ?? { kind: 'roll' };

  const traffic = trafficOf(options.track, carsInTheWay(position, car));
  const turnsToGo = outlook(options);
  const judge = (order: Order): number =>
    averageOverDice((dice) => turnsToGo(takeTurn({ options, traffic, dice }, car, order, 1).car), random) +
    misjudgement[level] * random.fraction();

  return minBy(orders, judge) ?? { kind: 'roll' };
}

/** The turns that a car is reckoned still to need. */
export function outlook(options: Options): (car: Car) => number {
  return options.mode === 'simulator' ? simulatorOutlook(options) : stanceOutlook(options);
}

/** Cars that move earlier in the round are left out, since nobody can say where they will be. */
function carsInTheWay({ cars, toMove }: Position, car: Car): Car[] {
  const earlier = toMove.slice(0, Math.max(0, toMove.indexOf(car.seat)));
  return cars.filter((other) => other !== car && !(earlier.includes(other.seat) && makesMove(other)));
}

/** Passing a long queue takes a die for each car, which is too many ways to try them all. */
const diceTriedInFull = 3;

/** The mean of `play` over every way that its first dice can fall. Any later ones come from `chance`. */
function averageOverDice(play: (dice: Dice) => number, chance: Dice): number {
  function given(known: readonly number[]): number {
    let rolled = 0;
    const value = play({ roll: (sides) => known[rolled++] ?? chance.roll(sides) });
    if (rolled <= known.length || known.length === diceTriedInFull) return value;
    return sumBy(faces, (face) => given([...known, face])) / faces.length;
  }
  return given([]);
}

/** Both a plain roll and the best round of stances, three rests to two bursts, average this. */
const cellsPerTurn = 3.5;
/** A burst gains half a cell on a rest for each unit of energy. A little less favours taking the lead early. */
const cellsPerEnergy = 0.48;
/** Bursting all the way uses this much energy a cell, so any more is worth nothing. */
const energyPerCell = 0.75;
/** A car needs a whole turn to finish, however near it is. */
const lastTurn = 0.6;

/** An estimate of the turns that a car still needs in `simple` or `lanes`. */
function stanceOutlook(options: Options): (car: Car) => number {
  return ({ at, status, wait, energy }) => {
    if (status === 'finished') return 0;
    const cells = finishOf(options) - at;
    const saved = options.energy ? Math.min(energy, cells * energyPerCell) * cellsPerEnergy : 0;
    const restarting = status === 'crashed' ? faces.length / needs.restart.length : 0;
    return wait + restarting + Math.max(1, lastTurn + (cells - saved) / cellsPerTurn);
  };
}
