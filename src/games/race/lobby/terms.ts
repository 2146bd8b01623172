import { isDeepStrictEqual } from 'node:util';
import { memoize } from 'es-toolkit/function';
import { z } from 'zod';
import type { Terms } from '../../../engine/lobby.js';
import type { Outcome } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { foldCase } from '../../../language/clean.js';
import { phrase } from '../../../language/phrase.js';
import { orHalt, untilFault } from '../../../records/fault.js';
import { readWith, reject, section } from '../../../records/schema.js';
import { checkShape } from '../board/layout/faults.js';
import { optionFields, optionsOf } from '../record/options.js';
import { listOf, name, oneOf, wording } from '../record/schema.js';
import { chosenTrack, type Tracks } from '../record/track.js';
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

const driverNames = listOf(name(longestName)).superRefine((drivers, context) => {
  const count = drivers.length;
  if (count < driverLimits.least || count > driverLimits.most) {
    return reject(context, phrase('race-driver-count', { count, ...driverLimits }));
  }
  const twice = drivers.find((driver, index) => drivers.map(foldCase).indexOf(foldCase(driver)) < index);
  if (twice !== undefined) reject(context, phrase('record-repeated-name', { name: twice }));
});

const races = listOf(z.unknown()).superRefine(({ length: count }, context) => {
  if (count > 0 && (count < seasonLimits.least || count > seasonLimits.most)) {
    reject(context, phrase('race-season-length', { count, ...seasonLimits }));
  }
});

const termsSchema = memoize((tracks: Tracks) => {
  // A record is replayed whatever its track's shape, but a lobby's host can still mend it.
  const drawable = chosenTrack(tracks, checkShape);
  return section({
    ...optionFields(tracks),
    track: drawable.optional(),
    play: oneOf(plays).default('ordinary'),
    drivers: driverNames.default(famousDrivers.slice(0, usualDrivers)),
    championship: races.pipe(z.array(drawable)).default([]),
  });
});

export function readTerms(tracks: Tracks, terms: Terms): Outcome<Meeting> {
  return untilFault(() => {
    const { play, drivers, championship, ...shared } = orHalt(readWith(termsSchema(tracks), terms, wording));
    const options = optionsOf(tracks, shared);
    const calendar = championship.length > 0 ? withOpener(championship, shared.track) : [options.track];
    return { options, play, drivers, calendar };
  });
}

/** A track that is given with a championship opens it, unless it is on the list already. */
function withOpener(season: readonly Track[], track: Track | undefined): readonly Track[] {
  return !track || season.some((listed) => isDeepStrictEqual(listed, track)) ? season : [track, ...season];
}
