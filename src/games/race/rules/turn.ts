import { attempt, needs } from './die.js';
import type { Incident } from './event.js';
import { driveMove, freeSpotFrom, type Road } from './move.js';
import { finishOf, sectorAt } from './options.js';
import { energyAfter, type Drive, type Order } from './order.js';
import { fatalDamage, type Car } from './position.js';
import { lapsAt, shortcutCells } from './track.js';

/** A car's turn, as far as it has got. */
export interface Turn {
  readonly car: Car;
  readonly incidents: readonly Incident[];
}

/** `order` is absent for a car that makes no move. A car that finishes is given `nextPlace`. */
export function takeTurn(road: Road, car: Car, order: Order | undefined, nextPlace: number): Turn {
  const start = { car: { ...car, mayPit: false }, incidents: [] };
  const turn = countLap(road, order ? obey(road, start, order) : standStill(road, start));
  if (turn.car.status !== 'racing' || turn.car.at < finishOf(road.options)) return turn;
  return after(turn, { status: 'finished', place: nextPlace }, { kind: 'finish', place: nextPlace });
}

function after(turn: Turn, change: Partial<Car>, ...incidents: readonly Incident[]): Turn {
  return { car: { ...turn.car, ...change }, incidents: [...turn.incidents, ...incidents] };
}

function obey(road: Road, turn: Turn, order: Order): Turn {
  if (order.kind === 'pit') return repair(road, after(turn, { status: 'garage', gear: 0 }));
  if (order.kind === 'gear') return drive(road, after(turn, { gear: order.gear }), order);
  const energy = order.stance ? energyAfter(turn.car, order.stance) : turn.car.energy;
  return drive(road, after(turn, { status: 'racing', energy }), order);
}

function standStill(road: Road, turn: Turn): Turn {
  const { status, wait } = turn.car;
  if (wait === 0) return status === 'garage' ? repair(road, turn) : restart(road, turn);
  const missed = after(turn, { wait: 0 }, { kind: 'miss' });
  if (status !== 'off') return missed;
  const damaged = takeDamage(missed);
  return damaged.car.status === 'retired' ? damaged : rejoin(road, damaged);
}

function drive(road: Road, turn: Turn, order: Drive): Turn {
  const { move, to, goesOff } = driveMove(road, turn.car, order);
  const moved = after(turn, to, move);
  if (goesOff) return after(moved, { status: 'off', wait: 1, gear: 0 }, { kind: 'off' });
  return move.route.length > 0 ? land(road, moved, order) : moved;
}

function land(road: Road, turn: Turn, order: Drive): Turn {
  if (turn.car.at >= finishOf(road.options)) return turn;
  switch (sectorAt(road.options, turn.car)) {
    case 'pit':
      return after(turn, { status: 'pit', wait: 1 }, { kind: 'pit' });
    case 'crash': {
      const roll = attempt(needs.avoidCrash, road.dice);
      return after(turn, roll.success ? {} : { status: 'crashed', wait: 1 }, { kind: 'crash', ...roll });
    }
    case 'boost': {
      const isSpent = turn.incidents.some(({ kind }) => kind === 'boost');
      return isSpent ? turn : drive(road, after(turn, {}, { kind: 'boost' }), order);
    }
    case 'shortcut':
      return takeShortcut(road, turn, order);
    case undefined:
      return turn;
  }
}

function takeShortcut(road: Road, turn: Turn, order: Drive): Turn {
  const from = { at: turn.car.at, lane: 0 };
  const to = { at: from.at + shortcutCells, lane: 0 };
  const holder = road.traffic(to);
  return holder
    ? after(turn, {}, { kind: 'shortcut', from, to, takenBy: holder.seat })
    : land(road, after(turn, to, { kind: 'shortcut', from, to }), order);
}

function restart(road: Road, turn: Turn): Turn {
  const roll = attempt(needs.restart, road.dice);
  return after(turn, roll.success ? { status: 'racing' } : {}, { kind: 'restart', ...roll });
}

function repair(road: Road, turn: Turn): Turn {
  const roll = attempt(needs.repair, road.dice);
  const tried = after(turn, {}, { kind: 'repair', ...roll });
  return roll.success ? rejoin(road, after(tried, { damage: 0 })) : tried;
}

function rejoin(road: Road, turn: Turn): Turn {
  const to = freeSpotFrom(turn.car, road.traffic);
  return after(turn, { ...to, status: 'racing', gear: 0 }, { kind: 'rejoin', to });
}

function countLap(road: Road, turn: Turn): Turn {
  const { options } = road;
  const lap = turn.car.laps + 1;
  if (lap > Math.min(options.laps, lapsAt(options.track, turn.car.at))) return turn;
  const counted = after(turn, { laps: lap }, { kind: 'lap', lap });
  // A chain of shortcuts can carry a car over the line twice.
  if (options.mode !== 'simulator' || lap === options.laps) return countLap(road, counted);
  const worn = takeDamage(counted);
  return after(worn, { mayPit: worn.car.status === 'racing' });
}

function takeDamage(turn: Turn): Turn {
  const total = turn.car.damage + 1;
  const damaged = after(turn, { damage: total }, { kind: 'damage', total });
  return total < fatalDamage ? damaged : after(damaged, { status: 'retired', wait: 0 }, { kind: 'retire' });
}
