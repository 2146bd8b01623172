import { sumOf } from '../ledger.js';
import type { Fleet, Options, Position } from '../model.js';
import type { ShipClass } from '../ships.js';

/** How far ahead a game with no turn limit is planned. */
const longGame = 30;

/** The present one included. */
export function turnsLeft({ options, turn }: Position): number {
  return options.turnLimit === 0 ? longGame : Math.min(longGame, options.turnLimit - Math.max(1, turn) + 1);
}

/** What a ship costs for a turn at full speed with a full salvo. */
export function upkeepOf(shipClass: ShipClass, { classes, prices }: Options): number {
  const { speed, fuel, salvo } = classes[shipClass];
  return speed * fuel * prices.fuel + salvo * prices.missile;
}

export function fleetUpkeep({ ships }: Fleet, options: Options): number {
  return sumOf(ships, (ship) => upkeepOf(ship.class, options));
}

/**
 * The part of the purse that `turns` of hard fighting would use, and so how dear money is.
 * It falls as the end nears, since what is left in the purse wins nothing (W20).
 */
export function scarcity(position: Position, fleet: Fleet): number {
  const need = fleetUpkeep(fleet, position.options) * turnsLeft(position);
  return need / Math.max(1, fleet.budget);
}
