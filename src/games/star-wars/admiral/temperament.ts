import type { Level } from '../../../engine/rules.js';

/** How a level plays. Gains and losses are reckoned in money, a ship being worth what it cost. */
export interface Temperament {
  /** The turns of fighting that the purse must cover before another ship is bought. */
  readonly reserveTurns: number;
  /** How strongly the best class of ship is preferred. With 0, all are alike. */
  readonly discernment: number;
  /** How far a guess at a ship's end cell is shaken, so that the aim cannot be foreseen. */
  readonly scatter: number;
  /** The weight of a hit taken, against one given. */
  readonly caution: number;
  /** How much it will give up to be somewhere unexpected, as a share of what is at stake. */
  readonly whim: number;
  /** The worth of closing on the enemy by one cell, as a share of the ship's cost. */
  readonly eagerness: number;
  /** The least that money must bring in when there is just enough of it. */
  readonly thrift: number;
  /** How much more than that it must bring in to be spent on a shield. */
  readonly repairBar: number;
  /** The chance that a ship is left to hold still. */
  readonly sloth: number;
}

export const K = { hh:4,hc:1,hf:3,hr:2, rh:1.5,rc:4,rf:1.5,rr:3, sharp:2, near:1, own:0.2, fuel:0.6, power:1, leadEager:0.5, leadThrift:1.3, crowd:1, base:0.2, finish:0.5, late:1, floor:0.5 };
export const temperaments: Readonly<Record<Level, Temperament>> = {
  easy: { reserveTurns: 8, discernment: 0, scatter: 2, caution: 0.2, whim: 0.1, eagerness: 0.02, thrift: 0.3, repairBar: 10, sloth: 0.3 },
  hard: { reserveTurns: 15, discernment: 3, scatter: 0.5, caution: 1, whim: 0.05, eagerness: 0.01, thrift: 0.5, repairBar: 3, sloth: 0 },
};
