// One move of a car: where it can lead, and what comes of meeting the cars in its way.
import type { Dice } from '../../../engine/dice.js';
import { attempt, cellsFor, needsToPass, rollDie } from './die.js';
import type { Encounter, Move } from './event.js';
import { finishOf, type Options } from './options.js';
import type { Drive, Way } from './order.js';
import { holdsCell, isParked, type Car } from './position.js';
import { arrowsAt, branchBeside, branchFrom, cellOf, type Spot, type Track } from './track.js';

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
    const { attempts, outcome } = meet(road, cars, hasRoom, order);
    encounters.push({ group: cars.map(({ seat }) => seat), attempts, outcome });
    if (outcome !== 'passed') return { spots: route.spots.slice(0, start), runsOff: false, encounters };
  }
  return { spots: route.spots, runsOff: route.runsOff, encounters };
}

function groupsOn({ spots }: Route, traffic: Traffic): Group[] {
  const groups: Group[] = [];
  spots.forEach((spot, index) => {
    const car = traffic(spot);
    if (!car) return;
    const last = groups.at(-1);
    if (last && last.start + last.cars.length === index) last.cars.push(car);
    else groups.push({ start: index, cars: [car] });
  });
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

export interface Route {
  readonly spots: readonly Spot[];
  /** It goes on past a corner's last arrow. */
  readonly runsOff: boolean;
}

/** The car that holds a spot's cell and lane, whatever its lap. */
export type Traffic = (spot: Spot) => Car | undefined;

export const emptyTrack: Traffic = () => undefined;

/** The routes of a move, before any overtaking: one, unless the way is `best`. The main line's comes first. */
export function routesOf(options: Options, traffic: Traffic, from: Spot, cells: number, way: Way): Route[] {
  const routes: Route[] = [];
  const spots: Spot[] = [];
  function extend(last: Spot): void {
    const hasMoved = spots.length > 0;
    const isOver = spots.length === cells || (hasMoved && last.at >= finishOf(options) && !traffic(last));
    const steps = isOver ? [] : stepsFrom(options, last, !hasMoved, way);
    if (steps.length === 0) routes.push({ spots: spots.slice(), runsOff: !isOver });
    for (const step of steps) {
      spots.push(step);
      extend(step);
      spots.pop();
    }
  }
  extend(from);
  return routes;
}

function stepsFrom({ mode, track }: Options, spot: Spot, isFirstStep: boolean, way: Way): Spot[] {
  if (mode === 'lanes') return stepsByBranches(track, spot, way);
  if (mode === 'simulator') return stepsByCorners(track, spot, isFirstStep);
  return [{ at: spot.at + 1, lane: 0 }];
}

function stepsByBranches(track: Track, { at, lane }: Spot, way: Way): Spot[] {
  const main = { at: at + 1, lane: 0 };
  const alt = { at: at + 1, lane: 1 };
  if (lane === 1) return [branchBeside(track, at + 1) ? alt : main];
  if (way === 'main' || !branchFrom(track, at)) return [main];
  return way === 'alt' ? [alt] : [main, alt];
}

function stepsByCorners(track: Track, { at, lane }: Spot, mayTurn: boolean): Spot[] {
  const corner = arrowsAt(track, at);
  if (!corner || mayTurn) return [{ at: at + 1, lane: Math.max(0, lane - 1) }];
  return lane + 1 < corner.arrows ? [{ at, lane: lane + 1 }] : [];
}

export function trafficOf(track: Track, cars: readonly Car[]): Traffic {
  const keyOf = ({ at, lane }: Spot): number => lane * track.length + cellOf(track, at);
  const holders = new Map<number, Car>();
  for (const car of cars) if (holdsCell(car)) holders.set(keyOf(car), car);
  return (spot) => holders.get(keyOf(spot));
}

/** The spot itself, or the nearest free one behind it: down the arrows, then back along the main line. */
export function freeSpotFrom({ at, lane }: Spot, traffic: Traffic): Spot {
  if (!traffic({ at, lane })) return { at, lane };
  return freeSpotFrom(lane > 0 ? { at, lane: lane - 1 } : { at: at - 1, lane }, traffic);
}
