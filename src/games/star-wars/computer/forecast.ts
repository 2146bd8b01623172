import { sumBy } from 'es-toolkit/math';
import { addTo, cellsWithin, distance, isInZone, nearest, straightLine, type Cell } from '../rules/cells.js';
import { speedOn } from '../rules/ledger.js';
import { enemyCells, type Fleet, type Options, type Position } from '../rules/model.js';
import type { Ship } from '../rules/ships.js';

/** The odds on each thing that a ship might do. */
type Habits = Readonly<Record<'hold' | 'charge' | 'flee' | 'roam', number>>;

/** A position holds no earlier moves, so whether a ship is at home is the only clue to what it will do. */
type Expectations = Readonly<Record<'atHome' | 'away', Habits>>;

export interface Sighting {
  readonly ship: Ship;
  readonly fleet: Fleet;
  /** Where its nearest enemy stands. */
  readonly quarry: Cell;
}

export interface Contact extends Sighting {
  /** For each cell, the chance that the ship ends its move there. */
  readonly chances: ReadonlyMap<Cell, number>;
}

/** In a huge battle only the front line is watched, which bounds the thinking. */
const mostContacts = 20;
/** How sharply a ship that charges or flees prefers the very nearest or furthest cell. */
const singleMindedness = 2.5;
/** How likely a charge is to end on its quarry's own cell, compared with one beside it. */
const ramming = 0.2;

/** The ships of `fleets`, with those that are nearest to their enemies first. */
export function frontLine(position: Position, fleets: readonly Fleet[]): Sighting[] {
  return fleets
    .flatMap((fleet) => {
      const enemies = enemyCells(position, fleet);
      return fleet.ships.map((ship) => ({ ship, fleet, quarry: nearest(ship.at, enemies) }));
    })
    .sort((one, other) => distance(one.ship.at, one.quarry) - distance(other.ship.at, other.quarry));
}

/** Where the ships of the front line may end the turn. */
export function forecast(position: Position, fleets: readonly Fleet[], expects: Expectations): Contact[] {
  return frontLine(position, fleets)
    .slice(0, mostContacts)
    .map((sighting) => ({ ...sighting, chances: chancesOf(sighting, expects, position.options) }));
}

function chancesOf(sighting: Sighting, expects: Expectations, options: Options): Map<Cell, number> {
  const { ship, fleet, quarry } = sighting;
  const { hold, charge, flee, roam } = isInZone(ship.at, fleet.zone) ? expects.atHome : expects.away;
  const cells = cellsWithin(speedOn(fleet.budget, ship, options), [ship.at], options.size).map((cell) => {
    const remoteness = Math.exp(singleMindedness * Math.max(1, straightLine(cell, quarry)));
    return { cell, remoteness, closeness: (cell === quarry ? ramming : 1) / remoteness };
  });
  const allCloseness = sumBy(cells, ({ closeness }) => closeness);
  const allRemoteness = sumBy(cells, ({ remoteness }) => remoteness);

  return new Map(
    cells.map(({ cell, closeness, remoteness }) => {
      const odds =
        (cell === ship.at ? hold : 0) +
        (charge * closeness) / allCloseness +
        (flee * remoteness) / allRemoteness +
        roam / cells.length;
      return [cell, odds / (hold + charge + flee + roam)];
    }),
  );
}

/** With fewer ships than this expected in its reach, an enemy may hold some of its fire. */
const lureForFullSalvo = 0.5;

/** The missiles to expect on each cell, if the enemy forecasts our ships as we do theirs. */
export function dangerFrom(
  enemies: readonly Contact[],
  own: readonly Contact[],
  options: Options,
): Map<Cell, number> {
  const expected = new Map<Cell, number>();
  for (const [cell, chance] of own.flatMap(({ chances }) => [...chances])) addTo(expected, cell, chance);
  const lures = [...expected];

  const danger = new Map<Cell, number>();
  for (const { ship, fleet } of enemies.filter(({ fleet }) => fleet.budget >= options.prices.missile)) {
    const { range, salvo } = options.classes[ship.class];
    const reach = range + speedOn(fleet.budget, ship, options);
    const inReach = lures.filter(([cell]) => distance(ship.at, cell) <= reach);
    const lureInReach = sumBy(inReach, ([, lure]) => lure);
    const allLures = Math.max(lureForFullSalvo, lureInReach);
    for (const [cell, lure] of inReach) addTo(danger, cell, (salvo * lure) / allLures);
  }
  return danger;
}
