import { range } from 'es-toolkit/math';
import { LRUCache } from 'lru-cache';
import { cellsFor, faces, needs } from '../rules/die.js';
import { emptyTrack, routesOf } from '../rules/move.js';
import { finishOf, lanesAt, type Options } from '../rules/options.js';
import { gears, legalGears, type Gear } from '../rules/order.js';
import { fatalDamage, type Car } from '../rules/position.js';
import { freshCar } from '../rules/round.js';
import { cellOf, lapsAt, type Spot, type Track } from '../rules/track.js';

/** The turns that retiring is reckoned to cost: more than any race, so that no gain of time is worth the risk. */
const retirement = 10_000;
const garageTurns = faces.length / needs.repair.length;
/** The table begins far enough behind the line for a grid of the most cars. */
const cellsBehindLine = 12;

const damages = range(0, fatalDamage);
const presentGears = [0, ...gears];
/** By gear: the present gears and damages with which a car may choose it. */
const shiftsTo = gears.map((next) =>
  damages.flatMap((damage) =>
    presentGears
      .filter((gear) => legalGears({ ...freshCar, seat: '', at: 0, gear, damage }).includes(next))
      .map((present) => ({ present, damage })),
  ),
);

/** Where one move leads on an empty track. */
interface Leap {
  readonly gain: number;
  readonly lane: number;
  readonly goesOff: boolean;
}

const tables = new LRUCache<string, GearTable, Options>({
  max: 16,
  memoMethod: (_key, _stale, { context }) => new GearTable(context),
});

/** The turns that a car still needs in the simulator, on average, if it had the track to itself. */
export function simulatorOutlook(options: Options): (car: Car) => number {
  const { laps, track } = options;
  const table = tables.memo(JSON.stringify([laps, track.length, track.corners]), { context: options });
  return (car) => table.turnsToGo(car);
}

/** The turns to the flag from every spot, gear and damage, worked out backwards from the finish. */
class GearTable {
  readonly #track: Track;
  readonly #finish: number;
  readonly #lanes: number;
  readonly #turns: Float32Array;
  /** Used again for each spot and gear, of which a long race has 40,000. */
  readonly #totals = new Float64Array(fatalDamage);

  constructor(options: Options) {
    this.#track = options.track;
    this.#finish = finishOf(options);
    this.#lanes = Math.max(1, ...options.track.corners.map(({ arrows }) => arrows));
    this.#turns = new Float32Array(this.#indexOf(this.#finish, 0, 0, 0)).fill(retirement);

    const leaps = leapsOn(options);
    for (let at = this.#finish - 1; at >= -cellsBehindLine; at--) {
      leaps[cellOf(this.#track, at)]?.forEach((byGear, lane) => {
        for (const gear of gears) this.#fill(at, lane, gear, byGear[gear - 1] ?? []);
      });
    }
  }

  turnsToGo({ at, lane, gear, damage, status, mayPit }: Car): number {
    if (status === 'retired') return retirement;
    if (status === 'garage') return this.#afterPitStop(at, lane);
    if (status === 'off') return this.#afterGoingOff(at, lane, damage);
    return this.#racing(at, lane, gear, damage, mayPit);
  }

  /** Offers one gear to every car on a spot that may shift to it. */
  #fill(at: number, lane: number, gear: Gear, leaps: readonly Leap[]): void {
    const totals = this.#driving(at, gear, leaps);
    const spot = this.#indexOf(at, lane, 0, 0);
    for (const { present, damage } of shiftsTo[gear - 1] ?? []) {
      const index = spot + present * fatalDamage + damage;
      const turns = (totals[damage] ?? 0) / leaps.length;
      if (turns < (this.#turns[index] ?? 0)) this.#turns[index] = turns;
    }
  }

  /**
   * By damage, the turns summed over the die's faces. `leaps` leaves out a roll that goes nowhere: the car is
   * reckoned to try again in the same gear.
   */
  #driving(at: number, gear: Gear, leaps: readonly Leap[]): Float64Array {
    const nextLine = (lapsAt(this.#track, at) + 1) * this.#track.length;
    const totals = this.#totals;
    for (let damage = 0; damage < fatalDamage; damage++) totals[damage] = faces.length;
    for (const { gain, lane, goesOff } of leaps) {
      if (at + gain >= this.#finish) continue;
      const endsLap = at + gain >= nextLine;
      const missed = goesOff ? 1 : 0;
      const wear = missed + (endsLap ? 1 : 0);
      const landing = this.#indexOf(at + gain, lane, goesOff ? 0 : gear, wear);
      const pitStop = endsLap && !goesOff ? this.#afterPitStop(at + gain, lane) : Infinity;
      for (let damage = 0; damage < fatalDamage; damage++) {
        const turns =
          damage + wear < fatalDamage ? Math.min(this.#turns[landing + damage] ?? 0, pitStop) : retirement;
        totals[damage] = (totals[damage] ?? 0) + (missed + turns);
      }
    }
    return totals;
  }

  #racing(at: number, lane: number, gear: number, damage: number, mayPit: boolean): number {
    if (damage >= fatalDamage) return retirement;
    const turns = this.#turns[this.#indexOf(Math.max(at, -cellsBehindLine), lane, gear, damage)] ?? 0;
    return mayPit ? Math.min(turns, this.#afterPitStop(at, lane)) : turns;
  }

  #afterGoingOff(at: number, lane: number, damage: number): number {
    return 1 + this.#racing(at, lane, 0, damage + 1, false);
  }

  #afterPitStop(at: number, lane: number): number {
    return garageTurns + this.#racing(at, lane, 0, 0, false);
  }

  #indexOf(at: number, lane: number, gear: number, damage: number): number {
    return (
      (((at + cellsBehindLine) * this.#lanes + lane) * presentGears.length + gear) * fatalDamage + damage
    );
  }
}

/** By cell, lane and gear: a leap for each face of the die that moves the car. */
function leapsOn(options: Options): Leap[][][][] {
  const { track } = options;
  const endless = { ...options, laps: Infinity };
  const moves = gears.map((gear) =>
    faces.map((die) => cellsFor({ kind: 'gear', gear }, die)).filter(Boolean),
  );
  const longest = Math.max(...moves.flat());

  // Every move from a spot follows the beginning of the longest one's route.
  function leapsFrom(from: Spot): Leap[][] {
    const spots = routesOf(endless, emptyTrack, from, longest, 'main').flatMap((route) => route.spots);
    return moves.map((byFace) =>
      byFace.map((cells) => {
        const { at, lane } = spots[Math.min(cells, spots.length) - 1] ?? from;
        return { gain: at - from.at, lane, goesOff: cells > spots.length };
      }),
    );
  }

  return range(0, track.length).map((at) =>
    range(0, lanesAt(options, at)).map((lane) => leapsFrom({ at, lane })),
  );
}
