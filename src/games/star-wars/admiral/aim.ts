import type { Random } from '../../../engine/random.js';
import { distance, type Cell } from '../cells.js';
import { sumOf } from '../ledger.js';
import type { Options } from '../model.js';
import type { Ship } from '../ships.js';
import { K } from './temperament.js';
import type { Contact } from './forecast.js';

/** Some missiles for one cell, and what each of them is expected to gain. */
export interface Mark {
  readonly cell: Cell;
  readonly missiles: number;
  readonly gain: number;
}

/** One hit's share of the ship, so a weakened ship is the better target. */
export function hitWorth(ship: Ship, options: Options): number {
  return Math.max(1, options.classes[ship.class].cost) / (ship.shields + 1);
}

/** Every shot worth more than `bar`, best first. A cell has several marks, as each missile kills less than the last. */
export function marksOn(enemies: readonly Contact[], options: Options, bar: number, scatter: number, random: Random): Mark[] {
  const claims = new Map<Cell, Omit<Mark, 'cell'>[]>();
  for (const { ship, fleet, chances } of enemies) {
    const worth = hitWorth(ship, options);
    const mayRepair = fleet.budget >= options.prices.shield;
    const lost = mayRepair ? options.classes[ship.class].shields - ship.shields : 0;
    // A ship that is repaired first takes more hits to kill, and each is worth less.
    const worthIfRepaired = (worth * (ship.shields + 1)) / (ship.shields + lost + 1);
    for (const [cell, chance] of chances) {
      const onCell = claims.get(cell) ?? [];
      claims.set(cell, onCell);
      onCell.push({ missiles: ship.shields + 1, gain: chance * worth * Math.min(1,K.finish) });
      onCell.push({ missiles: ship.shields + lost + 1, gain: chance * worthIfRepaired * (1-Math.min(1,K.finish)) });
    }
  }

  return [...claims]
    .flatMap(([cell, onCell]) => {
      const hunch = Math.exp(scatter * (2 * random.fraction() - 1));
      const depths = [...new Set(onCell.map(({ missiles }) => missiles))].sort((one, other) => one - other);
      return depths.map((depth, index) => ({
        cell,
        missiles: depth - (depths[index - 1] ?? 0),
        gain: hunch * sumOf(onCell, ({ missiles, gain }) => (missiles >= depth ? gain : 0)) - bar,
      }));
    })
    .filter(({ gain }) => gain > 0)
    .sort((one, other) => other.gain - one.gain);
}

/** The best `salvo` missiles that can be sent from a cell. `marks` come best first. */
export function salvoFrom(cell: Cell, marks: readonly Mark[], range: number, salvo: number): Mark[] {
  const chosen: Mark[] = [];
  let left = salvo;
  for (const mark of marks) {
    if (left === 0) break;
    if (distance(cell, mark.cell) > range) continue;
    const missiles = Math.min(left, mark.missiles);
    chosen.push({ ...mark, missiles });
    left -= missiles;
  }
  return chosen;
}

/** What is still worth firing at once `salvo` is on its way. */
export function marksLeft(marks: readonly Mark[], salvo: readonly Mark[]): Mark[] {
  return marks
    .map((mark) => {
      const fired = salvo.find(({ cell, gain }) => cell === mark.cell && gain === mark.gain);
      return fired ? { ...mark, missiles: mark.missiles - fired.missiles } : mark;
    })
    .filter(({ missiles }) => missiles > 0);
}
