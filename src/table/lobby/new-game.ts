// The ways to open a game.
import type { Terms } from '../../engine/lobby.js';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { phrase, type Language } from '../../language/phrase.js';
import type { Venue } from '../../store/destinations.js';
import { addGame, type GameRow } from '../../store/games.js';
import { countOpenGames, openGameAt } from '../../store/listings.js';
import type { Schedule } from '../../store/shapes.js';
import { limits } from '../limits.js';
import { allOrNothing, done, gameNamed, viewGame, type Person, type Sitting, type Table } from '../match.js';
import { idsOf, isHuman, playerOf } from '../players.js';
import { venueAt, type Place } from '../posts/destinations.js';
import { announce, post, shownAs } from '../posts/notices.js';
import { defaultSchedule } from '../turns/schedule.js';
import { addComputerPlayer, addPlayer, unlessFreeToPlay } from './entrants.js';
import { inLobby, startFromLobby } from './lobby.js';

export interface NewGame {
  readonly kind: string;
  readonly language: Language;
  readonly terms: Terms;
  readonly schedule: Schedule;
  /** False for a host who only referees. */
  readonly hostPlays: boolean;
}

/** Gives the new game's id. */
export function openGame(table: Table, host: Person, place: Place, wanted: NewGame): Outcome<number> {
  const { hostPlays, ...columns } = wanted;
  return allOrNothing(table, () =>
    open(table, host, venueAt(table, place, host.id), columns, (sitting) => {
      post(sitting, { kind: 'lobby' });
      const checked = sitting.lobby.check(wanted.terms);
      if (!checked.ok) return checked;
      return hostPlays ? addPlayer(sitting, { name: host.name, personId: host.id }) : done;
    }),
  );
}

/** A game against the easy computer, which starts at once and teaches the orders as it goes. */
export function openPractice(
  table: Table,
  learner: Person,
  place: Place,
  kind: string,
  language: Language,
): Outcome<number> {
  const terms = gameNamed(table, kind).lobby.practice;
  if (!terms) return refuse('table-no-such-game');
  const columns = { kind, language, terms, schedule: defaultSchedule, practice: true };
  return allOrNothing(table, () =>
    open(table, learner, venueAt(table, place, learner.id), columns, (sitting) => {
      addPlayer(sitting, { name: learner.name, personId: learner.id });
      addComputerPlayer(sitting, 'easy');
      return startFromLobby(sitting);
    }),
  );
}

/** A lobby in the same thread, on the same terms, with a place kept for each of the other players. */
export function openRematch(table: Table, gameId: number, host: Person): Outcome<number> {
  return allOrNothing(table, () => {
    const last = viewGame(table, gameId);
    if (last?.game.status !== 'finished') return refuse('table-no-such-game');
    if (!playerOf(last, host.id) && last.game.hostId !== host.id) return refuse('table-not-playing');
    const { kind, language, terms, schedule } = last.game;

    return open(table, host, last.venue, { kind, language, terms, schedule }, (sitting) => {
      for (const { name, namesake, personId, level, picks } of last.players) {
        const holder =
          personId === host.id ? { name: host.name } : { name, namesake, reserved: personId !== null };
        addPlayer(sitting, { ...holder, personId, level, picks });
      }
      const pings = idsOf(sitting.players.filter(isHuman).filter((player) => player.reserved));
      if (pings.length > 0)
        announce(sitting, phrase('table-reserved', { people: pings.map(shownAs.person) }), { pings });
      post(sitting, { kind: 'lobby' });
      return done;
    });
  });
}

function open(
  table: Table,
  host: Person,
  venue: Venue,
  columns: Pick<GameRow, 'kind' | 'language' | 'terms' | 'schedule'>,
  fill: (sitting: Sitting) => Outcome<void>,
): Outcome<number> {
  const { store } = table;
  if (openGameAt(store, venue.id) !== undefined) return refuse('table-venue-busy');
  const most = limits.openGamesPerServer;
  if (venue.guildId !== null && countOpenGames(store, venue.guildId) >= most)
    return refuse('table-server-full', { most });

  const gameId = addGame(store, {
    ...columns,
    venueId: venue.id,
    hostId: host.id,
    status: 'lobby',
    createdAt: table.now(),
    seed: table.newSeed(),
  });
  const filled = inLobby(table, gameId, (sitting) => {
    if (venue.guildId !== null && venue.threadId === null) post(sitting, { kind: 'opening' });
    return unlessFreeToPlay(sitting, host.id) ?? fill(sitting);
  });
  return filled.ok ? accept(gameId) : filled;
}
