import { faces, needs } from '../rules/die.js';
import { finishOf, type Options } from '../rules/options.js';
import type { Car } from '../rules/position.js';

/** Both a plain roll and the best round of stances, three rests to two bursts, average this. */
const cellsPerTurn = 3.5;
/** A burst gains half a cell on a rest for each unit of energy. A little less favours taking the lead early. */
const cellsPerEnergy = 0.48;
/** What bursting all the way uses. Any more will still be in hand at the flag. */
const energyPerCell = 0.75;
/** A car needs a whole turn to finish, however near it is. */
const lastTurn = 0.6;

/** An estimate of the turns that a car still needs in `simple` or `lanes`. */
export function stanceOutlook(options: Options): (car: Car) => number {
  return ({ at, status, wait, energy }) => {
    if (status === 'finished') return 0;
    const cells = finishOf(options) - at;
    const saved = options.energy ? Math.min(energy, cells * energyPerCell) * cellsPerEnergy : 0;
    const restarting = status === 'crashed' ? faces.length / needs.restart.length : 0;
    return wait + restarting + Math.max(1, lastTurn + (cells - saved) / cellsPerTurn);
  };
}
