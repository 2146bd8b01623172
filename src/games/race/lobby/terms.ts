import { isDeepStrictEqual } from 'node:util';
import type { Terms } from '../../../engine/lobby.js';
import type { Outcome } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { foldCase } from '../../../language/clean.js';
import { orHalt, untilFault } from '../../../records/fault.js';
import { isMapping, type Field } from '../../../records/schema.js';
import { checkShape } from '../board/layout/faults.js';
import { chosenTrack, optionKeys, optionsIn, type Tracks } from '../record/options.js';
import { fieldsOf, listOf, name, oneOf, reject, root } from '../record/schema.js';
import type { Options } from '../rules/options.js';
import type { Track } from '../rules/track.js';

export const plays = ['ordinary', 'manager', 'teams'] as const;
export type Play = (typeof plays)[number];

export const famousDrivers = [
  'Verstappen',
  'Hamilton',
  'Leclerc',
  'Norris',
  'Alonso',
  'Russell',
  'Piastri',
  'Sainz',
];

const driverLimits = { least: 4, most: 8 };
const usualDrivers = 6;
const longestName = 32;
const seasonLimits = { least: 2, most: 12 };

/** A lobby's terms, checked and with their defaults. */
export interface Meeting {
  readonly options: Options;
  readonly play: Play;
  /** They race only in manager play. */
  readonly drivers: readonly Seat[];
  /** One for each race: several make a championship. */
  readonly calendar: readonly Track[];
}

export function readTerms(tracks: Tracks, terms: Terms): Outcome<Meeting> {
  return untilFault(() => {
    const fields = fieldsOf(root(terms), [...optionKeys, 'play', 'drivers', 'championship']);
    const options = optionsIn(tracks, fields);
    const track = fields.optional('track', (chosen) => drawableTrack(tracks, chosen));
    const season = fields.optional('championship', (races) => seasonIn(tracks, races));
    return {
      options,
      play: fields.optional('play', oneOf(plays)) ?? 'ordinary',
      drivers: fields.optional('drivers', driversIn) ?? famousDrivers.slice(0, usualDrivers),
      calendar: season ? withOpener(season, track) : [track ?? options.track],
    };
  });
}

/** A track that is given with a championship opens it, unless it is on the list already. */
function withOpener(season: readonly Track[], track: Track | undefined): readonly Track[] {
  return !track || season.some((listed) => isDeepStrictEqual(listed, track)) ? season : [track, ...season];
}

function driversIn(field: Field): Seat[] {
  const drivers = listOf(field).map(name(longestName));
  if (drivers.length < driverLimits.least || drivers.length > driverLimits.most) {
    reject(field, 'race-driver-count', { count: drivers.length, ...driverLimits });
  }
  const twice = drivers.find((driver, index) => drivers.map(foldCase).indexOf(foldCase(driver)) < index);
  return twice === undefined ? drivers : reject(field, 'record-repeated-name', { name: twice });
}

function seasonIn(tracks: Tracks, field: Field): Track[] | undefined {
  const races = listOf(field);
  if (races.length === 0) return undefined;
  if (races.length < seasonLimits.least || races.length > seasonLimits.most) {
    reject(field, 'race-season-length', { count: races.length, ...seasonLimits });
  }
  return races.map((track) => drawableTrack(tracks, track));
}

/** A record is replayed whatever its track's shape, but a lobby's host can still mend it. */
function drawableTrack(tracks: Tracks, field: Field): Track {
  const track = chosenTrack(tracks, field);
  return isMapping(field.value) ? orHalt(checkShape(track), field.path) : track;
}
