import type { Facts, MessageKey } from '../../../language/phrase.js';
import { finishOf, lanesAt, sectorAt, type Options } from '../rules/options.js';
import { legalGears } from '../rules/order.js';
import { fatalDamage, fullEnergy, isParked, type Car } from '../rules/position.js';
import { arrowsAt, cellOf, lapsAt } from '../rules/track.js';

interface Impossibility {
  /** The car's field at fault. */
  readonly key: keyof Car;
  readonly reason: MessageKey;
  readonly facts?: Facts;
}

/** Why no race could leave a car in this state, if none could. */
export function impossibility(options: Options, car: Car): Impossibility | undefined {
  if (car.status === 'finished' || (car.status === 'retired' && options.mode === 'simulator'))
    return undefined;
  const ofMode = options.mode === 'simulator' ? inSimulator(options, car) : outsideSimulator(car);
  return ofMode ?? inAnyMode(options, car);
}

function inAnyMode(options: Options, car: Car): Impossibility | undefined {
  const { at, lane, status } = car;
  const cell = cellOf(options.track, at);
  if (lane >= lanesAt(options, at))
    return { key: 'lane', reason: 'race-no-such-lane', facts: { cell, lane } };
  if (at >= finishOf(options) && status !== 'off') {
    return { key: 'at', reason: 'race-past-finish', facts: { finish: finishOf(options) } };
  }
  const sector = status === 'pit' ? 'pit' : 'crash';
  if (isParked(car) && sectorAt(options, car) !== sector) {
    return { key: 'status', reason: 'race-not-on-sector', facts: { status, sector, cell } };
  }
  if (!isParked(car) && car.wait !== Number(status === 'off')) {
    return { key: 'wait', reason: 'race-bad-wait', facts: { status, wait: car.wait } };
  }
  if (!options.energy && car.energy !== fullEnergy) return { key: 'energy', reason: 'race-energy-unused' };
  return undefined;
}

function outsideSimulator(car: Car): Impossibility | undefined {
  const isOffTrack = ['off', 'garage', 'retired'].includes(car.status);
  const key = isOffTrack ? 'status' : (['gear', 'damage', 'mayPit'] as const).find((field) => car[field]);
  return key && { key, reason: 'race-simulator-only', facts: { key, value: String(car[key]) } };
}

function inSimulator({ track }: Options, car: Car): Impossibility | undefined {
  const { at, status, gear, damage, laps } = car;
  if (damage === fatalDamage) return { key: 'damage', reason: 'race-must-be-retired', facts: { damage } };
  // A lap's damage may bar the gear that the car is in, but never the one below it.
  if (legalGears(car).length === 0)
    return { key: 'gear', reason: 'race-gear-too-high', facts: { gear, damage } };
  if (status === 'off' && gear > 0) return { key: 'gear', reason: 'race-must-stand', facts: { status } };
  if (status === 'off' && arrowsAt(track, at)?.arrows !== car.lane + 1) {
    return { key: 'status', reason: 'race-off-elsewhere' };
  }
  if (![0, 1].includes(laps - lapsAt(track, at)))
    return { key: 'laps', reason: 'race-bad-laps', facts: { at, laps } };
  if (car.mayPit && (status !== 'racing' || laps === 0)) return { key: 'mayPit', reason: 'race-bad-may-pit' };
  return undefined;
}
