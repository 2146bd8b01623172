import { columnOf, neighbours, rowOf, type Cell } from './cells.js';
import { cellsOfZone, type Zone } from './zones.js';

/** W7: the zone's cell with the fewest of the player's ships, then the most central, lowest and leftmost. */
export function placeInZone(zone: Zone, ownShips: readonly Cell[], size: number): Cell {
  const centre = (size - 1) / 2;
  const crowd = (cell: Cell): number => ownShips.filter((at) => at === cell).length;
  const offCentre = (cell: Cell): number => (columnOf(cell) - centre) ** 2 + (rowOf(cell) - centre) ** 2;
  // The cells come lowest and leftmost first, so a tie keeps the earlier one.
  return cellsOfZone(zone).reduce((best, cell) =>
    (crowd(cell) - crowd(best) || offCentre(cell) - offCentre(best)) < 0 ? cell : best,
  );
}

/** W18: the station's first free neighbour, clockwise from north, or else its first on the board. */
export function placeBeside(station: Cell, taken: readonly Cell[], size: number): Cell {
  return neighbours(station, size).reduce((best, cell) =>
    taken.includes(best) && !taken.includes(cell) ? cell : best,
  );
}
