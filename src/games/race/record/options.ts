import { memoize } from 'es-toolkit/function';
import { z } from 'zod';
import { refuse, type Outcome } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { halt, orHalt, untilFault } from '../../../records/fault.js';
import { entries, inAnyCase, readWith, section } from '../../../records/schema.js';
import { modes, paces, type Mode, type Options, type Team } from '../rules/options.js';
import { sectorKinds, type Sector } from '../rules/track.js';
import { flag, listOf, oneOf, text, whole, wording } from './schema.js';
import { builtInTrack, chosenTrack, type Tracks } from './track.js';

export const mostCars = 12;
export const mostLaps = 10;
export const teamLimits = { least: 2, most: 3, cars: 2 } as const;

const defaultTrack = 'meadow';
const defaultPoints = [10, 8, 6, 5, 4, 3, 2, 1];
const defaultSectors: Readonly<Record<Mode, readonly Sector[]>> = {
  simple: sectorKinds,
  lanes: ['crash', 'boost'],
  simulator: [],
};

/** The options that a lobby shares with a record: all but the teams. */
export const optionFields = memoize((tracks: Tracks) => ({
  mode: oneOf(modes).default('simple'),
  energy: flag.default(false),
  laps: whole(1, mostLaps).default(3),
  track: chosenTrack(tracks).optional(),
  sectors: listOf(oneOf(sectorKinds)).optional(),
  pace: oneOf(paces).default('rounds'),
  points: listOf(whole(0, 1000)).default(defaultPoints),
}));
type WrittenOptions = z.output<z.ZodObject<ReturnType<typeof optionFields>>>;

// Building a schema takes far longer than using it.
const writtenOptions = memoize((tracks: Tracks) =>
  section({ ...optionFields(tracks), teams: entries(z.array(text)).optional() }),
);

export function readOptions(tracks: Tracks, written: unknown, seats: readonly Seat[]): Outcome<Options> {
  if (seats.length === 0 || seats.length > mostCars) {
    return refuse('race-car-count', { count: seats.length, most: mostCars }, []);
  }
  return untilFault(() => {
    const { teams, ...shared } = orHalt(readWith(writtenOptions(tracks), written ?? {}, wording));
    return { ...optionsOf(tracks, shared), teams: teams?.size ? teamsOf(teams, seats) : [] };
  });
}

export function writeOptions({ teams, ...options }: Options): unknown {
  if (teams.length === 0) return options;
  return { ...options, teams: Object.fromEntries(teams.map(({ name, cars }) => [name, cars])) };
}

/** Fills in the track, and settles the options that depend on the mode. It may halt. */
export function optionsOf(tracks: Tracks, written: WrittenOptions): Options {
  const { mode, energy, laps, track = builtInTrack(tracks, defaultTrack), sectors, pace, points } = written;
  if (energy && mode === 'simulator') halt(refuse('race-energy-in-simulator', undefined, ['energy']));
  const chosen = sectors && mode !== 'simulator' ? sectors : defaultSectors[mode];
  const inForce = sectorKinds.filter((kind) => chosen.includes(kind));
  return { mode, energy, laps, track, sectors: inForce, pace, points, teams: [] };
}

function teamsOf(written: ReadonlyMap<string, readonly string[]>, seats: readonly Seat[]): Team[] {
  const free = new Set(seats);
  const teams = [...written].map(([name, members]) => {
    const cars = members.map((member, index) => {
      const path = ['teams', name, index];
      const seat =
        inAnyCase(member, seats) ?? halt(refuse('race-unknown-car', { name: member, seats }, path));
      return free.delete(seat) ? seat : halt(refuse('race-car-in-two-teams', { seat }, path));
    });
    if (cars.length !== teamLimits.cars) halt(refuse('race-team-size', { name }, ['teams', name]));
    return { name, cars };
  });
  if (teams.length < teamLimits.least || teams.length > teamLimits.most) {
    halt(refuse('race-team-count', undefined, ['teams']));
  }
  return free.size === 0 ? teams : halt(refuse('race-car-in-no-team', { seats: [...free] }, ['teams']));
}
