import type { Outcome } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { untilFault } from '../../../records/fault.js';
import { inAnyCase, isMapping, type Field } from '../../../records/schema.js';
import { modes, paces, type Mode, type Options, type Team } from '../rules/options.js';
import { sectorKinds, type Sector, type Track } from '../rules/track.js';
import {
  entriesOf,
  fieldsOf,
  flag,
  itemsOf,
  listOf,
  oneOf,
  reject,
  root,
  spelling,
  whole,
  within,
  type Fields,
} from './schema.js';
import { trackIn } from './track.js';

/** The built-in tracks as their files have them, by name. */
export type Tracks = ReadonlyMap<string, unknown>;

export const mostCars = 12;
export const mostLaps = 10;
export const teamLimits = { least: 2, most: 3, cars: 2 } as const;

export const optionKeys = ['mode', 'energy', 'laps', 'track', 'sectors', 'pace', 'points'] as const;

const defaultTrack = 'meadow';
const defaultPoints = [10, 8, 6, 5, 4, 3, 2, 1];
const defaultSectors: Readonly<Record<Mode, readonly Sector[]>> = {
  simple: sectorKinds,
  lanes: ['crash', 'boost'],
  simulator: [],
};

export function readOptions(tracks: Tracks, written: unknown, seats: readonly Seat[]): Outcome<Options> {
  return untilFault(() => {
    const field = root(written ?? {});
    if (seats.length === 0 || seats.length > mostCars) {
      reject(field, 'race-car-count', { count: seats.length, most: mostCars });
    }
    const fields = fieldsOf(field, [...optionKeys, 'teams']);
    return {
      ...optionsIn(tracks, fields),
      teams: fields.optional('teams', (teams) => teamsIn(teams, seats)) ?? [],
    };
  });
}

export function writeOptions({ teams, ...options }: Options): unknown {
  if (teams.length === 0) return options;
  return { ...options, teams: Object.fromEntries(teams.map(({ name, cars }) => [name, cars])) };
}

/** The options that a lobby shares with a record: all but the teams. */
export function optionsIn(tracks: Tracks, fields: Fields<(typeof optionKeys)[number]>): Options {
  const mode = fields.optional('mode', oneOf(modes)) ?? 'simple';
  const energy = fields.optional('energy', flag) ?? false;
  if (energy && mode === 'simulator') reject(within(root({}), 'energy'), 'race-energy-in-simulator');
  const chosen = fields.optional('sectors', (sectors) => listOf(sectors).map(oneOf(sectorKinds)));
  const inForce = chosen && mode !== 'simulator' ? chosen : defaultSectors[mode];
  return {
    mode,
    energy,
    laps: fields.optional('laps', whole(1, mostLaps)) ?? 3,
    track:
      fields.optional('track', (track) => chosenTrack(tracks, track)) ??
      chosenTrack(tracks, root(defaultTrack)),
    sectors: sectorKinds.filter((kind) => inForce.includes(kind)),
    pace: fields.optional('pace', oneOf(paces)) ?? 'rounds',
    points: fields.optional('points', (points) => listOf(points).map(whole(0, 1000))) ?? defaultPoints,
    teams: [],
  };
}

/** A built-in track by its name, or one written out. */
export function chosenTrack(tracks: Tracks, field: Field): Track {
  if (isMapping(field.value)) return trackIn(field);
  const name = oneOf([...tracks.keys()])(field);
  return { ...trackIn({ ...field, value: tracks.get(name) }), name };
}

export function seatIn(field: Field, seats: readonly Seat[]): Seat {
  const name = spelling(field);
  return inAnyCase(name, seats) ?? reject(field, 'race-unknown-car', { name, seats });
}

function teamsIn(field: Field, seats: readonly Seat[]): Team[] {
  const free = new Set(seats);
  const teams = entriesOf(field).map(([name, inner]) => {
    const cars = itemsOf(inner).map((item) => {
      const seat = seatIn(item, seats);
      return free.delete(seat) ? seat : reject(item, 'race-car-in-two-teams', { seat });
    });
    return cars.length === teamLimits.cars ? { name, cars } : reject(inner, 'race-team-size', { name });
  });
  if (teams.length === 0) return teams;
  if (teams.length < teamLimits.least || teams.length > teamLimits.most) reject(field, 'race-team-count');
  return free.size === 0 ? teams : reject(field, 'race-car-in-no-team', { seats: [...free] });
}
