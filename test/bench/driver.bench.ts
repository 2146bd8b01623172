import { seededRandom } from '../../src/engine/dice.js';
import { driver } from '../../src/games/race/computer/driver.js';
import { freshCar, startOfRound } from '../../src/games/race/rules/round.js';
import { fewestTurns } from '../race/computer/optimum.js';
import {
  builtInTracks,
  computer,
  hardestRace,
  meanTurns,
  optionsOf,
  randomPlayer,
  shareWon,
} from '../race/computer/racing.js';
import { rounded } from './statistics.js';

const racesAlone = 1000;
const duels = 300;

/** The hard driver in three-lap simulator races. The first two figures are the worst built-in track's. */
export function run() {
  // First, while nothing is cached or compiled.
  const hardestTrackMs = firstDecisionMs(hardestRace);
  const tracks = [...builtInTracks.keys()].map(measure);
  return {
    turnsOverOptimal: Math.max(...tracks.map((track) => track.turnsOverOptimal)),
    overRandom: Math.min(...tracks.map((track) => track.overRandom)),
    hardestTrackMs,
    racesAlone,
    duels,
    tracks,
  };
}

function measure(track: string) {
  const written = { mode: 'simulator', track };
  const firstMs = firstDecisionMs(written);
  const options = optionsOf(written);
  const turns = meanTurns(options, computer('hard'), racesAlone);
  const fewest = fewestTurns(options);
  return {
    track,
    turns: rounded(turns),
    fewest: rounded(fewest),
    turnsOverOptimal: rounded(turns / fewest),
    overRandom: rounded(shareWon(options, computer('hard'), randomPlayer, duels)),
    overEasy: rounded(shareWon(options, computer('hard'), computer('easy'), duels)),
    firstMs,
  };
}

/** Processor time. */
function firstDecisionMs(written: unknown) {
  const position = startOfRound(optionsOf(written), 2, [{ ...freshCar, seat: 'Ann', at: 0, gear: 1 }]);
  const start = process.cpuUsage();
  driver(position, 'Ann', 'hard', seededRandom('first'));
  return Math.round(process.cpuUsage(start).user / 1000);
}
