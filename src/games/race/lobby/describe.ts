import { sumBy } from 'es-toolkit/math';
import { line, type Passage } from '../../../language/passage.js';
import { phrase, type Say } from '../../../language/phrase.js';
import type { Tracks } from '../record/options.js';
import type { Track } from '../rules/track.js';
import { roundsExpected } from './estimate.js';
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
