import type { Random } from '../../../engine/random.js';
import type { Seat } from '../../../engine/rules.js';
import { distance } from '../cells.js';
import { mostShips } from '../checking.js';
import { fleetOf, setUpTurn, type Build, type Fleet, type Options, type Position } from '../model.js';
import { placeInZone } from '../placing.js';
import { shipClasses, type ShipClass } from '../ships.js';
import { cellsOfZone } from '../zones.js';
import { highest, noise } from './chance.js';
import { fleetUpkeep, turnsLeft, upkeepOf } from './purse.js';
import type { Temperament } from './temperament.js';

/** The ships to buy with `money`, at set-up or in play, while enough is left to fight with. */
export function chooseBuilds(position: Position, seat: Seat, money: number, temperament: Temperament, random: Random): Build[] {
  const { options } = position;
  const fleet = fleetOf(position, seat);
  const isSetUp = position.turn === setUpTurn;
  const reserveTurns = Math.min(temperament.reserveTurns, turnsLeft(position));
  const outlayOf = (shipClass: ShipClass): number =>
    options.classes[shipClass].cost + upkeepOf(shipClass, options) * reserveTurns;
  const appealOf = (shipClass: ShipClass): number => Math.log(mightOf(shipClass, options) / (1 + outlayOf(shipClass)) ** 2);
  const station = isSetUp ? undefined : fleet.ships.find((ship) => ship.class === 'station');

  const bought: ShipClass[] = [];
  let spare = money - fleetUpkeep(fleet, options) * reserveTurns;
  while (fleet.ships.length + bought.length < mostShips && (isSetUp || turnsLeft(position) > temperament.reserveTurns / 2)) {
    const wanted = highest(shipClasses, (shipClass) => temperament.discernment * appealOf(shipClass) + noise(random));
    if (outlayOf(wanted) > spare) break;
    if (!isSetUp && !station && wanted !== 'station') break;
    bought.push(wanted);
    spare -= outlayOf(wanted);
  }

  if (!isSetUp) return bought.map((shipClass) => ({ class: shipClass, ...(station && shipClass !== 'station' && { station: station.id }) }));
  if (bought.length === 0) {
    const affordable = shipClasses.filter((shipClass) => options.classes[shipClass].cost <= money);
    bought.push(highest(affordable, (shipClass) => -outlayOf(shipClass)));
  }
  return deploy(bought, fleet, options, random);
}

/** Missiles fired, times the missiles that it takes to kill the ship when it dodges. Range counts a little. */
function mightOf(shipClass: ShipClass, { classes, size }: Options): number {
  const { speed, range, salvo, shields } = classes[shipClass];
  return (salvo + 0.01) * (shields + 1) * Math.min(size, 2 * speed + 1) ** 2 * Math.sqrt(range + 0.1);
}

/** Close together, but a cell each, around a spot towards the middle of the board. */
function deploy(bought: readonly ShipClass[], { zone }: Fleet, { size }: Options, random: Random): Build[] {
  const cells = cellsOfZone(zone);
  const rally = placeInZone(zone, [], size);
  const shifted = highest(cells, (cell) => noise(random) - distance(cell, rally));
  const berths = cells
    .map((cell) => ({ cell, order: distance(cell, shifted) + 2 * random.fraction() }))
    .sort((one, other) => one.order - other.order);
  return bought.map((shipClass, index) => ({ class: shipClass, on: berths[index % berths.length]?.cell ?? rally }));
}
