import type { Random } from '../../../engine/dice.js';
import type { Level } from '../../../engine/rules.js';
import { fleetsStillIn, type Fleet, type Position } from '../rules/model.js';
import { longGame, turnsLeft } from './purse.js';

/** How a level plays. Gains and losses are reckoned in money, a ship being worth what it cost. */
type Temperament = Readonly<typeof hard>;

const hard = {
  /** The turns of fighting that the purse must cover before another ship is bought. */
  reserveTurns: 21,
  /** How strongly the best class of ship is preferred. With 0, all are alike. */
  discernment: 4,
  expects: {
    atHome: { hold: 3, charge: 1, flee: 4, roam: 2 },
    away: { hold: 1.5, charge: 3.5, flee: 2, roam: 3 },
  },
  /** The most belief that it will put in a random guess at where an enemy ship will end. */
  hunch: 0.5,
  /** How far a guess at a ship's end cell is shaken, so that the aim cannot be foreseen. */
  scatter: 0.4,
  /** The weight of a hit taken, against one given. */
  caution: 1,
  /** How much it will give up to be somewhere unexpected, as a share of what is at stake. */
  whim: 0.05,
  /** The worth of closing on the enemy by one cell, as a share of the ship's cost. */
  eagerness: 0.02,
  /** The least that a missile must bring in for its price, when there is just enough money. */
  thrift: 1.1,
  /** What fuel must bring in for its price, as a multiple of `thrift`. */
  fuelThrift: 0.5,
  /** What a unit of shield must bring in for its price, as a multiple of `thrift`. */
  shieldThrift: 3.5,
  /** The chance that a ship is left to hold still. */
  sloth: 0,
};

const easy: Temperament = {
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
};

/** What the admiral has to go on in one turn. */
export interface Briefing {
  readonly position: Position;
  readonly fleet: Fleet;
  readonly temperament: Temperament;
  readonly random: Random;
}

/** A leader can afford to wait. Anyone else presses harder as the turn limit nears, where the best score wins (W20). */
export function temperamentFor(level: Level, position: Position, fleet: Fleet): Temperament {
  const usual = { easy, hard }[level];
  const leads = fleetsStillIn(position).every((other) => other === fleet || other.score < fleet.score);
  const urgency = leads ? 0.5 : 2 - turnsLeft(position) / longGame;
  return { ...usual, eagerness: usual.eagerness * urgency };
}

/** Added to each score, Gumbel noise makes the highest a draw with chances in proportion to e^score. */
export function noise(random: Random): number {
  return -Math.log(-Math.log(random.fraction() || Number.MIN_VALUE));
}
