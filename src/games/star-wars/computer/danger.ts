import { sumBy } from 'es-toolkit/math';
import { distance, type Cell } from '../rules/cells.js';
import type { Options } from '../rules/model.js';
import type { Contact } from './forecast.js';
import { speedOn } from './purse.js';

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
    const allLures = Math.max(
      lureForFullSalvo,
      sumBy(inReach, ([, lure]) => lure),
    );
    for (const [cell, lure] of inReach) addTo(danger, cell, (salvo * lure) / allLures);
  }
  return danger;
}

export function addTo(amounts: Map<Cell, number>, cell: Cell, amount: number): void {
  amounts.set(cell, (amounts.get(cell) ?? 0) + amount);
}
