import type { Random } from '../../../engine/random.js';
import type { Level, Seat } from '../../../engine/rules.js';
import { costOf, totalOf } from '../ledger.js';
import { fleetOf, pass, setUpTurn, type Order, type Position } from '../model.js';
import { Battle } from './battle.js';
import { chooseBuilds } from './shipyard.js';
import { temperaments } from './temperament.js';

export function admiral(position: Position, seat: Seat, level: Level, random: Random): Order {
  const temperament = temperaments[level];
  const fighting = position.turn === setUpTurn ? pass : new Battle(position, seat, temperament, random).orders();
  const money = fleetOf(position, seat).budget - totalOf(costOf(position, seat, fighting));
  return { ...fighting, builds: chooseBuilds(position, seat, money, temperament, random) };
}
