import { cellsWithin, columnOf, distance, rowOf, type Cell } from '../cells.js';
import { sumOf } from '../ledger.js';
import type { Fleet, Options, Position } from '../model.js';
import type { Ship } from '../ships.js';
import { isInZone } from '../zones.js';
import { K } from './temperament.js';
import { highest } from './chance.js';

/** A ship, and the chance of each cell being its end cell. */
export interface Contact {
  readonly ship: Ship;
  readonly fleet: Fleet;
  readonly chances: ReadonlyMap<Cell, number>;
}

/** The odds on each thing that a ship might do. */
interface Habits {
  readonly hold: number;
  readonly charge: number;
  readonly flee: number;
  readonly roam: number;
}

// A position has no past, so where a ship stands is the only clue to how it is being flown.
export const homebody: Habits = { hold: 4, charge: 1, flee: 3, roam: 2 };
export const raider: Habits = { hold: 1.5, charge: 4, flee: 1.5, roam: 3 };

/** In a huge battle only the front line is watched, which bounds the thinking. */
const mostContacts = 30;

/** Where the ships of `fleets` that are nearest to their enemies may end the turn. */
export function forecast(position: Position, fleets: readonly Fleet[]): Contact[] {
  return fleets
    .flatMap((fleet) => {
      const enemies = position.fleets.flatMap((other) => (other === fleet ? [] : other.ships.map(({ at }) => at)));
      return fleet.ships.map((ship) => ({ ship, fleet, quarry: nearest(ship.at, enemies) }));
    })
    .sort((one, other) => distance(one.ship.at, one.quarry) - distance(other.ship.at, other.quarry))
    .slice(0, mostContacts)
    .map(({ ship, fleet, quarry }) => ({ ship, fleet, chances: chancesOf(ship, fleet, quarry, position.options) }));
}

/** The cell itself if there are no others. */
export function nearest(cell: Cell, others: readonly Cell[]): Cell {
  return others.length > 0 ? highest(others, (other) => -straightLine(cell, other)) : cell;
}

export function straightLine(from: Cell, to: Cell): number {
  return Math.sqrt((columnOf(from) - columnOf(to)) ** 2 + (rowOf(from) - rowOf(to)) ** 2);
}

/** How far a ship can fly on `money`. */
export function speedOn(money: number, ship: Ship, { classes, prices }: Options): number {
  const { speed, fuel } = classes[ship.class];
  const perCell = fuel * prices.fuel;
  return perCell > 0 ? Math.min(speed, Math.floor(money / perCell)) : speed;
}

function chancesOf(ship: Ship, fleet: Fleet, quarry: Cell, options: Options): Map<Cell, number> {
  const habits = isInZone(ship.at, fleet.zone) ? {hold:K.hh,charge:K.hc,flee:K.hf,roam:K.hr} : {hold:K.rh,charge:K.rc,flee:K.rf,roam:K.rr};
  const cells = cellsWithin(speedOn(fleet.budget, ship, options), [ship.at], options.size).map((cell) => {
    const closeness = Math.exp(-K.sharp * Math.max(K.near, straightLine(cell, quarry)));
    return { cell, closeness: closeness * (cell === quarry ? K.own : 1), remoteness: 1/closeness };
  });
  const allCloseness = sumOf(cells, ({ closeness }) => closeness);
  const allRemoteness = sumOf(cells, ({ remoteness }) => remoteness);
  const allHabits = habits.hold + habits.charge + habits.flee + habits.roam;

  return new Map(
    cells.map(({ cell, closeness, remoteness }) => {
      const odds =
        (cell === ship.at ? habits.hold : 0) +
        (habits.charge * closeness) / allCloseness +
        habits.flee * remoteness / allRemoteness +
        habits.roam / cells.length;
      return [cell, odds / allHabits];
    }),
  );
}
