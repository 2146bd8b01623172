import { sumBy } from 'es-toolkit/math';
import { line, type Passage } from '../../../language/passage.js';
import { phrase, type Say } from '../../../language/phrase.js';
import { simulatorOutlook } from '../computer/gear-table.js';
import type { Tracks } from '../record/track.js';
import type { Options } from '../rules/options.js';
import { freshCar } from '../rules/round.js';
import { shortcutCells, type Sector, type Track } from '../rules/track.js';
import { builtInTrackName } from './settings.js';
import type { Meeting } from './terms.js';

export function describeMeeting(tracks: Tracks, meeting: Meeting, cars: number, say: Say): Passage {
  const { options, play, drivers, calendar } = meeting;
  const { mode, energy, laps, sectors, pace, points } = options;
  const isSeason = calendar.length > 1;
  const circuits = calendar.map((track) =>
    say('race-describe-circuit', { name: titleOf(tracks, track, say), cells: track.length }),
  );
  const rounds = sumBy(calendar, (track) => roundsExpected({ ...options, track }, cars));
  const kinds = sectors.map((value) => phrase('race-sector', { value }));
  return [
    say('race-describe-mode', { mode }),
    energy && say('race-describe-energy'),
    say(isSeason ? 'race-describe-season' : 'race-describe-track', { circuits, laps }),
    mode !== 'simulator' &&
      say('race-describe-sectors', { kinds: kinds.length > 0 ? kinds : phrase('race-none') }),
    say('race-describe-pace', { pace }),
    play === 'manager' && say('race-describe-manager', { drivers }),
    play === 'teams' && say('race-describe-teams'),
    (isSeason || play === 'teams') &&
      say('race-describe-points', { points: points.join(', ') || phrase('race-none') }),
    say('race-describe-rounds', { rounds }),
  ].flatMap((text) => (text ? line(text) : []));
}

function titleOf(tracks: Tracks, { name }: Track, say: Say): string {
  if (name === undefined) return say('race-own-track');
  return tracks.has(name) ? say(builtInTrackName(name)) : name;
}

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
