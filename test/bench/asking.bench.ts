import { meanBy, sumBy } from 'es-toolkit';
import { raceAsked } from '../race/computer/asking.js';
import { builtInTracks, optionsOf } from '../race/computer/racing.js';
import { estimate, rounded } from './statistics.js';

const modes = {
  simulator: { mode: 'simulator' },
  lanes: { mode: 'lanes' },
  energy: { energy: true },
  'lanes-energy': { mode: 'lanes', energy: true },
};
const fields = { alone: 1, traffic: 4 };

/**
 * How often a player is asked in a three-lap race, and how they do, without `always safe` and with it. Each seed is
 * raced both ways on every built-in track, alone and against three hard computers. A change is the mean over those
 * pairs of races, with its 95% interval. `rounds` runs until the player's car has a place or has retired.
 */
export function run(racesPerTrack = '50', wanted = 'simulator,lanes') {
  return wanted.split(',').flatMap((mode) => {
    if (!(mode in modes)) throw new Error(`The modes are ${Object.keys(modes).join(', ')}, and not ${mode}`);
    return Object.entries(fields).map(([field, cars]) => ({
      mode,
      field,
      ...measure(modes[mode], cars, Number(racesPerTrack)),
    }));
  });
}

function measure(mode: object, cars: number, races: number) {
  const tracks = [...builtInTracks.keys()].map((track) => {
    const options = optionsOf({ ...mode, track, laps: 3 });
    const pairs = Array.from({ length: races }, (_, race) => ({
      before: raceAsked(options, cars, `${track}:${race}`, false),
      after: raceAsked(options, cars, `${track}:${race}`, true),
    }));
    return { track, pairs };
  });
  const all = tracks.flatMap(({ pairs }) => pairs);
  const shareAsked = (pairs: typeof all) =>
    rounded(sumBy(pairs, ({ after }) => after.prompts) / sumBy(pairs, ({ before }) => before.prompts));
  const compared = (figure: keyof ReturnType<typeof raceAsked>) => ({
    without: rounded(meanBy(all, ({ before }) => before[figure])),
    with: rounded(meanBy(all, ({ after }) => after[figure])),
    change: estimate(all.map(({ before, after }) => after[figure] - before[figure])),
  });
  return {
    races: all.length,
    shareAsked: shareAsked(all),
    shareAskedByTrack: Object.fromEntries(tracks.map(({ track, pairs }) => [track, shareAsked(pairs)])),
    prompts: compared('prompts'),
    rounds: compared('rounds'),
    place: compared('place'),
    retired: compared('retired'),
    unaskedTurns: sumBy(all, ({ after }) => after.unasked),
    unaskedMishaps: sumBy(all, ({ after }) => after.unaskedMishaps),
  };
}
