import type { Dice } from '../../../engine/dice.js';
import { attempt, cellsFor, needsToPass, rollDie } from './die.js';
import type { Encounter, Move } from './event.js';
import type { Options } from './options.js';
import type { Drive } from './order.js';
import { isParked, type Car } from './position.js';
import { routesOf, type Route, type Traffic } from './route.js';
import type { Spot } from './track.js';

/** What a car's turn is played against. `traffic` leaves out the car itself. */
export interface Road {
  readonly options: Options;
  readonly traffic: Traffic;
  readonly dice: Dice;
}

export interface Run {
  readonly move: Move;
  readonly to: Spot;
  readonly goesOff: boolean;
}

interface Group {
  /** The index in the route of its nearest car. */
  readonly start: number;
  readonly cars: Car[];
}

/** Rolls for one move and drives it, overtaking included. Sectors are left to the caller. */
export function driveMove(road: Road, { at, lane }: Spot, order: Drive): Run {
  const from = { at, lane };
  const die = rollDie(road.dice);
  const cells = cellsFor(order, die);
  const way = (order.kind === 'roll' ? order.way : undefined) ?? 'main';

  // Only `lanes` has several routes, and it has no overtaking rolls: trying each of them uses no dice.
  return routesOf(road.options, road.traffic, from, cells, way)
    .map((route): Run => {
      const { spots, runsOff, encounters } = overtake(road, route, order);
      const move: Move = { kind: 'move', die, cells, from, route: spots, encounters };
      return { move, to: spots.at(-1) ?? from, goesOff: runsOff };
    })
    .reduce((best, run) => ((run.to.at - best.to.at || best.to.lane - run.to.lane) > 0 ? run : best));
}

/** As much of the route as the car gets to drive. */
function overtake(road: Road, route: Route, order: Drive): Route & { encounters: Encounter[] } {
  const encounters: Encounter[] = [];
  for (const { start, cars } of groupsOn(route, road.traffic)) {
    const hasRoom = route.runsOff || start + cars.length < route.spots.length;
    const encounter = { group: cars.map(({ seat }) => seat), ...meet(road, cars, hasRoom, order) };
    encounters.push(encounter);
    if (encounter.outcome !== 'passed')
      return { spots: route.spots.slice(0, start), runsOff: false, encounters };
  }
  return { ...route, encounters };
}

function groupsOn({ spots }: Route, traffic: Traffic): Group[] {
  const groups: Group[] = [];
  for (const [index, spot] of spots.entries()) {
    const car = traffic(spot);
    if (!car) continue;
    const last = groups.at(-1);
    if (last && last.start + last.cars.length === index) last.cars.push(car);
    else groups.push({ start: index, cars: [car] });
  }
  return groups;
}

function meet(road: Road, cars: readonly Car[], hasRoom: boolean, order: Drive): Omit<Encounter, 'group'> {
  const rivals = cars.filter((car) => !isParked(car));
  if (road.options.mode === 'lanes' && rivals.length > 0) return { attempts: [], outcome: 'blocked' };
  if (!hasRoom) return { attempts: [], outcome: 'no-room' };

  const attempts = [];
  for (const { seat } of rivals) {
    const roll = attempt(needsToPass(order), road.dice);
    attempts.push({ rival: seat, ...roll });
    if (!roll.success) return { attempts, outcome: 'failed' };
  }
  return { attempts, outcome: 'passed' };
}
