import { maxBy, uniq } from 'es-toolkit/array';
import { clamp, sumBy } from 'es-toolkit/math';
import { cellsWithin, distance, straightLine, type Cell } from '../rules/cells.js';
import { fareOf } from '../rules/ledger.js';
import type { Ship } from '../rules/ships.js';
import { hitWorth, salvoFrom, type Mark, type Salvo } from './aim.js';
import { noise, type Briefing } from './temperament.js';

/** The battle as one ship finds it, after those that were given their orders before it. */
export interface Lookout extends Briefing {
  readonly ship: Ship;
  /** As far as it may fly this turn. */
  readonly speed: number;
  readonly quarry: Cell;
  /** Best first. */
  readonly marks: readonly Mark[];
  /** The gain for which a unit of money is worth spending. */
  readonly moneyWorth: number;
  /** The enemy missiles to expect on each cell. */
  readonly danger: ReadonlyMap<Cell, number>;
  /** The ships of its own fleet that will end on each cell. */
  readonly crowds: ReadonlyMap<Cell, number>;
  readonly ownFire: ReadonlySet<Cell>;
}

interface Volley {
  readonly from: Cell;
  readonly salvo: Salvo;
  readonly gain: number;
}

interface Course {
  readonly end: Cell;
  readonly salvo: Salvo;
  /** What its fuel costs. */
  readonly fare: number;
}

/** The cells weighed in a turn, which bounds the thinking. */
const cellsWeighed = { byFleet: 600, leastByShip: 4, mostByShip: 81 };

/** The share of a cell's advance that a ship may give up to vary its way, even far from any fight. */
const wander = 0.2;

const noSalvo: Salvo = new Map();

/** Weighs each end cell, with the best salvo that can be fired on the way to it (W9). */
export function chooseCourse(lookout: Lookout): Course {
  const { ship, speed, quarry, moneyWorth, danger, crowds, ownFire } = lookout;
  const { position, temperament, random } = lookout;
  const { options } = position;
  const { caution, whim, eagerness, fuelThrift } = temperament;
  const { range, cost } = options.classes[ship.class];

  const cells = cellsToWeigh(lookout);
  const volleys = volleysFrom(cells, lookout);
  const worth = hitWorth(ship, options);
  const stride = eagerness * cost;
  const stake = (volleys[0]?.gain ?? 0) + worth * (danger.get(ship.at) ?? 0);
  const flight = (from: Cell, end: Cell): number => distance(ship.at, from) + distance(from, end);

  function courseTo(end: Cell): Course & { score: number } {
    const fits = ({ from, salvo }: Volley): boolean =>
      flight(from, end) <= speed &&
      !(options.friendlyFire && [...salvo.keys()].some(({ cell }) => cell === end));
    const { from, salvo, gain } = volleys.find(fits) ?? { from: end, salvo: noSalvo, gain: 0 };
    const fare = flight(from, end) * fareOf(ship.class, options);
    // Ships that share a cell draw fire, since one missile hits them all.
    const crowd = 1 + (crowds.get(end) ?? 0);
    const hits = Math.min(ship.shields + 1, caution * crowd * (danger.get(end) ?? 0));
    const loss = worth * hits + fare * moneyWorth * fuelThrift;
    const remoteness = Math.max(range, straightLine(end, quarry)) + crowd;
    const fancy = (whim * stake + wander * stride) * noise(random);
    return { end, salvo, fare, score: gain - loss - stride * remoteness + fancy };
  }

  const courses = cells.filter((cell) => !ownFire.has(cell)).map(courseTo);
  return maxBy(courses, ({ score }) => score) ?? courseTo(ship.at);
}

/** The ship's own cell is always among them. */
function cellsToWeigh({ ship, speed, position, fleet, random }: Lookout): Cell[] {
  const { byFleet, leastByShip, mostByShip } = cellsWeighed;
  const share = clamp(Math.floor(byFleet / fleet.ships.length), leastByShip, mostByShip);
  const inReach = cellsWithin(speed, [ship.at], position.options.size);
  const weighed =
    inReach.length <= share ? inReach : Array.from({ length: share }, () => random.pick(inReach));
  return uniq([ship.at, ...weighed]);
}

/** Best first. */
function volleysFrom(cells: readonly Cell[], { ship, speed, marks, position }: Lookout): Volley[] {
  const { range, salvo: missiles } = position.options.classes[ship.class];
  const inReach = marks.filter(({ cell }) => distance(ship.at, cell) <= speed + range);
  return cells
    .map((from) => {
      const salvo = salvoFrom(from, inReach, range, missiles);
      return { from, salvo, gain: sumBy([...salvo], ([{ gain }, sent]) => gain * sent) };
    })
    .sort((one, other) => other.gain - one.gain);
}
