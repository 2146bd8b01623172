import type { Random } from '../../../engine/dice.js';
import type { Level } from '../../../engine/rules.js';
import { fleetsStillIn, type Fleet, type Position } from '../rules/model.js';
import type { Expectations } from './forecast.js';
import { longGame, turnsLeft } from './purse.js';

/** How a level plays. Gains and losses are reckoned in money, a ship being worth what it cost. */
export interface Temperament {
  /** The turns of fighting that the purse must cover before another ship is bought. */
  readonly reserveTurns: number;
  /** How strongly the best class of ship is preferred. With 0, all are alike. */
  readonly discernment: number;
  readonly expects: Expectations;
  /** The most belief that it will put in a random guess at where an enemy ship will end. */
  readonly hunch: number;
  /** How far a guess at a ship's end cell is shaken, so that the aim cannot be foreseen. */
  readonly scatter: number;
  /** The weight of a hit taken, against one given. */
  readonly caution: number;
  /** How much it will give up to be somewhere unexpected, as a share of what is at stake. */
  readonly whim: number;
  /** The worth of closing on the enemy by one cell, as a share of the ship's cost. */
  readonly eagerness: number;
  /** The least that a missile must bring in for its price, when there is just enough money. */
  readonly thrift: number;
  /** What fuel must bring in for its price, as a multiple of `thrift`. */
  readonly fuelThrift: number;
  /** What a unit of shield must bring in for its price, as a multiple of `thrift`. */
  readonly shieldThrift: number;
  /** The chance that a ship is left to hold still. */
  readonly sloth: number;
}

/** What the admiral has to go on in one turn. */
export interface Briefing {
  readonly position: Position;
  readonly fleet: Fleet;
  readonly temperament: Temperament;
  readonly random: Random;
}

const temperaments: Readonly<Record<Level, Temperament>> = {
  easy: {
    reserveTurns: 8,
    discernment: 0.5,
    expects: {
      atHome: { hold: 6, charge: 2, flee: 1, roam: 1 },
      away: { hold: 6, charge: 2, flee: 1, roam: 1 },
    },
    hunch: 0,
    scatter: 2,
    caution: 0,
    whim: 0.1,
    eagerness: 0.02,
    thrift: 0.3,
    fuelThrift: 0.6,
    shieldThrift: 10,
    sloth: 0.5,
  },
  hard: {
    reserveTurns: 21,
    discernment: 4,
    expects: {
      atHome: { hold: 3, charge: 1, flee: 4, roam: 2 },
      away: { hold: 1.5, charge: 3.5, flee: 2, roam: 3 },
    },
    hunch: 0.5,
    scatter: 0.4,
    caution: 1,
    whim: 0.05,
    eagerness: 0.02,
    thrift: 1.1,
    fuelThrift: 0.5,
    shieldThrift: 3.5,
    sloth: 0,
  },
};

/** A leader can afford to wait. Anyone else presses harder as the turn limit nears, where the best score wins (W20). */
export function temperamentFor(level: Level, position: Position, fleet: Fleet): Temperament {
  const usual = temperaments[level];
  const leads = fleetsStillIn(position).every((other) => other === fleet || other.score < fleet.score);
  const urgency = leads ? 0.5 : 2 - turnsLeft(position) / longGame;
  return { ...usual, eagerness: usual.eagerness * urgency };
}

/** Added to each score, Gumbel noise makes the highest a draw with chances in proportion to e^score. */
export function noise(random: Random): number {
  return -Math.log(-Math.log(random.fraction() || Number.MIN_VALUE));
}
