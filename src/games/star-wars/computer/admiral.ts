import type { Random } from '../../../engine/random.js';
import type { Level, Seat } from '../../../engine/rules.js';
import { fleetOf, pass, setUpTurn, type Order, type Position } from '../rules/model.js';
import { Battle } from './battle.js';
import { buildInPlay, buyFleet } from './shipyard.js';
import { temperamentFor, type Briefing } from './temperament.js';

/** A legal order for any seat that is still in, made from the position alone. */
export function admiral(position: Position, seat: Seat, level: Level, random: Random): Order {
  const fleet = fleetOf(position, seat);
  const command: Briefing = { position, fleet, random, temperament: temperamentFor(level, position, fleet) };
  if (position.turn === setUpTurn) return { ...pass, builds: buyFleet(command) };
  const { repairs, sorties, moneyLeft } = new Battle(command).plan();
  return { repairs, sorties, builds: buildInPlay(command, moneyLeft) };
}
