import { attempt, needs } from './die.js';
import type { Incident } from './event.js';
import { driveMove, freeSpotFrom, type Road } from './move.js';
import { finishOf, sectorAt } from './options.js';
import { energyAfter, type Drive, type Order } from './order.js';
import { fatalDamage, isRunning, type Car } from './position.js';
import { lapsAt, shortcutCells, type Spot } from './track.js';

export interface Turn {
  readonly car: Car;
  readonly incidents: readonly Incident[];
}

/** A turn as far as it has got. It is changed in place, since a forecast plays thousands of them. */
interface Draft {
  readonly car: { -readonly [Key in keyof Car]: Car[Key] };
  readonly incidents: Incident[];
}

/** `order` is absent for a car that makes no move. A car that finishes is given `nextPlace`. */
export function takeTurn(road: Road, car: Car, order: Order | undefined, nextPlace: number): Turn {
  const turn: Draft = { car: { ...car, mayPit: false }, incidents: [] };
  if (order) obey(road, turn, order);
  else standStill(road, turn);
  countLap(road, turn);
  if (turn.car.status === 'racing' && turn.car.at >= finishOf(road.options))
    note(turn, { kind: 'finish', place: nextPlace }, { status: 'finished', place: nextPlace });
  return turn;
}

/** Records an incident, and what it does to the car. */
function note(turn: Draft, incident: Incident, change?: Partial<Car>): void {
  turn.incidents.push(incident);
  Object.assign(turn.car, change);
}

function obey(road: Road, turn: Draft, order: Order): void {
  const { car } = turn;
  if (order.kind === 'pit') {
    car.status = 'garage';
    car.gear = 0;
    repair(road, turn);
    return;
  }
  if (order.kind === 'gear') car.gear = order.gear;
  else {
    car.status = 'racing';
    if (order.stance) car.energy = energyAfter(car, order.stance);
  }
  drive(road, turn, order);
}

function standStill(road: Road, turn: Draft): void {
  const { status, wait } = turn.car;
  if (wait > 0) missTurn(road, turn);
  else if (status === 'garage') repair(road, turn);
  else restart(road, turn);
}

function missTurn(road: Road, turn: Draft): void {
  note(turn, { kind: 'miss' }, { wait: 0 });
  if (turn.car.status !== 'off') return;
  takeDamage(turn);
  if (isRunning(turn.car)) rejoin(road, turn);
}

function drive(road: Road, turn: Draft, order: Drive): void {
  const { move, to, goesOff } = driveMove(road, turn.car, order);
  moveTo(turn, move, to);
  if (goesOff) note(turn, { kind: 'off' }, { status: 'off', wait: 1, gear: 0 });
  else if (move.route.length > 0) land(road, turn, order);
}

function moveTo({ car, incidents }: Draft, incident: Incident, { at, lane }: Spot): void {
  incidents.push(incident);
  car.at = at;
  car.lane = lane;
}

function land(road: Road, turn: Draft, order: Drive): void {
  if (turn.car.at >= finishOf(road.options)) return;
  switch (sectorAt(road.options, turn.car)) {
    case 'pit':
      note(turn, { kind: 'pit' }, { status: 'pit', wait: 1 });
      break;
    case 'crash': {
      const roll = attempt(needs.avoidCrash, road.dice);
      note(turn, { kind: 'crash', ...roll }, roll.success ? {} : { status: 'crashed', wait: 1 });
      break;
    }
    case 'boost':
      if (turn.incidents.some(({ kind }) => kind === 'boost')) break;
      note(turn, { kind: 'boost' });
      drive(road, turn, order);
      break;
    case 'shortcut':
      takeShortcut(road, turn, order);
      break;
    case undefined:
  }
}

function takeShortcut(road: Road, turn: Draft, order: Drive): void {
  const from = { at: turn.car.at, lane: 0 };
  const to = { at: from.at + shortcutCells, lane: 0 };
  const holder = road.traffic(to);
  if (holder) note(turn, { kind: 'shortcut', from, to, takenBy: holder.seat });
  else {
    moveTo(turn, { kind: 'shortcut', from, to }, to);
    land(road, turn, order);
  }
}

function restart(road: Road, turn: Draft): void {
  const roll = attempt(needs.restart, road.dice);
  note(turn, { kind: 'restart', ...roll }, roll.success ? { status: 'racing' } : {});
}

function repair(road: Road, turn: Draft): void {
  const roll = attempt(needs.repair, road.dice);
  note(turn, { kind: 'repair', ...roll }, roll.success ? { damage: 0 } : {});
  if (roll.success) rejoin(road, turn);
}

function rejoin(road: Road, turn: Draft): void {
  const to = freeSpotFrom(turn.car, road.traffic);
  note(turn, { kind: 'rejoin', to }, { ...to, status: 'racing', gear: 0 });
}

function countLap(road: Road, turn: Draft): void {
  const { options } = road;
  const { car } = turn;
  const lap = car.laps + 1;
  if (lap > Math.min(options.laps, lapsAt(options.track, car.at))) return;
  note(turn, { kind: 'lap', lap }, { laps: lap });
  // A chain of shortcuts can carry a car over the line twice.
  if (options.mode !== 'simulator' || lap === options.laps) countLap(road, turn);
  else {
    takeDamage(turn);
    car.mayPit = car.status === 'racing';
  }
}

function takeDamage(turn: Draft): void {
  const total = turn.car.damage + 1;
  note(turn, { kind: 'damage', total }, { damage: total });
  if (total >= fatalDamage) note(turn, { kind: 'retire' }, { status: 'retired', wait: 0 });
}
