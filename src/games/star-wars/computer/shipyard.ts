import { maxBy } from 'es-toolkit/array';
import { distance } from '../rules/cells.js';
import { mostShips } from '../rules/checking.js';
import { upkeepOf } from '../rules/ledger.js';
import type { Build, Options } from '../rules/model.js';
import { shipClasses, type ShipClass } from '../rules/ships.js';
import { cellsOfZone, placeInZone } from '../rules/zones.js';
import { fleetUpkeep, turnsLeft } from './purse.js';
import { noise, type Briefing } from './temperament.js';

/** A ship launched with fewer turns left than this would hardly reach the battle. */
const leastTurnsOfService = 8;

/** W7. There is always one ship, even if it leaves too little to fight with. */
export function buyFleet(command: Briefing): Build[] {
  const { position, fleet } = command;
  const bought = shoppingList(command, fleet.budget);
  if (bought.length > 0) return deploy(bought, command);
  const affordable = shipClasses.filter((kind) => position.options.classes[kind].cost <= fleet.budget);
  const best = maxBy(affordable, (kind) => appealOf(kind, command));
  return deploy(best ? [best] : [], command);
}

/** W11. A fleet with no station begins with one, if it can also pay for a ship to build there. */
export function buildInPlay(command: Briefing, money: number): Build[] {
  const { position, fleet } = command;
  if (turnsLeft(position) < leastTurnsOfService) return [];
  const yard = fleet.ships.find((ship) => ship.class === 'station');
  if (!yard) {
    const isWorthIt = shoppingList(command, money - outlayOf('station', command)).length > 0;
    return isWorthIt ? [{ class: 'station' }] : [];
  }
  return shoppingList(command, money).map((kind) => ({
    class: kind,
    ...(kind !== 'station' && { station: yard.id }),
  }));
}

/** It stops at the first ship that it wants and cannot keep, so the change is not wasted on worse ones. */
function shoppingList(command: Briefing, money: number): ShipClass[] {
  const { position, fleet, temperament, random } = command;
  const { options } = position;
  const withinMeans = shipClasses.filter((kind) => outlayOf(kind, command) <= options.budget);
  const bought: ShipClass[] = [];
  let spare = money - fleetUpkeep(fleet, options) * reserveTurnsOf(command);
  while (fleet.ships.length + bought.length < mostShips) {
    const wanted = maxBy(
      withinMeans,
      (kind) => temperament.discernment * appealOf(kind, command) + noise(random),
    );
    if (!wanted) break;
    spare -= outlayOf(wanted, command);
    if (spare < 0) break;
    bought.push(wanted);
  }
  return bought;
}

function reserveTurnsOf({ position, temperament }: Briefing): number {
  return Math.min(temperament.reserveTurns, turnsLeft(position));
}

/** The ship's cost, and what is set aside for it to fight with. */
function outlayOf(kind: ShipClass, command: Briefing): number {
  const { options } = command.position;
  return options.classes[kind].cost + upkeepOf(kind, options) * reserveTurnsOf(command);
}

/** By Lanchester's square law, a fleet's strength is its ships' might times the square of their number. */
function appealOf(kind: ShipClass, command: Briefing): number {
  return Math.log(mightOf(kind, command.position.options) / outlayOf(kind, command) ** 2);
}

/** Missiles fired, times those that it takes to kill the ship when it dodges. Range counts a little. */
function mightOf(kind: ShipClass, { classes, size }: Options): number {
  const { speed, range, salvo, shields } = classes[kind];
  const hidingPlaces = Math.min(size, 2 * speed + 1) ** 2;
  // The fractions keep ships with no salvo or no range in order among themselves.
  return (salvo + 0.001) * (shields + 1) * hidingPlaces * Math.sqrt(range + 0.1);
}

/** Close together, but a cell each, around a spot towards the middle of the board. */
function deploy(bought: readonly ShipClass[], { position, fleet: { zone }, random }: Briefing): Build[] {
  const cells = cellsOfZone(zone);
  const front = placeInZone(zone, [], position.options.size);
  const rally = maxBy(cells, (cell) => noise(random) - distance(cell, front)) ?? front;
  const berths = cells
    .map((cell) => ({ cell, remoteness: distance(cell, rally) + 2 * random.fraction() }))
    .sort((one, other) => one.remoteness - other.remoteness);
  return bought.map((kind, index) => ({ class: kind, on: berths[index % berths.length]?.cell ?? rally }));
}
