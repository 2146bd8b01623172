import {
  inLobbyWords,
  type Arrangement,
  type Capacity,
  type Entrant,
  type LobbyRules,
} from '../../../engine/lobby.js';
import { accept, refuse, type Outcome } from '../../../engine/outcome.js';
import { mostCars, teamLimits, writeOptions } from '../record/options.js';
import type { Tracks } from '../record/track.js';
import type { Position } from '../rules/position.js';
import { championship } from './championship.js';
import { describeMeeting } from './describe.js';
import { presetsFor, settingsFor } from './settings.js';
import { readTerms, type Meeting, type Play } from './terms.js';

const capacities: Readonly<Record<Play, Capacity>> = {
  ordinary: { least: 2, most: mostCars },
  manager: { least: 1, most: 1 },
  teams: { least: teamLimits.least, most: teamLimits.most },
};

export function lobbyFor(tracks: Tracks): LobbyRules<Position> {
  const settings = settingsFor(tracks);
  return {
    settings,
    presets: presetsFor(tracks),
    fileSetting: 'track',
    check(terms) {
      const meeting = readTerms(tracks, terms);
      return meeting.ok ? accept(capacities[meeting.value.play]) : inLobbyWords(meeting, settings);
    },
    describe(terms, entrants, say) {
      const meeting = readTerms(tracks, terms);
      if (!meeting.ok) return [];
      const { play } = meeting.value;
      const cars = Math.max(entrants.length, capacities[play].least) * carsOf(meeting.value, '').length;
      return describeMeeting(tracks, meeting.value, cars, say);
    },
    arrange(terms, entrants) {
      const meeting = readTerms(tracks, terms);
      return meeting.ok ? arrange(meeting.value, entrants) : meeting;
    },
    renameSeat: (seat, entrant, newName) =>
      seat.startsWith(`${entrant} `) ? newName + seat.slice(entrant.length) : seat,
    championship,
  };
}

function carsOf({ play, drivers }: Meeting, entrant: string): readonly string[] {
  return { ordinary: [entrant], manager: drivers, teams: [`${entrant} 1`, `${entrant} 2`] }[play];
}

function arrange(meeting: Meeting, entrants: readonly Entrant[]): Outcome<Arrangement> {
  const { options, play, calendar } = meeting;
  const { least, most } = capacities[play];
  if (entrants.length < least || entrants.length > most)
    return refuse('race-entrant-count', { play, least, most });
  const stables = entrants.map(({ name }) => ({ name, cars: carsOf(meeting, name) }));
  return accept({
    seats: stables.flatMap(({ name, cars }) => cars.map((seat) => ({ seat, entrant: name }))),
    games: calendar.map((track) =>
      writeOptions({ ...options, track, teams: play === 'teams' ? stables : [] }),
    ),
  });
}
