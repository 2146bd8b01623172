import { sumBy } from 'es-toolkit/math';
import { simulatorOutlook } from '../computer/simulator-outlook.js';
import type { Options } from '../rules/options.js';
import { freshCar } from '../rules/round.js';
import { shortcutCells, type Sector } from '../rules/track.js';

const meanRoll = 3.5;

/** What landing on a sector costs on average. Half of all crashes cost a missed turn and three to restart. */
const turnsLost: Readonly<Record<Sector, number>> = {
  pit: 1,
  crash: 2,
  boost: -1,
  shortcut: -shortcutCells / meanRoll,
};

/** About how many rounds a race lasts. */
export function roundsExpected(options: Options, cars: number): number {
  const alone = turnsAlone(options);
  // The race waits for its last car but one. The figures are fitted to races between computer drivers.
  const tail = 1.7 * (Math.sqrt(cars) - 1.5) * Math.sqrt(alone);
  return Math.round(alone + tail);
}

function turnsAlone(options: Options): number {
  const { mode, laps, track, sectors } = options;
  if (mode === 'simulator') return simulatorOutlook(options)({ ...freshCar, seat: '', at: -1 });
  // A car lands on one cell in every `meanRoll`.
  const lost = sumBy(Object.values(track.sectors), (sector) =>
    sectors.includes(sector) ? turnsLost[sector] : 0,
  );
  return (laps * Math.max(track.length / 2, track.length + lost)) / meanRoll;
}
