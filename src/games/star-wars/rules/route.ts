import { cellsWithin, columnOf, distance, rowOf, type Cell } from './cells.js';
import type { Options, Route, Sortie } from './model.js';
import type { Ship } from './ships.js';

/**
 * W9: the shortest route on which one cell has every target in range, however long it is.
 * There is none if the targets are too far apart.
 */
export function shortestRoute(ship: Ship, sortie: Sortie, options: Options): Route | undefined {
  const [start, end] = [ship.at, sortie.to ?? ship.at];
  const { range } = options.classes[ship.class];
  const through = (cell: Cell): Route => ({
    start,
    firesFrom: cell,
    end,
    length: distance(start, cell) + distance(cell, end),
  });

  const direct = [end, start].find((cell) =>
    sortie.targets.every((target) => distance(cell, target) <= range),
  );
  if (direct !== undefined) return through(direct);
  const routes = cellsWithin(range, sortie.targets, options.size).map(through);
  return routes.sort((one, other) => one.length - other.length || drawnLength(one) - drawnLength(other))[0];
}

/** Of routes that cost the same, the straightest is the one that a player expects to see. */
function drawnLength({ start, firesFrom, end }: Route): number {
  const leg = (cell: Cell): number =>
    (columnOf(cell) - columnOf(firesFrom)) ** 2 + (rowOf(cell) - rowOf(firesFrom)) ** 2;
  return leg(start) + leg(end);
}

interface Volley {
  readonly at: Cell;
  readonly missiles: number;
}

/** Each target once, in the order first named, with the number of missiles sent to it. */
export function salvoOf(targets: readonly Cell[]): Volley[] {
  return [...new Set(targets)].map((at) => ({
    at,
    missiles: targets.filter((target) => target === at).length,
  }));
}

/** "F6×2 G7" */
export function salvoName(salvo: readonly Volley[]): string {
  return salvo.map(({ at, missiles }) => (missiles > 1 ? `${at}×${missiles}` : at)).join(' ');
}
