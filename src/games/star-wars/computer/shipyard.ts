import { maxBy } from 'es-toolkit/array';
import { cellsOf, distance, placeInZone } from '../rules/cells.js';
import { mostShips } from '../rules/checking.js';
import { upkeepOf } from '../rules/ledger.js';
import type { Build, Options } from '../rules/model.js';
import { shipClasses, type ShipClass } from '../rules/ships.js';
import { fleetUpkeep, turnsLeft } from './purse.js';
import { noise, type Briefing } from './temperament.js';

/** A ship launched with fewer turns left than this would hardly reach the battle. */
const leastTurnsOfService = 8;

/** A fleet must have a ship (W7), so one is bought even if that leaves too little to fight with. */
export function buyFleet(briefing: Briefing): Build[] {
  const { position, fleet } = briefing;
  const bought = shoppingList(briefing, fleet.budget);
  if (bought.length > 0) return deploy(bought, briefing);
  const affordable = shipClasses.filter((kind) => position.options.classes[kind].cost <= fleet.budget);
  const best = maxBy(affordable, (kind) => appealOf(kind, briefing));
  return deploy(best ? [best] : [], briefing);
}

/** Other ships are built at a station (W11), so a fleet with none builds one first, if it can also pay for a ship. */
export function buildInPlay(briefing: Briefing, money: number): Build[] {
  const { position, fleet } = briefing;
  if (turnsLeft(position) < leastTurnsOfService) return [];
  const yard = fleet.ships.find((ship) => ship.class === 'station');
  if (!yard) {
    const isWorthIt = shoppingList(briefing, money - outlayOf('station', briefing)).length > 0;
    return isWorthIt ? [{ class: 'station' }] : [];
  }
  const bought = shoppingList(briefing, money);
  return bought.map((kind) => (kind === 'station' ? { class: kind } : { class: kind, station: yard.id }));
}

/** Buying stops at the first wanted ship that the purse cannot support, so the rest is not wasted on worse ones. */
function shoppingList(briefing: Briefing, money: number): ShipClass[] {
  const { position, fleet, temperament, random } = briefing;
  const { options } = position;
  const { discernment } = temperament;
  const withinMeans = shipClasses.filter((kind) => outlayOf(kind, briefing) <= options.budget);
  const bought: ShipClass[] = [];
  let spare = money - fleetUpkeep(fleet, options) * reserveTurnsOf(briefing);
  while (fleet.ships.length + bought.length < mostShips) {
    const wanted = maxBy(withinMeans, (kind) => discernment * appealOf(kind, briefing) + noise(random));
    if (!wanted) break;
    spare -= outlayOf(wanted, briefing);
    if (spare < 0) break;
    bought.push(wanted);
  }
  return bought;
}

function reserveTurnsOf({ position, temperament }: Briefing): number {
  return Math.min(temperament.reserveTurns, turnsLeft(position));
}

/** The ship's cost, and what is set aside for it to fight with. */
function outlayOf(kind: ShipClass, briefing: Briefing): number {
  const { options } = briefing.position;
  return options.classes[kind].cost + upkeepOf(kind, options) * reserveTurnsOf(briefing);
}

/** By Lanchester's square law, a fleet's strength is its ships' might times the square of their number. */
function appealOf(kind: ShipClass, briefing: Briefing): number {
  return Math.log(mightOf(kind, briefing.position.options) / outlayOf(kind, briefing) ** 2);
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
  const cells = cellsOf(zone);
  const front = placeInZone(zone, position.options.size);
  const rally = maxBy(cells, (cell) => noise(random) - distance(cell, front)) ?? front;
  const berths = cells
    .map((cell) => ({ cell, remoteness: distance(cell, rally) + 2 * random.fraction() }))
    .sort((one, other) => one.remoteness - other.remoteness);
  return bought.map((kind, index) => ({ class: kind, on: berths[index % berths.length]?.cell ?? rally }));
}
