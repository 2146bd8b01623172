import { sumBy } from 'es-toolkit/math';
import { upkeepOf } from '../rules/ledger.js';
import type { Fleet, Options, Position } from '../rules/model.js';

/** The furthest ahead that money is planned for. */
export const longGame = 30;

/** A game with no turn limit is played as if it had this one. */
const patience = 60;

/** However thin the purse, a sure hit must still be worth a missile. */
const greatestScarcity = 8;

/** Counting the present turn, and no more than are planned for. */
export function turnsLeft({ options, turn }: Position): number {
  const left = (options.turnLimit || patience) - Math.max(1, turn) + 1;
  return Math.max(1, Math.min(longGame, left));
}

/** Only kills or empty purses end a game with no turn limit (W20), so late in one nothing is saved or repaired. */
export function isOvertime({ options, turn }: Position): boolean {
  return options.turnLimit === 0 && turn > patience;
}

export function fleetUpkeep({ ships }: Fleet, options: Options): number {
  return sumBy(ships, (ship) => upkeepOf(ship.class, options));
}

/**
 * How many purses it would take to fight hard to the end, and so how dear money is.
 * It falls as the end nears, since what is left in the purse wins nothing (W20).
 */
export function scarcity(position: Position, fleet: Fleet): number {
  if (isOvertime(position)) return 0;
  const need = fleetUpkeep(fleet, position.options) * turnsLeft(position);
  return Math.min(greatestScarcity, need / Math.max(1, fleet.budget));
}
